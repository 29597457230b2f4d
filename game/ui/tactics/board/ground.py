"""The floor, the walls, and the fire outside the arena."""

import itertools

import pygame

from game.tactics.arena import Arena, arena_in_round
from game.tactics.board import Tile
from game.tactics.view import BattleView
from game.ui.core.kit import sprites, theme
from game.ui.core.kit.canvas import Canvas, around
from game.ui.core.kit.theme import Color
from game.ui.tactics.board.grid import Grid

FLOOR = (27, 30, 58)
FLOOR_DARK = (23, 26, 51)
WALL_TOP, WALL_SHINE, WALL_FACE = (92, 98, 150), (122, 129, 184), (48, 51, 90)
RIM = 5


def draw_ground(canvas: Canvas, grid: Grid) -> None:
    box = canvas.pixels(grid.box.inflate(2 * RIM, 2 * RIM))
    key = "ground", grid.board, tuple(box)
    canvas.surface.blit(canvas.cache.get(key, lambda: _ground(canvas, grid, box)), box)


def slab(canvas: Canvas, size: tuple[int, int], color: Color) -> pygame.Surface:
    """One tile. Opaque, the gap around it included, because that is far quicker to draw."""
    tile = sprites.opaque(size)
    tile.fill(color)
    tile.blit(canvas.cache.get(("grout", size), lambda: _grout(canvas, size)))
    return tile


def draw_arena(canvas: Canvas, grid: Grid, view: BattleView) -> None:
    inside = _inside(grid, view.arena)
    coming = _inside(grid, arena_in_round(view.board, view.round + 1))
    if coming != inside:  # a round's warning
        canvas.lines(_outline(coming), theme.mix(FLOOR, theme.RED, 0.5), 1)
    if inside == grid.box:
        return
    whole, safe = canvas.pixels(grid.box), canvas.pixels(inside)
    period = max(4, round(18 * canvas.scale))
    stripes = canvas.cache.get(("fire", whole.size), lambda: _stripes(whole.size, period))
    for band in around(whole, safe):
        canvas.surface.blit(stripes, band, band.move(-whole.left, -whole.top))
    canvas.lines(_outline(inside), theme.RED, 2.5)


def _inside(grid: Grid, arena: Arena) -> pygame.FRect:
    return grid.span((arena.left, arena.top), (arena.right, arena.bottom))


def _outline(box: pygame.FRect) -> list[tuple[float, float]]:
    return [box.topleft, box.topright, box.bottomright, box.bottomleft, box.topleft]


def _stripes(size: tuple[int, int], period: int) -> pygame.Surface:
    width, height = size
    sprite = pygame.Surface(size, pygame.SRCALPHA)
    sprite.fill((22, 6, 20, 150))
    for x in range(0, width + height, period):
        pygame.draw.line(sprite, (110, 24, 52, 150), (x, 0), (x - height, height), period // 4)
    return sprite


def _ground(canvas: Canvas, grid: Grid, box: pygame.Rect) -> pygame.Surface:
    ground = sprites.opaque(box.size)
    ground.fill(theme.DEEP)
    pygame.draw.rect(ground, theme.LINE, ground.get_rect(), 1)
    xs, ys = grid.pixel_edges(canvas)
    for x, (left, right) in enumerate(itertools.pairwise(xs)):
        for y, (top, bottom) in enumerate(itertools.pairwise(ys)):
            tile = _bare_tile(canvas, grid, (x, y), (right - left, bottom - top))
            ground.blit(tile, (left - box.x, top - box.y))
    return ground


def _bare_tile(canvas: Canvas, grid: Grid, tile: Tile, size: tuple[int, int]) -> pygame.Surface:
    if tile in grid.board.walls:
        return canvas.cache.get(("wall", size), lambda: _wall(canvas, size))
    color = FLOOR if sum(tile) % 2 else FLOOR_DARK
    return canvas.cache.get(("floor", size, color), lambda: slab(canvas, size, color))


def _wall(canvas: Canvas, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    wall = slab(canvas, size, WALL_FACE)
    shine = max(1, height // 20)
    wall.blit(_rounded(canvas, width, height * 0.8, WALL_SHINE), (_gap(width), 0))
    wall.blit(_rounded(canvas, width, height * 0.8 - shine, WALL_TOP), (_gap(width), shine))
    return wall


def _grout(canvas: Canvas, size: tuple[int, int]) -> pygame.Surface:
    grout = pygame.Surface(size, pygame.SRCALPHA)
    grout.fill(theme.DEEP)
    hole, gap = _rounded(canvas, *size, theme.BLACK), _gap(size[0])
    grout.blit(hole, (gap, gap), special_flags=pygame.BLEND_RGBA_SUB)
    return grout


def _rounded(canvas: Canvas, width: int, height: float, color: Color) -> pygame.Surface:
    radius, gap = max(1, width // 10), _gap(width)
    corners = canvas.cache.get(("corners", radius, color), lambda: sprites.disc(radius, color, 0))
    size = max(2 * radius, width - 2 * gap), max(2 * radius, round(height) - 2 * gap)
    return sprites.rounded(*size, color, corners, 0)


def _gap(width: int) -> int:
    return 1 if width > 12 else 0
