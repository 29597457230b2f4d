"""Watch a take: pause, scrub, slow down, step a tick at a time, or go through a tip's moments."""

from collections.abc import Sequence
from functools import partial

from game.coach.faults import Occurrence
from game.coach.tips import Tip
from game.fighter.feel import HEIGHT, TICKS_PER_SECOND
from game.fights.debrief import Debrief
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Key, cycle, theme
from game.ui.fighter.colors import look_of, told_apart
from game.ui.fighter.fight import draw_health
from game.ui.fighter.render import (
    FRAME,
    PLAYER,
    RIVAL,
    SCREEN,
    RecordingPlayer,
    draw_frame_data,
    play_events,
)
from game.ui.fighter.replay.overlay import TIP_COLORS, Timeline, draw_banner, remedy_with_keys
from game.ui.fighter.replay.take_over import TakeOverScene

SPEEDS = (1.0, 0.5, 0.25, 0.1)
SCRUBS_ACROSS = 120  # presses from one end of a long take to the other
COACH_SECONDS = 0.004  # of each tick, until the tips are ready

# Ticks from a tip's moment: the clip that loops, and the part of it that is slowed.
CLIP = range(-70, 100)
SLOWED = range(-4, 22)
SLOWED_SPEED = 0.4


class Replay(Scene):
    """The screen that plays a take back."""

    def __init__(self, app: App, debrief: Debrief, tip: Tip | None = None) -> None:
        super().__init__(app)
        self.paused = False
        self.speed = 1.0
        self.hitboxes = False
        self.tip = tip
        self.moment: Occurrence | None = None  # its clip loops, until the viewer goes elsewhere
        self._debrief = debrief
        self._coach = debrief.coach
        self._load(tip.moments[0].take if tip else 0)
        if tip:
            self._go_to(tip, tip.moments[0])

    def _load(self, take: int) -> None:
        self._take = take
        reenactment = self._coach.takes[take]
        partner = self._debrief.partners[take]
        looks = told_apart(PLAYER, look_of(partner.name) if partner.is_ghost else RIVAL)
        self.playback = RecordingPlayer(
            reenactment.recording, looks, self.app.settings, SCREEN, FRAME
        )
        self._timeline = Timeline(reenactment, looks)
        self._names = self._debrief.name, partner.name

    # Each tick

    def update(self) -> None:
        self._think()
        pointer = self.app.players.state.pointer
        tick = self._timeline.tick_at(pointer.position)
        if tick is not None and (pointer.held or pointer.clicked):
            self._seek(tick)
        if not self.paused:
            self._play()

    def keys(self) -> Sequence[Key]:
        looping = self.moment and not self.paused
        keys = [Key("retry.again", "try this moment" if looping else "take over", self._take_over)]
        if self.moment:
            keys.append(Key("retry.advice", "show the advice", partial(self._take_over, True)))
        if self._coach.tips:
            words = "next moment" if self.moment else "tips"
            keys.append(Key("replay.next_moment", words, self._next_moment))
        return [
            *keys,
            Key("replay.pause", "play" if self.paused else "pause", self._play_or_pause),
            Key("replay.back replay.forward", "scrub", step=self._scrub, repeats=True),
            Key("replay.slow", "slow", self._slow_down),
            Key("replay.hitboxes", "hitboxes", self._toggle_hitboxes),
            Key("replay.step_back replay.step_forward", "one tick", step=self._step, repeats=True),
            self.back(),
        ]

    def _think(self) -> None:
        """Get the tips ready, and then this round, so that taking over finds no work left."""
        if self._coach.done:
            tick = self.playback.tick
            next(self._coach.takes[self._take].round_at(tick).prepare(tick), None)
        else:
            self._coach.work(COACH_SECONDS)

    def _play(self) -> None:
        playback = self.playback
        moment = self.moment
        speed = self.speed
        if moment and playback.tick - moment.tick in SLOWED:
            speed = min(speed, SLOWED_SPEED)
        play_events(self.app.sound, playback.advance(speed), playback.renderer.camera)
        if not moment:
            self.paused = playback.finished
        elif playback.tick >= self._clip(moment)[-1]:
            self.app.fade()
            playback.seek(self._clip(moment).start)

    def _play_or_pause(self) -> None:
        self.paused = not self.paused
        if self.playback.finished:
            self.playback.seek(0)

    def _slow_down(self) -> None:
        self.speed = cycle(SPEEDS, self.speed, 1)

    def _toggle_hitboxes(self) -> None:
        self.hitboxes = not self.hitboxes

    def _scrub(self, way: int) -> None:
        stride = max(TICKS_PER_SECOND // 2, len(self.playback.recording) // SCRUBS_ACROSS)
        self._seek(self.playback.tick + way * stride)

    def _step(self, way: int) -> None:
        self.paused = True
        self._seek(self.playback.tick + way)

    def _seek(self, tick: int) -> None:
        self.playback.seek(tick)
        if self.moment and tick not in self._clip(self.moment):
            self.moment = None

    # Tips

    def _next_moment(self) -> None:
        """Go on through this tip's moments, and then into the next tip's."""
        tour = [(tip, moment) for tip in self._coach.tips for moment in tip.moments]
        if self.tip and self.moment:
            self._go_to(*cycle(tour, (self.tip, self.moment), 1))
        else:
            self._go_to(*next(stop for stop in tour if self.tip in (None, stop[0])))
        self.app.fade()

    def _go_to(self, tip: Tip, moment: Occurrence) -> None:
        if moment.take != self._take:
            self._load(moment.take)
        self.tip = tip
        self.moment = moment
        self.paused = False
        self.playback.seek(self._clip(moment).start)

    def _clip(self, moment: Occurrence) -> range:
        ticks = self._coach.takes[moment.take].round_at(moment.tick).ticks
        start = moment.tick + CLIP.start
        stop = moment.tick + CLIP.stop
        return range(max(start, ticks.start), min(stop, ticks.stop))

    def _take_over(self, demonstration: bool = False) -> None:
        """Take over at the moment that is looping; or else, or when paused, at this tick."""
        tick = self.playback.tick
        tip = None
        if self.tip and self.moment and (demonstration or not self.paused):
            tick = self.moment.tick
            tip = self.tip
        take = self._coach.takes[self._take]
        scene = TakeOverScene(self.app, self.playback, self._names, take, tick, tip, self.hitboxes)
        if demonstration:
            scene.demonstrate()
        self.app.push(scene)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        renderer = self.playback.renderer
        tick = self.playback.tick
        renderer.draw(canvas)
        draw_health(canvas, renderer, self._names)
        if self.tip and self.moment:
            self._draw_moment(canvas, self.tip, self.moment)
        if self.hitboxes:
            frames = self._coach.takes[self._take].round_at(tick).recorded_frames(tick)
            draw_frame_data(canvas, renderer, frames)
        tips = [
            [moment.tick for moment in tip.moments if moment.take == self._take]
            for tip in self._coach.tips
        ]
        self._timeline.draw(canvas, tick, "paused" if self.paused else f"× {self.speed:g}", tips)

    def _draw_moment(self, canvas: Canvas, tip: Tip, moment: Occurrence) -> None:
        renderer = self.playback.renderer
        color = TIP_COLORS[self._coach.tips.index(tip)]
        if self.playback.tick - moment.tick in SLOWED:
            x, y = renderer.camera.to_screen(renderer.figures[0].feet + (HEIGHT + 0.2) * 1j)
            canvas.polygon(((x - 18, y - 34), (x + 18, y - 34), (x, y)), color)
        place = f"moment {tip.moments.index(moment) + 1} of {len(tip.moments)}"
        cost = f"you took {moment.taken} here" if moment.taken else ""
        remedy = remedy_with_keys(self.app.players, tip, self.playback.recording.view(moment.tick))
        lines = (tip.headline, color), (remedy, theme.GREEN)
        draw_banner(canvas, lines, (place, cost), lowered=self.hitboxes)
