"""An influence map laid over the floor."""

import math
from dataclasses import dataclass, field

import pygame

from game.squad.influence import Maps, life, life_percent
from game.squad.overlay import MapKind, balance_map, team_map, unit_map
from game.tactics.board import Team, Tile
from game.tactics.units import Unit
from game.tactics.view import BattleView
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Color
from game.ui.tactics.board import ground, labels
from game.ui.tactics.board.grid import Grid
from game.ui.tactics.board.tokens import BODIES
from game.ui.tactics.style import TEAM_COLORS

BALANCE = "Balance"  # Blue's influence minus Red's
LAYERS: tuple[str, ...] = (*MapKind, BALANCE)
ON_UNITS = MapKind.LIFE, MapKind.LIFE_PERCENT  # these have values only where someone stands
MEANINGS: dict[str, str] = {
    MapKind.LIFE: "The damage that it takes to fell a unit",
    MapKind.LIFE_PERCENT: "Health and barrier, out of full health",
    MapKind.MOVEMENT: "Action points left after walking there",
    MapKind.DAMAGE: "The most damage dealt there next turn",
    MapKind.INFLUENCE: "Damage times life %: the hurt scare less",
    BALANCE: "Who holds each tile: Blue's influence minus Red's",
}

SHADES = 20
FAINTEST = 0.12  # a 0 on a map is still on the map
FADE_TICKS = 10
SMALLEST_NUMBERED_TILE = 34

Subject = Unit | Team  # whose map it is


@dataclass(frozen=True)
class Heat:
    layer: str | None = None
    subject: Subject = Team.BLUE
    values: dict[Tile, float] = field(default_factory=dict)
    top: int = 1  # the value of the brightest shade
    shades: dict[Tile, float] = field(default_factory=dict)  # up to 1 for Blue, down to -1 for Red

    @property
    def team(self) -> Team:
        return self.subject if isinstance(self.subject, Team) else self.subject.team


def read_heat(view: BattleView, layer: str, subject: Subject) -> Heat:
    if layer == BALANCE:
        values, sign = balance_map(view), 1
    elif isinstance(subject, Team):
        values, sign = team_map(view, MapKind(layer), subject), -1 if subject else 1
    else:
        values, sign = unit_map(view, MapKind(layer), subject), -1 if subject.team else 1
    highest = max(map(abs, values.values()), default=0)
    step = 10 if highest > 10 else 1  # round, so that the scale seldom changes
    top = max(1, step * math.ceil(highest / step))
    least = 0.0 if layer == BALANCE else FAINTEST
    shades = {tile: sign * (least + (1 - least) * value / top) for tile, value in values.items()}
    return Heat(layer, subject, values, top, shades)


def tile_values(view: BattleView, subject: Subject, tile: Tile) -> dict[str, float | None]:
    """Every map at one tile, without making any of them whole. None: it is not on that map."""
    if tile not in view.board.bit:
        return dict.fromkeys(LAYERS)
    maps, here = Maps(view), view.unit_at(tile)
    units = view.living(subject) if isinstance(subject, Team) else [subject] * subject.alive
    points = [left for unit in units if (left := maps.movement(unit, tile)) is not None]
    influence = sum(maps.damage(unit, tile) * life_percent(unit) for unit in units)
    return {
        MapKind.LIFE: life(here) if here else None,
        MapKind.LIFE_PERCENT: 100 * life_percent(here) if here else None,
        MapKind.MOVEMENT: max(points, default=None),
        MapKind.DAMAGE: sum(maps.damage(unit, tile) for unit in units) or None,
        MapKind.INFLUENCE: influence or None,
        BALANCE: maps.influence(Team.BLUE, tile) - maps.influence(Team.RED, tile),
    }


def shade_color(shade: float) -> Color:
    strength = round(abs(shade) ** 0.8 * SHADES) / SHADES
    return theme.mix(ground.FLOOR, TEAM_COLORS[shade < 0], 0.68 * strength)


_COLORS = {step: shade_color(step / SHADES) for step in range(-SHADES, SHADES + 1)}


class HeatLayer:
    """Keeps up with a battle, and dissolves from each map into the next."""

    def __init__(self) -> None:
        self.heat = self._before = Heat()
        self.view: BattleView | None = None
        self._age = FADE_TICKS

    def update(self, view: BattleView, layer: str | None, subject: Subject = Team.BLUE) -> None:
        self._age += 1
        if view is not self.view or (layer, subject) != (self.heat.layer, self.heat.subject):
            same_board = self.view is not None and view.board is self.view.board
            self._before = self.heat if same_board else Heat()
            self.heat = read_heat(view, layer, subject) if layer else Heat(None, subject)
            self.view, self._age = view, 1

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        shades, share = self.heat.shades, self._age / FADE_TICKS
        if share < 1:
            old = self._before.shades
            shades = {
                tile: old.get(tile, 0) * (1 - share) + shades.get(tile, 0) * share
                for tile in old | shades
            }
        xs = [canvas.pixel(grid.square((x, 0)).topleft)[0] for x in range(grid.board.width + 1)]
        ys = [canvas.pixel(grid.square((0, y)).topleft)[1] for y in range(grid.board.height + 1)]
        tiles, signs = [], []
        for (x, y), shade in shades.items():
            size = width, height = xs[x + 1] - xs[x], ys[y + 1] - ys[y]
            color = _COLORS[round(shade * SHADES)]
            tiles.append((ground.tile_sprite(canvas, size, color), (xs[x], ys[y])))
            if sign := self._sign(canvas, grid, (x, y), shade):
                at = xs[x] + (width - sign.width) // 2, ys[y] + (height - sign.height) // 2
                signs.append((sign, at))
        canvas.surface.fblits(tiles + signs)

    def draw_over_units(self, canvas: Canvas, grid: Grid) -> None:
        if self.heat.layer in ON_UNITS:
            unit = "%" if self.heat.layer == MapKind.LIFE_PERCENT else ""
            for (x, y), value in self.heat.values.items():
                at = grid.center((x, y - 0.42))
                labels.outlined(canvas, f"{value:.0f}{unit}", at, theme.SMALL, theme.TEXT)

    def _sign(self, canvas: Canvas, grid: Grid, tile: Tile, shade: float) -> pygame.Surface | None:
        """So that colour is not the only cue: the value, or the shape of the team that leads."""
        if self.heat.layer == BALANCE:
            radius = round(grid.side * canvas.scale * 0.15 * abs(shade) ** 0.5)
            return _pip(canvas, Team(shade < 0), radius) if radius > 1 else None
        value = self.heat.values.get(tile)
        if value is None or grid.side < SMALLEST_NUMBERED_TILE:
            return None
        ink = theme.mix(TEAM_COLORS[self.heat.team], theme.WHITE, 0.65)
        return labels.painted(canvas, f"{value:.0f}", ink)


def _pip(canvas: Canvas, team: Team, radius: int) -> pygame.Surface:
    def make() -> pygame.Surface:
        outline = [(radius * (x + 1.05), radius * (y + 1.05)) for x, y in BODIES[team]]
        return sprites.polygon(outline, theme.fade(TEAM_COLORS[team], 0.55))

    return canvas.cache.get(("pip", team, radius), make)
