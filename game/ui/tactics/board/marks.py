"""Arrows, rings and brackets, drawn on the board to say what is meant."""

import math
from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.ui.core.kit import sprites
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.theme import Color, Point
from game.ui.tactics.board.grid import Grid, between


def route(canvas: Canvas, grid: Grid, tiles: Sequence[Point], color: Color) -> None:
    """An arrow through the tiles."""
    if len(tiles) < 2:
        return
    points = [grid.center(tile) for tile in tiles]
    width, tip = max(1.5, grid.side * 0.08), points[-1]
    neck = between(tip, points[-2], 0.2)
    canvas.lines([*points[:-1], neck], color, width)
    for corner in points[1:-1]:
        canvas.circle(corner, width * 0.55, color)
    along = (Vector2(tip) - neck).normalize() * grid.side
    corners = along * 0.36, along.rotate(90) * 0.2, along.rotate(-90) * 0.2
    canvas.polygon([(neck[0] + x, neck[1] + y) for x, y in corners], color)


def dotted(
    canvas: Canvas, grid: Grid, start: Point, end: Point, color: Color, clock: float
) -> None:
    """Dots that march from one place on the board to another."""
    count, radius = min(60, round(math.dist(start, end) * 3.5)), grid.side * 0.045 * canvas.scale
    pixels = max(1, round(radius))
    dot = canvas.cache.get(("dot", pixels, color), lambda: sprites.disc(pixels, color, 0))
    first, last = (
        Vector2(canvas.pixel(grid.center(place))) - (pixels, pixels) for place in (start, end)
    )
    canvas.surface.fblits(
        [(dot, first.lerp(last, (i + clock / 20 % 1) / count)) for i in range(count)]
    )


def ring(canvas: Canvas, at: Point, radius: float, color: Color, width: float) -> None:
    """Unlike `Canvas.circle` it caches nothing, so its size is free to change every frame."""
    edge = max(1, round(width * canvas.scale))
    pygame.draw.aacircle(canvas.surface, color, canvas.pixel(at), radius * canvas.scale, edge)


def brackets(canvas: Canvas, box: pygame.FRect, color: Color) -> None:
    """The four corners of a square."""
    arm, width = box.width * 0.26, max(1.5, box.width * 0.06)
    for x, arm_x in ((box.left, box.left), (box.right - width, box.right - arm)):
        for y, arm_y in ((box.top, box.top), (box.bottom - width, box.bottom - arm)):
            canvas.rect((arm_x, y, arm, width), color)
            canvas.rect((x, arm_y, width, arm), color)
