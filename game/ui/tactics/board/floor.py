"""Everything that the units stand on. It dissolves from each influence map into the next."""

from collections.abc import Callable

import pygame

from game.tactics.board import Team
from game.tactics.view import BattleView
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Color
from game.ui.tactics.board import ground, labels
from game.ui.tactics.board.grid import Grid
from game.ui.tactics.board.heat import BALANCE, Heat
from game.ui.tactics.board.tokens import BODIES
from game.ui.tactics.still import Still
from game.ui.tactics.style import TEAM_COLORS

SHADES = 24
FADE_TICKS = 8
SMALLEST_NUMBERED_TILE = 34

Decoration = Callable[[Canvas, Grid, BattleView], None]


class Floor:
    def __init__(self) -> None:
        self._still = Still()
        self._before: pygame.Surface | None = None
        self._changed_at = 0.0

    def draw(
        self,
        canvas: Canvas,
        grid: Grid,
        view: BattleView,
        heat: Heat,
        clock: float,
        decorate: Decoration | None = None,
    ) -> None:
        def paint() -> None:
            self._before, self._changed_at = self._still.picture, clock
            ground.draw_ground(canvas, grid)
            _draw_heat(canvas, grid, heat)
            ground.draw_arena(canvas, grid, view)
            if decorate:
                decorate(canvas, grid, view)

        area = grid.box.inflate(2 * ground.RIM, 2 * ground.RIM)
        self._still.draw(canvas, area, (heat, view.arena, view.round, decorate and view), paint)
        left, box = 1 - (clock - self._changed_at + 1) / FADE_TICKS, canvas.pixels(area)
        if self._before and self._before.size == box.size and left > 0:
            self._before.set_alpha(round(255 * left))
            canvas.surface.blit(self._before, box)


def shade_color(shade: float) -> Color:
    return theme.mix(ground.FLOOR, TEAM_COLORS[shade < 0], 0.72 * abs(shade) ** 0.75)


def _draw_heat(canvas: Canvas, grid: Grid, heat: Heat) -> None:
    xs = [canvas.pixel(grid.square((x, 0)).topleft)[0] for x in range(grid.board.width + 1)]
    ys = [canvas.pixel(grid.square((0, y)).topleft)[1] for y in range(grid.board.height + 1)]
    numbered = heat.layer != BALANCE and grid.side >= SMALLEST_NUMBERED_TILE
    looks: dict[tuple[int, int, int, int], pygame.Surface] = {}  # many tiles look the same
    tiles = []
    for (x, y), value in heat.values.items():
        width, height = xs[x + 1] - xs[x], ys[y + 1] - ys[y]
        look = width, height, round(heat.shade(value) * SHADES), round(value) if numbered else -1
        if look not in looks:
            looks[look] = _tile(canvas, *look, pip=heat.layer == BALANCE)
        tiles.append((looks[look], (xs[x], ys[y])))
    canvas.surface.fblits(tiles)


def _tile(
    canvas: Canvas, width: int, height: int, step: int, number: int, pip: bool
) -> pygame.Surface:
    """So that colour is not the only cue, it bears its value, or the shape of the leading team."""
    shade, team = step / SHADES, Team(step < 0)

    def make() -> pygame.Surface:
        tile = ground.tile_sprite(canvas, (width, height), shade_color(shade)).copy()
        sign, radius = None, round(width * 0.16 * abs(shade) ** 0.5)
        if pip and radius > 1:
            outline = [(radius * (x + 1.05), radius * (y + 1.05)) for x, y in BODIES[team]]
            sign = sprites.polygon(outline, theme.fade(TEAM_COLORS[team], 0.6))
        elif number >= 0:
            sign = labels.painted(
                canvas, str(number), theme.mix(TEAM_COLORS[team], theme.WHITE, 0.8)
            )
        if sign:
            tile.blit(sign, sign.get_rect(center=(width // 2, height // 2)))
        return tile

    return canvas.cache.get(("heat", width, height, step, number, pip), make)
