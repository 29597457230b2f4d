"""The whole picture of a fight, inside a rectangle of the screen."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.fighter.events import Event
from game.fighter.moves import move_named
from game.fighter.view import FightView, ShotView
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.settings import Settings
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.effects import Effects
from game.ui.fighter.render.figure import Figure
from game.ui.fighter.render.looks import Look
from game.ui.fighter.render.scenery.scenery import Scenery

_STRETCH = {"jump": 1.18, "air jump": 1.1, "wall jump": 1.15, "land": 0.8, "dash": 0.9}


class MatchRenderer:
    """Call `show` with each new view, and `animate` on each tick of the screen."""

    def __init__(
        self, view: FightView, looks: Sequence[Look], settings: Settings, area: FRect, frame: FRect
    ) -> None:
        """It paints all of `area`, and keeps the fighters inside `frame`."""
        self.area = area
        self.looks = looks
        self.camera = Camera(view.stage, frame.copy())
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
        self.camera.zoom = 0
        self.animate(0)

    def show(self, view: FightView, events: Sequence[Event]) -> None:
        self.view = view
        for figure, fighter in zip(self.figures, (view.me, view.opponent), strict=True):
            move = move_named(fighter.move)
            begins = move and figure.fighter.move_tick < move.startup == fighter.move_tick
            if move and begins and move.hitbox and not move.shot:
                self._effects.smear(fighter, move, figure.look.body)
            figure.fighter = fighter
        for event in events:
            figure = self.figures[event.side]
            self._effects.add(event, figure.look.body)
            if event.kind in _STRETCH:
                figure.squash(_STRETCH[event.kind])
            if event.kind in ("hit", "bounce", "knockout") and not self._settings.reduce_shake:
                self.camera.shake({"hit": 0.8 * event.power, "bounce": 7}.get(event.kind, 16))

    def animate(self, dt: float = 1) -> None:
        self._clock += dt
        for figure in self.figures:
            if dt:
                figure.animate(dt)
        self._effects.animate(dt)
        self.camera.follow([figure.feet for figure in self.figures], dt)

    def draw(self, canvas: Canvas) -> None:
        flashes = not self._settings.reduce_flashes
        with canvas.clipped(self.area):
            self._scenery.draw(canvas, self.camera, self.area, self._clock)
            for figure in self.figures:
                at = self.camera.to_screen(figure.bones.hip)
                canvas.glow(at, 1.15 * self.camera.zoom, figure.look.body, 0.17)
            for figure in sorted(self.figures, key=lambda figure: figure.fighter.attacking):
                figure.draw(canvas, self.camera, flashes)
                self._draw_tell(canvas, figure)
            for shot in self.view.shots:
                self._draw_shot(canvas, shot)
            self._effects.draw(canvas, self.camera, flashes)

    def _draw_tell(self, canvas: Canvas, figure: Figure) -> None:
        """A slow attack glows as it winds up, and a parry shows its shield: both can be read."""
        fighter, zoom = figure.fighter, self.camera.zoom
        move = move_named(fighter.move)
        if not move:
            return
        phase = move.phase(fighter.move_tick)
        if not move.is_attack and phase != "recovery":
            at = self.camera.to_screen(figure.feet + 0.75j)
            canvas.glow(at, 1.2 * zoom, theme.GREEN, 0.35)
            canvas.circle(at, 8 * round(0.85 * zoom / 8), theme.GREEN, border=3)
        elif phase == "startup" and move.startup >= 12:
            color = theme.RED if move.unparryable else figure.look.body
            hand = self.camera.to_screen(figure.bones.near_hand)
            canvas.glow(hand, zoom * (0.25 + 0.45 * fighter.move_tick / move.startup), color, 1)

    def _draw_shot(self, canvas: Canvas, shot: ShotView) -> None:
        color, zoom = self.looks[0 if shot.mine else 1].body, self.camera.zoom
        at = complex(shot.x, shot.y)
        canvas.glow(self.camera.to_screen(at), 0.7 * zoom, color, 0.7)
        for i in range(6, -1, -1):
            trail = at - math.copysign(0.1 * i, shot.vx) + 0.006j * i * math.sin(shot.x * 5 + i)
            ink = theme.fade(color, 1 - i / 7)
            canvas.circle(self.camera.to_screen(trail), zoom * (0.18 - 0.02 * i), ink)
        canvas.circle(self.camera.to_screen(at), zoom * 0.11, theme.WHITE)
