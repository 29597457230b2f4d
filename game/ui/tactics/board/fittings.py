"""What a wall's top carries, so that walls look like the machinery of a roof."""

import math
from collections.abc import Sequence

import pygame

from game.tactics import Tile
from game.ui.core.kit import Canvas, Color, Point

Shape = tuple[list[Point], Color]  # in tiles, from the middle of the top

DARK = (40, 36, 84)
METAL = (160, 154, 216)
GLASS = (150, 104, 150)
GLINT = (226, 170, 170)


def _patch(left: float, far: float, right: float, near: float, color: Color) -> Shape:
    return [(left, far), (right, far), (right, near), (left, near)], color


def _rim(radius: float, twelfths: float) -> Point:
    angle = twelfths * math.tau / 12
    return radius * math.cos(angle), radius * math.sin(angle)


FAN: list[Shape] = [
    ([_rim(0.37, step) for step in range(12)], DARK),
    *(([(0.0, 0.0), _rim(0.31, at), _rim(0.31, at + 1.4)], METAL) for at in range(1, 12, 3)),
]
GRILLE = [_patch(-0.33, far, 0.33, far + 0.13, DARK) for far in (-0.32, -0.07, 0.18)]
SKYLIGHT = [
    _patch(-0.37, -0.35, 0.37, 0.33, DARK),
    *(_patch(left, -0.28, left + 0.28, 0.26, GLASS) for left in (-0.31, 0.03)),
    *(_patch(left, -0.28, left + 0.28, -0.18, GLINT) for left in (-0.31, 0.03)),
]
FITTINGS = FAN, GRILLE, SKYLIGHT


def draw_fitting(canvas: Canvas, wall: Tile, top: Sequence[Point]) -> None:
    """`top` holds the corners of the wall's top, clockwise from the far left."""
    kind = (wall[0] * 5 + wall[1] * 7) // 2 % len(FITTINGS)
    (far_left, far), (far_right, _), (_, near), (near_left, _) = top
    scale = canvas.scale
    width = round((far_right - far_left) * scale)
    depth = round((near - far) * scale)
    lean = round((near_left - far_left) * scale)  # of the near edge against the far one
    middle_x, middle_y = (width + abs(lean)) // 2, depth // 2

    def paint() -> pygame.Surface:
        sprite = pygame.Surface((width + abs(lean), depth), pygame.SRCALPHA)
        for corners, color in FITTINGS[kind]:
            points = [(middle_x + x * width + y * lean, middle_y + y * depth) for x, y in corners]
            pygame.draw.polygon(sprite, color, points)
        return sprite

    sprite = canvas.cache.get(("fitting", kind, width, depth, lean), paint)
    canvas.blit(sprite, canvas.pixel((min(far_left, near_left), far)))
