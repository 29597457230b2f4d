"""Watch a take: pause, scrub, slow down, or step a tick at a time."""

from collections.abc import Sequence

from pygame import FRect

from game.fighter.feel import HEALTH, TICKS_PER_SECOND
from game.ghost.recording.take import Take
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Hint
from game.ui.core.kit.menu import cycle
from game.ui.fighter.fight.display import FRAME, SCREEN
from game.ui.fighter.render.frame_data import draw_frame_data
from game.ui.fighter.render.looks import PLAYER, RIVAL
from game.ui.fighter.render.recording_player import RecordingPlayer
from game.ui.fighter.render.sounds import play_events

SPEEDS = (1.0, 0.5, 0.25, 0.1)
TIMELINE = FRect(270, 648, 740, 12)
SCRUBS_ACROSS = 120  # presses from one end of a long take to the other


class Replay(Scene):
    def __init__(self, app: App, name: str, take: Take) -> None:
        super().__init__(app)
        self.playback = RecordingPlayer(take.unpack(), (PLAYER, RIVAL), app.settings, SCREEN, FRAME)
        self.paused = False
        self.speed = 1.0
        self.hitboxes = True
        self._names = name, take.partner

    def update(self) -> None:
        if self.backed_out():
            return
        player, playback = self.player, self.playback
        self.hitboxes ^= player.pressed("replay.hitboxes")
        if player.pressed("replay.slow"):
            self.speed = cycle(SPEEDS, self.speed, 1)
        if player.pressed("replay.pause"):
            self.paused = not self.paused
            if playback.finished:
                playback.seek(0)
        self._travel()
        if not self.paused:
            play_events(self.app.sound, playback.advance(self.speed))
            self.paused = playback.finished

    def _travel(self) -> None:
        playback, pointer = self.playback, self.app.players.state.pointer
        length = len(playback.recording)
        if scrub := self.player.step("replay.back", "replay.forward"):
            playback.seek(
                playback.tick + scrub * max(TICKS_PER_SECOND // 2, length // SCRUBS_ACROSS)
            )
        if step := self.player.step("replay.step_back", "replay.step_forward"):
            self.paused = True
            playback.seek(playback.tick + step)
        if (pointer.held or pointer.clicked) and TIMELINE.inflate(30, 24).collidepoint(
            pointer.position
        ):
            playback.seek(round((pointer.position[0] - TIMELINE.x) / TIMELINE.width * length))

    def hints(self) -> Sequence[Hint]:
        return [
            ("replay.pause", "play" if self.paused else "pause"),
            ("replay.back replay.forward", "scrub"),
            ("replay.step_back replay.step_forward", "one tick"),
            ("replay.slow", "slow motion"),
            ("replay.hitboxes", "hitboxes and inputs"),
            ("menu.back", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        playback = self.playback
        renderer, tick, length = playback.renderer, playback.tick, len(playback.recording)
        renderer.draw(canvas)
        for side, fighter in enumerate((renderer.view.me, renderer.view.opponent)):
            bar, color = FRect(710 if side else 40, 56, 530, 22), renderer.looks[side].body
            at, anchor = ((bar.right, 36), "midright") if side else ((bar.x, 36), "midleft")
            canvas.text(
                self._names[side].upper(), at, theme.LARGE, color, "black", anchor, bar.width
            )
            widgets.bar(canvas, bar, fighter.health / HEALTH, color, bool(side))
        if self.hitboxes:
            draw_frame_data(canvas, renderer, (playback.recording.frame(tick), None))

        widgets.bar(canvas, TIMELINE, (tick + 1) / length, theme.AMBER)
        canvas.circle(
            (TIMELINE.x + TIMELINE.width * (tick + 1) / length, TIMELINE.centery), 10, theme.TEXT
        )
        time = f"{widgets.clock(tick / TICKS_PER_SECOND)} · tick {tick}"
        canvas.text(time, (theme.MARGIN, TIMELINE.centery), width=TIMELINE.x - theme.MARGIN - 16)
        state = "paused" if self.paused else f"× {self.speed:g}"
        end = f"{widgets.clock(length / TICKS_PER_SECOND)} in all · {state}"
        canvas.text(
            end, (theme.WIDTH - theme.MARGIN, TIMELINE.centery), color=theme.DIM, anchor="midright"
        )
