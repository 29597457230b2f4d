"""The whole picture of a fight or of one recorded moment, inside a rectangle of the screen."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.fighter import Event, FightView, ShotView
from game.ghost.recording import Recording, events_between
from game.settings import Settings
from game.ui.core.kit import Canvas, theme
from game.ui.fighter.render.camera import CLOSE_UP, COMBO, USUAL, WINNER, Camera, Shot
from game.ui.fighter.render.cues import Callouts, Cue, cues_between
from game.ui.fighter.render.effects import Effects
from game.ui.fighter.render.figure import Figure
from game.ui.fighter.render.painter import PARTNER, Look
from game.ui.fighter.render.scenery.scenery import Scenery
from game.ui.fighter.render.tells import draw_shadow, draw_tells

SCREEN = FRect(0, 0, theme.WIDTH, theme.HEIGHT)
FRAME = FRect(0, 118, theme.WIDTH, 490)  # below the health bars, down to the floor

_STRETCH = {"jump": 1.18, "air jump": 1.1, "wall jump": 1.15, "land": 0.86, "dash": 0.9}
_SHAKE = {"bounce": 7, "knockout": 16, "ceiling": 3, "knockdown": 4}
_ABOUT_HEALTH = ("stall", "stall warning")
PARRY_TICKS = 24  # of the close-up on a parry
COMBO_TICKS = 20  # for which the camera stays with a combo after its victim is free
COMBO_HEIGHT = 1.0  # a victim who is higher than this is in an air combo


class MatchRenderer:
    """Call `show` with each new view, and `animate` on each tick of the screen."""

    def __init__(
        self, view: FightView, looks: Sequence[Look], settings: Settings, area: FRect, frame: FRect
    ) -> None:
        """Prepare to paint all of `area`, and to keep the fighters inside `frame`."""
        self.area = area
        self.looks = looks
        self.camera = Camera(view.stage, frame.copy())
        self.overhead = 32  # kept clear of words above each head, for gauges or a name tag
        self.alone = False  # the opponent is left out of the picture
        self.shows_health = True  # without it, the signs of stalling would mean nothing
        self._settings = settings
        self._scenery = Scenery(view.stage)
        self._clock = 0.0
        self.cut_to(view)

    def cut_to(self, view: FightView) -> None:
        """Start afresh, with nothing left over from before."""
        self.view = view
        pairs = zip(self.looks, (view.me, view.opponent), strict=True)
        self.figures = [Figure(look, fighter, view.stage) for look, fighter in pairs]
        self._effects = Effects()
        self.callouts = Callouts()
        self._celebrating = False
        self._combo_until = 0.0  # by the clock
        self._parry_until = 0.0
        self.camera.zoom = 0
        self.animate(0)

    def show(self, view: FightView, events: Sequence[Event]) -> list[Event | Cue]:
        """Show a new tick, and return all that got a sign, so that each can have its sound."""
        shown: list[Event | Cue] = [*events, *cues_between(self.view, view)]
        if not self.shows_health:
            shown = [event for event in shown if event.kind not in _ABOUT_HEALTH]
        self.view = view
        for figure, fighter in zip(self.figures, (view.me, view.opponent), strict=True):
            self._effects.follow(figure.fighter, fighter, figure.animator.tumbling)
            figure.fighter = fighter
            if fighter.stunned and fighter.combo and fighter.y > COMBO_HEIGHT:
                self._combo_until = self._clock + COMBO_TICKS
        for event in shown:
            figure = self.figures[event.side]
            self._effects.add(event, figure.look, figure.fighter, self.looks[1 - event.side])
            self.callouts.add(event)
            if event.kind in _STRETCH:
                figure.squash(_STRETCH[event.kind])
            if not self._settings.reduce_shake:
                self.camera.shake(_shake(event))
                if event.kind == "parry":
                    self._parry_until = self._clock + PARRY_TICKS
        if self._knocked_out:
            self.hush()
        return shown

    def hush(self) -> None:
        """Take down the words over both fighters."""
        for side in range(len(self.figures)):
            self.callouts.hush(side)

    def celebrate(self, winner: int) -> None:
        if not self._celebrating:
            self._effects.fireworks(self.figures[winner].feet, self.looks[winner])
        self._celebrating = True
        for side, figure in enumerate(self.figures):
            figure.animator.mood = "won" if side == winner else "lost"

    def animate(self, dt: float = 1) -> None:
        self._clock += dt
        for figure in self.figures:
            if dt:
                figure.animate(dt)
        self._effects.animate(dt)
        self.callouts.animate(dt)
        self.camera.follow([figure.feet for figure in self._seen], dt, self._shot)

    @property
    def _shot(self) -> Shot:
        if self._celebrating:
            return WINNER
        if self._knocked_out or self._clock < self._parry_until:
            return CLOSE_UP
        return COMBO if self._clock < self._combo_until else USUAL

    @property
    def _knocked_out(self) -> bool:
        return not (self.view.me.health and self.view.opponent.health)

    @property
    def _seen(self) -> list[Figure]:
        return self.figures[:1] if self.alone else self.figures

    def draw(self, canvas: Canvas) -> None:
        with canvas.world(self.area) as world:
            self._draw_world(world)
        with canvas.clipped(self.area):
            feet = [figure.feet for figure in self.figures]
            self.callouts.draw(canvas, self.camera, feet, self.overhead)

    def _draw_world(self, canvas: Canvas) -> None:
        flashes = not self._settings.reduce_flashes
        camera = self.camera
        self._scenery.draw(canvas, camera, self.area, self._clock)
        for figure in self._seen:
            draw_shadow(canvas, camera, figure, self.view.stage)
            at = camera.to_screen(figure.bones.hip)
            canvas.glow(at, 0.95 * camera.zoom, figure.look.body, 0.17)
        self._effects.draw_behind(canvas, camera)
        for figure in sorted(self._seen, key=lambda figure: figure.fighter.attacking):
            figure.draw(canvas, camera, flashes, reflected=True)
            draw_tells(canvas, camera, figure, self._clock, self.shows_health)
        for shot in self.view.shots:
            self._draw_shot(canvas, shot)
        self._effects.draw(canvas, camera, flashes)

    def _draw_shot(self, canvas: Canvas, shot: ShotView) -> None:
        color = self.looks[0 if shot.mine else 1].body
        zoom = self.camera.zoom
        at = complex(shot.x, shot.y)
        canvas.glow(self.camera.to_screen(at), 0.7 * zoom, color, 0.7)
        for i in range(6, -1, -1):
            trail = at - math.copysign(0.1 * i, shot.vx) + 0.006j * i * math.sin(shot.x * 5 + i)
            ink = theme.fade(color, 1 - i / 7)
            canvas.circle(self.camera.to_screen(trail), zoom * (0.18 - 0.02 * i), ink)
        canvas.circle(self.camera.to_screen(at), zoom * 0.11, theme.WHITE)


def _shake(event: Event | Cue) -> float:
    return 0.8 * event.power if event.kind == "hit" else _SHAKE.get(event.kind, 0)


class RecordingPlayer:
    """Plays a recording in a renderer."""

    def __init__(
        self,
        recording: Recording,
        looks: Sequence[Look],
        settings: Settings,
        area: FRect,
        frame: FRect,
    ) -> None:
        self.recording = recording
        self.renderer = MatchRenderer(recording.view(0), looks, settings, area, frame)
        self._time = 0.0

    @property
    def tick(self) -> int:
        return int(self._time)

    @property
    def finished(self) -> bool:
        return self.tick == len(self.recording) - 1

    def seek(self, tick: int) -> None:
        self._time = min(len(self.recording) - 1, max(0, tick))
        self.renderer.cut_to(self.recording.view(self.tick))

    def advance(self, speed: float = 1) -> list[Event | Cue]:
        """Move on by one tick of the screen, at a speed of at most 1. Returns what happened."""
        before = self.tick
        self._time = min(len(self.recording) - 1, self._time + speed)
        shown: list[Event | Cue] = []
        if self.tick > before:
            view = self.recording.view(self.tick)
            if view.round_tick == 0:
                self.renderer.cut_to(view)
            else:
                shown = self.renderer.show(view, list(events_between(self.renderer.view, view)))
        self.renderer.animate(speed)
        return shown


class SideBySide:
    """Two recordings, which loop together."""

    def __init__(
        self,
        clips: Sequence[Recording],
        bodies: Sequence[Look],
        settings: Settings,
        area: FRect,
        quiet_partner: bool = False,
    ) -> None:
        """A `quiet_partner` has no words over its head, so that the eye goes to the other."""
        self._quiet_partner = quiet_partner
        left = FRect(area.topleft, (area.width / 2 - 8, area.height))
        self.panes = left, left.move(area.width / 2 + 8, 0)
        self._players = [
            RecordingPlayer(clip, (look, PARTNER), settings, pane, _frame_in(pane))
            for clip, look, pane in zip(clips, bodies, self.panes, strict=True)
        ]

    def update(self) -> None:
        again = all(player.finished for player in self._players)
        for player in self._players:
            if again:
                player.seek(0)
            player.advance()
            if self._quiet_partner:
                player.renderer.callouts.hush(1)

    def draw(self, canvas: Canvas) -> None:
        for player in self._players:
            player.renderer.draw(canvas)


def _frame_in(pane: FRect) -> FRect:
    """Return a frame that lies below a label, and above some floor."""
    return FRect(pane.x, pane.y + 0.15 * pane.height, pane.width, 0.765 * pane.height)


def draw_moment(
    canvas: Canvas, area: FRect, view: FightView, looks: Sequence[Look], mirrored: bool = False
) -> None:
    def paint() -> pygame.Surface:
        picture = canvas.scratch(area)
        _paint(picture, FRect((0, 0), area.size), view, looks)
        return pygame.transform.flip(picture.surface, True, False) if mirrored else picture.surface

    key = ("moment", view, tuple(looks), mirrored, area.size)
    canvas.blit(canvas.cache.get(key, paint), canvas.pixel(area.topleft))


def _paint(canvas: Canvas, area: FRect, view: FightView, looks: Sequence[Look]) -> None:
    canvas.rect(area.inflate(2, 2), theme.PANEL)
    canvas.rect(area, theme.DEEP, radius=10)
    me = view.me
    opponent = view.opponent
    stage = view.stage
    camera = Camera(stage, FRect(0, 0, area.width, area.height - 10))
    camera.x = (me.x + opponent.x) / 2
    wide = abs(me.x - opponent.x) + 2.6
    tall = max(me.y, opponent.y) + 2.1
    camera.zoom = min(camera.frame.width / wide, camera.frame.height / tall)
    ledges = [(stage.left, stage.right, 0.0), *((p.left, p.right, p.y) for p in stage.platforms)]
    for left, right, y in ledges:
        canvas.rect(camera.box(left, y, right, y).inflate(0, 2), theme.LINE)
    for wall in (stage.left, stage.right):
        canvas.rect((camera.to_screen(wall)[0], 0, 2, camera.frame.height), theme.LINE)
    for look, fighter in ((looks[1], opponent), (looks[0], me)):
        Figure(look, fighter, stage).draw(canvas, camera, flashes=False)
    for shot in view.shots:
        at = camera.to_screen(complex(shot.x, shot.y))
        canvas.circle(at, 0.18 * camera.zoom, looks[0 if shot.mine else 1].body)
