"""Everything that the units stand on. It dissolves from each influence map into the next."""

import itertools
from collections.abc import Callable

import pygame

from game.tactics import Arena, BattleView, Team, Tile, arena_in_round
from game.ui.core.kit import Canvas, Color, Still, around, sprites, theme
from game.ui.tactics.board import marks
from game.ui.tactics.board.grid import Grid
from game.ui.tactics.board.heat_map import BALANCE, LEARNED, ON_UNITS, HeatMap, Layer
from game.ui.tactics.board.tokens import BODIES
from game.ui.tactics.style import TEAM_COLORS

FLOOR = (27, 30, 58)
FLOOR_DARK = (23, 26, 51)
WORST, BEST = (28, 48, 62), (84, 196, 120)  # of the tactician's ratings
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
        canvas.lines(_outline(coming), theme.mix(FLOOR, theme.AMBER, 0.5), 1)
    if inside == grid.box:
        return
    whole, safe = canvas.pixels(grid.box), canvas.pixels(inside)
    period = max(4, round(18 * canvas.scale))
    stripes = canvas.cache.get(("fire", whole.size), lambda: _stripes(whole.size, period))
    for band in around(whole, safe):
        canvas.surface.blit(stripes, band, band.move(-whole.left, -whole.top))
    canvas.lines(_outline(inside), theme.AMBER, 2.5)


def _inside(grid: Grid, arena: Arena) -> pygame.FRect:
    return grid.span((arena.left, arena.top), (arena.right, arena.bottom))


def _outline(box: pygame.FRect) -> list[tuple[float, float]]:
    return [box.topleft, box.topright, box.bottomright, box.bottomleft, box.topleft]


def _stripes(size: tuple[int, int], period: int) -> pygame.Surface:
    width, height = size
    sprite = pygame.Surface(size, pygame.SRCALPHA)
    sprite.fill((20, 10, 8, 160))
    for x in range(0, width + height, period):
        pygame.draw.line(sprite, (120, 72, 20, 150), (x, 0), (x - height, height), period // 4)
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


SHADES = 16
FADE_TICKS = 8
SMALLEST_NUMBERED_TILE = 34

Decoration = Callable[[Canvas, Grid, BattleView], None]


class Floor:
    def __init__(self) -> None:
        self._still = Still(on_backdrop=False)
        self._before: pygame.Surface | None = None
        self._drawn_at = self._changed_at = self._fade_ends = 0

    def draw(
        self,
        canvas: Canvas,
        grid: Grid,
        view: BattleView,
        heat: HeatMap,
        tick: int,
        decorate: Decoration | None = None,
    ) -> None:
        def paint() -> None:
            self._before, self._still.picture = self._still.picture, self._before
            hurried = tick - self._changed_at < 2 * FADE_TICKS  # dissolving would only blur
            unseen = tick - self._drawn_at > FADE_TICKS  # the old picture is long gone
            self._changed_at = tick
            self._fade_ends = 0 if hurried or unseen else tick + FADE_TICKS
            draw_ground(canvas, grid)
            if heat.layer not in ON_UNITS:  # those walk with their units
                _draw_heat(canvas, grid, heat)
            draw_arena(canvas, grid, view)
            if decorate:
                decorate(canvas, grid, view)

        area = grid.box.inflate(2 * RIM, 2 * RIM)
        self._still.draw(canvas, area, (heat, grid.board, view.arena, decorate and view), paint)
        self._drawn_at = tick
        left, box = (self._fade_ends - tick) / FADE_TICKS, canvas.pixels(area)
        if self._before and self._before.size == box.size and left > 0:
            self._before.set_alpha(round(255 * left) if left < 1 else None)
            canvas.surface.blit(self._before, box)
            self._before.set_alpha(None)


def shade_color(shade: float, learned: bool = False) -> Color:
    if learned:
        return theme.mix(WORST, BEST, shade)
    return theme.mix(FLOOR, TEAM_COLORS[shade < 0], 0.5 * abs(shade) ** 0.75)  # pieces stand out


def _draw_heat(canvas: Canvas, grid: Grid, heat: HeatMap) -> None:
    xs, ys = grid.pixel_edges(canvas)
    numbered = heat.layer not in (BALANCE, LEARNED) and grid.side >= SMALLEST_NUMBERED_TILE
    looks: dict[tuple[int, int, int, int], pygame.Surface] = {}  # many tiles look the same
    tiles = []
    for (x, y), value in heat.values.items():
        width, height = xs[x + 1] - xs[x], ys[y + 1] - ys[y]
        look = width, height, round(heat.shade(value) * SHADES), round(value) if numbered else -1
        if look not in looks:
            looks[look] = _tile(canvas, *look, heat.layer)
        tiles.append((looks[look], (xs[x], ys[y])))
    canvas.surface.fblits(tiles)


def _tile(
    canvas: Canvas, width: int, height: int, step: int, number: int, layer: Layer | None
) -> pygame.Surface:
    """So that colour is not the only cue, it bears its value, or the shape of the leading team."""
    shade, team = step / SHADES, Team(step < 0)

    def make() -> pygame.Surface:
        tile = slab(canvas, (width, height), shade_color(shade, layer is LEARNED))
        sign, radius = None, round(width * 0.16 * abs(shade) ** 0.5)
        if layer == BALANCE and radius > 1:
            sign = canvas.cache.get(("pip", team, radius), lambda: _pip(team, radius))
        elif number >= 0:
            sign = marks.painted(
                canvas, str(number), theme.mix(TEAM_COLORS[team], theme.WHITE, 0.8)
            )
        if sign:
            tile.blit(sign, sign.get_rect(center=(width // 2, height // 2)))
        return tile

    return canvas.cache.get(("heat", width, height, step, number, layer), make)


def _pip(team: Team, radius: int) -> pygame.Surface:
    outline = [(radius * (x + 1.05), radius * (y + 1.05)) for x, y in BODIES[team]]
    return sprites.polygon(outline, theme.fade(TEAM_COLORS[team], 0.35))
