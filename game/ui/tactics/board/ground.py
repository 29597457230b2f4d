"""The floor, the walls, and the fire outside the arena."""

import pygame

from game.tactics.arena import Arena, arena_in_round
from game.tactics.board import Tile
from game.tactics.view import BattleView
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Color
from game.ui.tactics.board.grid import Grid

FLOOR = (27, 30, 58)
FLOOR_DARK = (23, 26, 51)
WALL_TOP, WALL_SHINE, WALL_FACE = (92, 98, 150), (122, 129, 184), (48, 51, 90)
RIM = 5


def draw_ground(canvas: Canvas, grid: Grid) -> None:
    box = canvas.pixels(grid.box.inflate(2 * RIM, 2 * RIM))
    key = "ground", grid.board, tuple(box)
    canvas.surface.blit(canvas.cache.get(key, lambda: _ground(canvas, grid, box)), box)


def tile_sprite(canvas: Canvas, size: tuple[int, int], color: Color) -> pygame.Surface:
    """Opaque, the gap around it included, because that is several times quicker to draw."""
    return canvas.cache.get(("tile", size, color), lambda: _slab(canvas, size, color))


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
    for band in (
        pygame.Rect(whole.left, whole.top, whole.width, safe.top - whole.top),
        pygame.Rect(whole.left, safe.bottom, whole.width, whole.bottom - safe.bottom),
        pygame.Rect(whole.left, safe.top, safe.left - whole.left, safe.height),
        pygame.Rect(safe.right, safe.top, whole.right - safe.right, safe.height),
    ):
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
    ground = pygame.Surface(box.size, 0, canvas.surface)
    ground.fill(theme.DEEP)
    pygame.draw.rect(ground, theme.LINE, ground.get_rect(), 1)
    for x in range(grid.board.width):
        for y in range(grid.board.height):
            square = canvas.pixels(grid.square((x, y))).move(-box.x, -box.y)
            ground.blit(_bare_tile(canvas, grid, (x, y), square.size), square)
    return ground


def _bare_tile(canvas: Canvas, grid: Grid, tile: Tile, size: tuple[int, int]) -> pygame.Surface:
    if tile in grid.board.walls:
        return canvas.cache.get(("wall", size), lambda: _wall(canvas, size))
    return tile_sprite(canvas, size, FLOOR if sum(tile) % 2 else FLOOR_DARK)


def _wall(canvas: Canvas, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    wall = _slab(canvas, size, WALL_FACE)
    shine = max(1, height // 20)
    wall.blit(_rounded(canvas, width, height * 0.8, WALL_SHINE), (_gap(width), 0))
    wall.blit(_rounded(canvas, width, height * 0.8 - shine, WALL_TOP), (_gap(width), shine))
    return wall


def _slab(canvas: Canvas, size: tuple[int, int], color: Color) -> pygame.Surface:
    slab = pygame.Surface(size, 0, canvas.surface)
    slab.fill(theme.DEEP)
    slab.blit(_rounded(canvas, *size, color), (_gap(size[0]), _gap(size[0])))
    return slab


def _rounded(canvas: Canvas, width: int, height: float, color: Color) -> pygame.Surface:
    radius, gap = max(1, width // 10), _gap(width)
    corners = canvas.cache.get(("corners", radius, color), lambda: sprites.disc(radius, color, 0))
    size = max(2 * radius, width - 2 * gap), max(2 * radius, round(height) - 2 * gap)
    return sprites.rounded(*size, color, corners, 0)


def _gap(width: int) -> int:
    return 1 if width > 12 else 0
