"""A fighter drawn by itself, outside any fight."""

from typing import Literal

from pygame import FRect

from game.fighter import Match, load_stage
from game.ui.core.kit import Canvas, Point
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.figure import Figure
from game.ui.fighter.render.painter import Look

SETTLING_TICKS = 12


def draw_statue(
    canvas: Canvas, look: Look, feet: Point, zoom: float, mood: Literal["won", "lost"] | None = None
) -> None:
    """Draw it on guard, cheering or beaten. Only one that is on guard faces left."""
    view = Match(load_stage()).views()[0]
    figure = Figure(look, view.me if mood else view.opponent, view.stage)
    if mood:
        figure.animator.mood = mood
    for _ in range(SETTLING_TICKS):
        figure.animate(1)
    camera = Camera(view.stage, FRect())
    camera.place(figure.feet, feet, zoom)
    canvas.glow(camera.to_screen(figure.bones.hip), 1.1 * zoom, look.body, 0.25)
    figure.draw(canvas, camera, flashes=False)
