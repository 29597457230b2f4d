"""Arrows, rings, brackets and numbers, drawn on the board to say what is meant."""

import math
from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.ui.core.kit import Canvas, Color, Point, sprites, theme
from game.ui.core.kit.fonts import font_for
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


def painted(canvas: Canvas, text: str, color: Color) -> pygame.Surface:
    pixels = round(theme.SMALL * canvas.scale)

    def make() -> pygame.Surface:
        font, shown = font_for(text, pixels, "regular")
        return font.render(shown, True, color)

    return canvas.cache.get(("painted", text, color), make)


def outlined(
    canvas: Canvas, text: str, at: Point, size: int, color: Color, opacity: float = 1
) -> None:
    """Readable over any tile. It stays inside whatever the canvas is clipped to."""
    pixels, edge = round(size * canvas.scale), max(1, round(2 * canvas.scale))

    def make() -> pygame.Surface:
        font, shown = font_for(text, pixels, "black")
        shadow = font.render(shown, True, theme.DEEP)
        sprite = pygame.Surface(shadow.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
        sprite.fblits([(shadow, (x * edge, y * edge)) for x in range(3) for y in range(3)])
        sprite.blit(font.render(shown, True, color), (edge, edge))
        return sprite

    sprite = canvas.cache.get(("outlined", text, size, color), make)
    sprite.set_alpha(round(255 * min(1.0, opacity)))
    box = sprite.get_rect(center=canvas.pixel(at)).clamp(canvas.surface.get_clip())
    canvas.surface.blit(sprite, box)
