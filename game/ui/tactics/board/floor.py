"""Everything that the units stand on. It dissolves from each influence map into the next."""

from collections.abc import Callable

import pygame

from game.tactics.board import Team
from game.tactics.view import BattleView
from game.ui.core.kit import sprites, theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.still import Still
from game.ui.core.kit.theme import Color
from game.ui.tactics.board import ground, labels
from game.ui.tactics.board.grid import Grid
from game.ui.tactics.board.heat_map import BALANCE, HeatMap
from game.ui.tactics.board.tokens import BODIES
from game.ui.tactics.style import TEAM_COLORS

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
            ground.draw_ground(canvas, grid)
            _draw_heat(canvas, grid, heat)
            ground.draw_arena(canvas, grid, view)
            if decorate:
                decorate(canvas, grid, view)

        area = grid.box.inflate(2 * ground.RIM, 2 * ground.RIM)
        self._still.draw(canvas, area, (heat, view.arena, decorate and view), paint)
        self._drawn_at = tick
        left, box = (self._fade_ends - tick) / FADE_TICKS, canvas.pixels(area)
        if self._before and self._before.size == box.size and left > 0:
            self._before.set_alpha(round(255 * left) if left < 1 else None)
            canvas.surface.blit(self._before, box)
            self._before.set_alpha(None)


def shade_color(shade: float) -> Color:
    return theme.mix(ground.FLOOR, TEAM_COLORS[shade < 0], 0.72 * abs(shade) ** 0.75)


def _draw_heat(canvas: Canvas, grid: Grid, heat: HeatMap) -> None:
    xs, ys = grid.pixel_edges(canvas)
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
        tile = ground.slab(canvas, (width, height), shade_color(shade))
        sign, radius = None, round(width * 0.16 * abs(shade) ** 0.5)
        if pip and radius > 1:
            sign = canvas.cache.get(("pip", team, radius), lambda: _pip(team, radius))
        elif number >= 0:
            sign = labels.painted(
                canvas, str(number), theme.mix(TEAM_COLORS[team], theme.WHITE, 0.8)
            )
        if sign:
            tile.blit(sign, sign.get_rect(center=(width // 2, height // 2)))
        return tile

    return canvas.cache.get(("heat", width, height, step, number, pip), make)


def _pip(team: Team, radius: int) -> pygame.Surface:
    outline = [(radius * (x + 1.05), radius * (y + 1.05)) for x, y in BODIES[team]]
    return sprites.polygon(outline, theme.fade(TEAM_COLORS[team], 0.6))
