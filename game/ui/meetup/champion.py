"""The winner of a tournament, cheering under its bracket."""

from pygame import FRect

from game.fighter.match import Match
from game.fighter.stage import load_stage
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.figure import Figure
from game.ui.fighter.render.looks import GHOST

PLACE = FRect(540, 400, 200, 196)
ZOOM = 100


class Champion:
    def __init__(self) -> None:
        view = Match(load_stage()).views()[0]
        self._figure = Figure(GHOST._replace(ghostly=False), view.me, view.stage)
        self._figure.animator.mood = "won"
        self._camera = Camera(view.stage, PLACE)
        self._camera.x, self._camera.zoom = view.me.x, ZOOM

    def update(self) -> None:
        self._figure.animate(1)

    def draw(self, canvas: Canvas, name: str) -> None:
        canvas.glow(PLACE.center, 170, theme.AMBER, 0.35)
        canvas.rect((PLACE.centerx - 60, PLACE.bottom, 120, 12), theme.AMBER, radius=4)
        self._figure.draw(canvas, self._camera, flashes=False)
        canvas.text(f"Champion: {name}", (640, 640), 44, theme.AMBER, "black", "center", 1200)
