"""Arrows, outlines, badges and numbers, drawn on the board to say what is meant."""

import itertools
import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Vector2

from game.tactics import Team, Tile
from game.ui.core.kit import Canvas, Color, Point, sprites, theme
from game.ui.core.kit.fonts import font_for
from game.ui.tactics.board.grid import Grid, between
from game.ui.tactics.style import TEAM_COLORS

BASE_CORNERS = 32, 6  # by team: round, and hexagonal


def route(canvas: Canvas, grid: Grid, tiles: Sequence[Point], color: Color) -> None:
    """Draw an arrow through the tiles."""
    if len(tiles) < 2:
        return
    tip = Vector2(tiles[-1])
    along = Vector2(tiles[-1]) - tiles[-2]
    neck = tip - along * 0.25
    across = along.rotate(90) * 0.24
    points = [grid.center((x, y)) for x, y in (*tiles[:-1], neck)]
    canvas.lines(points, color, grid.side * 0.07)
    head = tip + along * 0.2, neck + across, neck - across
    canvas.shape([grid.center((x, y)) for x, y in head], color)


def dotted(canvas: Canvas, grid: Grid, start: Point, end: Point, color: Color) -> None:
    count = min(60, round(math.dist(start, end) * 4))
    for dot in range(1, count):
        canvas.circle(grid.center(between(start, end, dot / count)), grid.tall * 0.04, color)


def outline(canvas: Canvas, grid: Grid, tile: Tile, color: Color) -> None:
    """Outline the tile, or the top of the wall on it."""
    corners = grid.top(tile) if tile in grid.board.walls else grid.corners(tile, inset=0.03)
    canvas.lines([*corners, corners[0]], color, grid.tall * 0.045)


def sights(canvas: Canvas, grid: Grid, place: Point) -> None:
    """Four corners around the figure of the unit that is the target."""
    x, y = grid.center(place, 0.45)
    wide = grid.tall * 0.56
    high = grid.tall * 0.74
    arm = grid.tall * 0.26
    for across, down in itertools.product((-1, 1), repeat=2):
        corner_x, corner_y = x + across * wide, y + down * high
        ends = (corner_x - across * arm, corner_y), (corner_x, corner_y - down * arm)
        canvas.rails([ends[0], (corner_x, corner_y), ends[1]], theme.AMBER, grid.tall * 0.09)


def tag(canvas: Canvas, text: str, at: Point, color: Color) -> None:
    """Large words on a plate of that colour. It stays inside whatever the canvas is clipped to."""
    box = FRect(0, 0, canvas.measure(text, 30, "black") + 20, 38).move_to(center=at)
    box.clamp_ip([edge / canvas.scale for edge in canvas.surface.get_clip()])
    canvas.rect(box, color, radius=9)
    canvas.text(text, box.center, 30, theme.NIGHT, "black", "center")


def base(canvas: Canvas, team: Team, at: Point, width: float, rim: Color | None = None) -> None:
    """Draw what a unit stands on. Its shape tells the team, so that colour is not the only cue."""
    radius = max(2, round(width * canvas.scale / 2))
    color = TEAM_COLORS[team]

    def make() -> pygame.Surface:
        corners = [Vector2(1, 0).rotate(360 * i / count) for i in range(count)]
        outer, inner = (
            [(radius * (1 + x * size), radius * 0.55 * (1 + y * size)) for x, y in corners]
            for size in (1, 0.82)
        )
        sprite = sprites.polygon(outer, rim or color)
        sprite.blit(sprites.polygon(inner, theme.mix(theme.DEEP, color, 0.35)))
        return sprite

    count = BASE_CORNERS[team]
    sprite = canvas.cache.get(("base", team, radius, rim), make)
    canvas.blit(sprite, sprite.get_rect(center=canvas.pixel(at)).topleft)


def eye(canvas: Canvas, at: Point, size: float) -> None:
    """Draw the badge of overwatch."""
    lids = (-1, 0), (-0.4, -0.55), (0.4, -0.55), (1, 0), (0.4, 0.55), (-0.4, 0.55)
    canvas.polygon([(at[0] + x * size, at[1] + y * size) for x, y in lids], theme.GREEN)
    canvas.circle(at, size * 0.36, theme.DEEP)


def warning(canvas: Canvas, at: Point, size: float, team: Team) -> None:
    """Draw the badge of an enemy who could strike."""
    for scale, color in ((1.25, theme.WHITE), (0.95, TEAM_COLORS[team])):
        corners = [at + Vector2(0, -size * scale).rotate(turn) for turn in (0, 120, 240)]
        canvas.polygon([(x, y) for x, y in corners], color)
    canvas.rect((at[0] - size * 0.08, at[1] - size * 0.5, size * 0.18, size * 0.5), theme.WHITE)
    canvas.circle((at[0], at[1] + size * 0.25), size * 0.1, theme.WHITE)


def outlined(
    canvas: Canvas, text: str, at: Point, size: int, color: Color, opacity: float = 1
) -> None:
    """Readable over any tile. It stays inside whatever the canvas is clipped to."""
    pixels = round(size * canvas.scale)
    edge = max(1, round(2 * canvas.scale))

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
