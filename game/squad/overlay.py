"""Whole influence maps as {tile: value}, for drawing. Tiles that are not on a map are left out."""

from collections import defaultdict
from enum import StrEnum

from game.squad.influence import Maps, life, life_percent
from game.tactics.board import Team, Tile
from game.tactics.units import Unit
from game.tactics.view import BattleView


class MapKind(StrEnum):
    LIFE = "Life"
    LIFE_PERCENT = "Life %"
    MOVEMENT = "Movement"
    DAMAGE = "Damage"
    INFLUENCE = "Influence"


def unit_map(view: BattleView, kind: MapKind, unit: Unit) -> dict[Tile, float]:
    if not unit.alive:
        return {}
    if kind is MapKind.LIFE:
        return {unit.tile: life(unit)}
    if kind is MapKind.LIFE_PERCENT:
        return {unit.tile: 100 * life_percent(unit)}
    maps, tiles = Maps(view), view.board.tiles
    if kind is MapKind.MOVEMENT:
        return {tile: maps.movement(unit, tile) or 0 for tile in tiles(maps.steps(unit)[-1])}
    scale = life_percent(unit) if kind is MapKind.INFLUENCE else 1
    return {tile: maps.damage(unit, tile) * scale for tile in tiles(maps.attack_range(unit))}


def team_map(view: BattleView, kind: MapKind, team: Team) -> dict[Tile, float]:
    """The units' maps added up. Action points do not add up, so Movement keeps the highest."""
    total: dict[Tile, float] = defaultdict(float)
    for unit in view.living(team):
        for tile, value in unit_map(view, kind, unit).items():
            total[tile] = (
                max(total[tile], value) if kind is MapKind.MOVEMENT else total[tile] + value
            )
    return dict(total)


def balance_map(view: BattleView) -> dict[Tile, float]:
    """Blue's influence minus Red's."""
    blue, red = (team_map(view, MapKind.INFLUENCE, team) for team in Team)
    return {tile: blue.get(tile, 0.0) - red.get(tile, 0.0) for tile in blue | red}
