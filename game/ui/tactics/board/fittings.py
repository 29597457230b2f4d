"""What a wall's top carries, so that walls look like the machinery of a roof."""

import math
from collections.abc import Callable

from game.ui.core.kit import Canvas, Color, Point

Spot = Callable[[float, float], Point]  # from the middle of the top, in tiles, to the screen

DARK, METAL, GLASS, GLINT = (40, 36, 84), (160, 154, 216), (150, 104, 150), (226, 170, 170)


def _patch(canvas: Canvas, spot: Spot, far_left: Point, near_right: Point, color: Color) -> None:
    (left, far), (right, near) = far_left, near_right
    corners = spot(left, far), spot(right, far), spot(right, near), spot(left, near)
    canvas.shape(corners, color, smooth=False)


def _fan(canvas: Canvas, spot: Spot) -> None:
    def rim(radius: float, twelfths: float) -> Point:
        angle = twelfths * math.tau / 12
        return spot(radius * math.cos(angle), radius * math.sin(angle))

    canvas.shape([rim(0.37, step) for step in range(12)], DARK, smooth=False)
    for blade in range(1, 12, 3):
        canvas.shape([spot(0, 0), rim(0.31, blade), rim(0.31, blade + 1.4)], METAL, smooth=False)


def _grille(canvas: Canvas, spot: Spot) -> None:
    for far in (-0.32, -0.07, 0.18):
        _patch(canvas, spot, (-0.33, far), (0.33, far + 0.13), DARK)


def _skylight(canvas: Canvas, spot: Spot) -> None:
    _patch(canvas, spot, (-0.37, -0.35), (0.37, 0.33), DARK)
    for left in (-0.31, 0.03):
        _patch(canvas, spot, (left, -0.28), (left + 0.28, 0.26), GLASS)
        _patch(canvas, spot, (left, -0.28), (left + 0.28, -0.18), GLINT)


FITTINGS = _fan, _grille, _skylight
