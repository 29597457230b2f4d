"""Whole influence maps as {tile: value}, for drawing. Tiles that are not on a map are left out."""

import operator
from collections import defaultdict
from enum import Enum

from game.squad.maps import Footprint, life, life_percent
from game.tactics.board import Team, Tile
from game.tactics.units import Unit
from game.tactics.view import BattleView


class MapKind(Enum):
    LIFE, LIFE_PERCENT, MOVEMENT, DAMAGE, INFLUENCE = range(5)
    BALANCE = 5  # Blue's influence minus Red's

    @property
    def label(self) -> str:
        return self.name.title().replace("_Percent", " %")


def unit_map(view: BattleView, kind: MapKind, unit: Unit) -> dict[Tile, float]:
    if not unit.alive:
        return {}
    if kind is MapKind.LIFE:
        return {unit.tile: life(unit)}
    if kind is MapKind.LIFE_PERCENT:
        return {unit.tile: 100 * life_percent(unit)}
    board = view.board
    if kind is MapKind.MOVEMENT:
        within = board.walk(board.bit[unit.tile], unit.points, view.occupied)
        contours = [(region, unit.points - steps) for steps, region in enumerate(within)]
    else:
        contours = Footprint(board, unit, view.occupied).contours()
    scale = life_percent(unit) if kind is MapKind.INFLUENCE else 1
    values: dict[Tile, float] = {}
    inner = 0
    for region, value in contours:
        values |= dict.fromkeys(board.tiles(region & ~inner), value * scale)
        inner = region
    return values


def team_map(view: BattleView, kind: MapKind, team: Team) -> dict[Tile, float]:
    """The units' maps added up. Action points do not add up, so Movement keeps the highest."""
    total: dict[Tile, float] = defaultdict(float)
    combine = max if kind is MapKind.MOVEMENT else operator.add
    for unit in view.living(team):
        for tile, value in unit_map(view, kind, unit).items():
            total[tile] = combine(total[tile], value)
    return dict(total)


def balance_map(view: BattleView) -> dict[Tile, float]:
    """Blue's influence minus Red's."""
    blue, red = (team_map(view, MapKind.INFLUENCE, team) for team in Team)
    return {tile: blue.get(tile, 0.0) - red.get(tile, 0.0) for tile in blue | red}
