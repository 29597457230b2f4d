"""The article's five influence maps and a sixth, of ambushes, for every unit of one view.

No map is ever filled in tile by tile. A unit's damage map is a few nested regions, one for each
number of attacks that it can still afford on arrival, so reading a tile takes an `&` or two.
`game/ai/influence.py` has the same maps as plain arrays: learn there what they mean.
"""

import functools
import operator
from collections import defaultdict
from enum import Enum

from game.tactics import BattleView, Board, Region, Team, Tile, Unit


class Footprint:
    """The shape of one unit's damage map. Most units keep theirs from one turn to the next."""

    __slots__ = ("_contours", "blockers", "extent", "kind", "points", "sight", "stands", "tile")

    def __init__(self, board: Board, unit: Unit, occupied: Region) -> None:
        kind = unit.kind
        points = unit.points
        within = board.walk(board.bit[unit.tile], points - kind.cost, occupied)
        self.sight = board.sight[kind.range]
        self.stands: list[tuple[Region, int]] = []  # where it can stand, and the damage from there
        for attacks in range(points // kind.cost, 0, -1):
            self.stands.append((within[points - attacks * kind.cost], attacks * kind.damage))
        self._contours: list[tuple[Region, int]] | None = None

        # What the shape depends on: the unit, and whoever stands on or next to its ways.
        self.kind = kind
        self.tile = unit.tile
        self.points = points
        self.extent = board.around(within[-2]) if len(within) > 1 else 0
        self.blockers = occupied & self.extent

    def contours(self) -> list[tuple[Region, int]]:
        """Return the tiles that it can hit, and the damage.

        Reading a single tile does not need these.
        """
        if self._contours is None:
            self._contours = [(self.sight.cover(stand), damage) for stand, damage in self.stands]
        return self._contours


@functools.lru_cache(maxsize=4)
def latest_footprints(board: Board) -> dict[int, Footprint]:
    """Return the board's cache of footprints by unit id. Check that one still fits."""
    return {}


def life(unit: Unit) -> float:
    """Remaining Life: the damage that it takes to fell the unit, before defence."""
    return (unit.health + unit.barrier) * 100 / (100 - unit.kind.defence)


def life_percent(unit: Unit) -> float:
    """Remaining Life in Percent, as a fraction. A barrier can lift it above 1."""
    return (unit.health + unit.barrier) / unit.kind.health


class Maps:
    """The influence maps of one position, to be read by tile or by region."""

    def __init__(self, view: BattleView) -> None:
        self.view = view
        self.board = board = view.board
        self.teams: tuple[list[Unit], list[Unit]] = [], []  # the living
        self._shapes: dict[int, Footprint] = {}
        latest = latest_footprints(board)
        occupied = view.occupied
        for unit in view.units:
            if unit.health:
                self.teams[unit.team].append(unit)
                shape = latest.get(unit.id)
                if not (
                    shape
                    and shape.tile == unit.tile
                    and shape.points == unit.points
                    and shape.kind is unit.kind
                    and shape.blockers == occupied & shape.extent
                ):
                    shape = latest[unit.id] = Footprint(board, unit, occupied)
                self._shapes[unit.id] = shape

    # One tile of one map

    def movement(self, unit: Unit, tile: Tile) -> int | None:
        """Movement: the action points left on arrival, or None for a tile out of reach."""
        bit = self.board.bit[tile]
        steps = next((n for n, region in enumerate(self.steps(unit)) if region & bit), None)
        return None if steps is None else unit.points - steps

    def damage(self, unit: Unit, tile: Tile) -> int:
        """Damage: the most that the unit can deal to the tile in its next turn."""
        shape = self._shapes[unit.id]
        firing_positions = shape.sight[tile]
        for region, damage in shape.stands:
            if region & firing_positions:
                return damage
        return 0

    def team_damage(self, team: Team, tile: Tile) -> int:
        total = 0
        for unit in self.teams[team]:
            total += self.damage(unit, tile)
        return total

    def influence(self, team: Team, tile: Tile, without: Unit | None = None) -> float:
        """Influence: damage times life in percent, summed over a team."""
        total = 0.0
        for unit in self.teams[team]:
            if unit is not without:
                shape = self._shapes[unit.id]  # `damage`, spelled out: this is the busiest loop
                firing_positions = shape.sight[tile]
                for region, damage in shape.stands:
                    if region & firing_positions:
                        total += damage * life_percent(unit)
                        break
        return total

    # The ambush map

    def watchers(self, team: Team) -> list[Unit]:
        return [unit for unit in self.teams[team] if unit.watching]

    def watched(self, unit: Unit) -> Region:
        """Ambush: the tiles on which a step would draw the unit's reaction shot."""
        return self.board.sight[unit.kind.range][unit.tile] if unit.watching else 0

    def ambush_on_way(self, unit: Unit, tile: Tile) -> int:
        """Return the reaction damage that walking to the tile would draw.

        Each watcher shoots once.
        """
        watchers = self.watchers(unit.team.other)
        if not watchers:
            return 0
        path = self.board.path(unit.tile, tile, unit.points, self.view.occupied, unit.team)
        way = self.board.region(path[1:])
        return sum([each.kind.reaction for each in watchers if self.watched(each) & way])

    # Whole regions, for planning

    def steps(self, unit: Unit) -> list[Region]:
        """Return the movement map as regions: item n is everywhere within n steps."""
        return self.board.walk(self.board.bit[unit.tile], unit.points, self.view.occupied)

    def footprint(self, unit: Unit, leaving: Region = 0) -> Footprint:
        """Return the unit's damage map, once whoever stands on `leaving` has left."""
        shape = self._shapes[unit.id]
        if leaving & shape.blockers:
            return Footprint(self.board, unit, self.view.occupied ^ leaving)
        return shape

    def attack_range(self, unit: Unit, leaving: Region = 0) -> Region:
        """Return every tile on that map."""
        contours = self.footprint(unit, leaving).contours()
        return contours[-1][0] if contours else 0

    def safest(self, region: Region, enemy: Team) -> Region:
        """Return the tiles of the region where the enemy's influence is lowest."""
        if not region & (region - 1):
            return region
        # Cut the region along each contour of each enemy's map; every piece has a single value.
        pieces = [(0.0, region)]
        for unit in self.teams[enemy]:
            contours = self._shapes[unit.id].contours()
            if contours and contours[-1][0] & region:
                pieces = _cut(pieces, contours, life_percent(unit))
        lowest = min(pieces)[0]
        return sum([piece for danger, piece in pieces if danger == lowest])

    def nearest(self, region: Region, goal: Region) -> Region:
        """Return the tiles of the region with the shortest path to the goal, other units aside."""
        if not region & (region - 1):
            return region
        return self.board.first_met(goal, region) or region

    def farthest(self, region: Region, goal: Region) -> Region:
        if region & (region - 1):
            for wave in self.board.waves(goal):
                if wave & region == region:
                    break
                region &= ~wave
        return region


def _cut(
    pieces: list[tuple[float, Region]], contours: list[tuple[Region, int]], strength: float
) -> list[tuple[float, Region]]:
    """Add one unit's influence, given from its strongest contour outward, to every piece."""
    smaller = []
    for danger, piece in pieces:
        for covered, damage in contours:
            if inside := piece & covered:
                smaller.append((danger + damage * strength, inside))
                piece ^= inside
        if piece:
            smaller.append((danger, piece))
    return smaller


# Whole maps as {tile: value}, for drawing. Tiles that are not on a map are left out.


class MapKind(Enum):
    """The maps that can be shown on the board."""

    LIFE, LIFE_PERCENT, MOVEMENT, DAMAGE, INFLUENCE = range(5)
    AMBUSH, BALANCE, RATING, DANGER = range(5, 9)  # the article has none of these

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
    maps = Maps(view)
    tiles = view.board.tiles
    if kind is MapKind.MOVEMENT:
        return {tile: maps.movement(unit, tile) or 0 for tile in tiles(maps.steps(unit)[-1])}
    if kind is MapKind.AMBUSH:
        return dict.fromkeys(tiles(maps.watched(unit)), unit.kind.reaction)
    scale = life_percent(unit) if kind is MapKind.INFLUENCE else 1
    return {tile: maps.damage(unit, tile) * scale for tile in tiles(maps.attack_range(unit))}


def team_map(view: BattleView, kind: MapKind, team: Team) -> dict[Tile, float]:
    """Return the units' maps added up.

    Action points do not add up, so Movement keeps the highest.
    """
    total: dict[Tile, float] = defaultdict(float)
    combine = max if kind is MapKind.MOVEMENT else operator.add
    for unit in view.living(team):
        for tile, value in unit_map(view, kind, unit).items():
            total[tile] = combine(total[tile], value)
    return dict(total)


def balance_map(view: BattleView) -> dict[Tile, float]:
    """Return Blue's influence minus Red's."""
    blue, red = (team_map(view, MapKind.INFLUENCE, team) for team in Team)
    return {tile: blue.get(tile, 0.0) - red.get(tile, 0.0) for tile in blue | red}
