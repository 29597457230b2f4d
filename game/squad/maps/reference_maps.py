"""The influence maps as plain numpy arrays, indexed [y, x] and written to be read.

The game does not play with these. The tests hold `influence.py` to them, and `bench tactics`
races the two. Each map is built at most once a turn, and only if something reads it.
"""

import functools
import itertools

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.squad.maps.fast_maps import Maps, life_percent
from game.tactics.board import Board, Region, Team, Tile
from game.tactics.units import Unit
from game.tactics.view import BattleView

Mask = NDArray[np.bool_]
Grid = NDArray[np.int64]
UNREACHED = 10**6


class PlainMaps(Maps):
    def __init__(self, view: BattleView) -> None:
        self.view = view
        self.board = view.board
        self.teams = view.living(Team.BLUE), view.living(Team.RED)
        self._floor = floor_of(view.board)
        self._free = self._floor & ~self._mask(view.occupied)
        self._movement: dict[int, Grid] = {}
        self._damage: dict[int, Grid] = {}

    def movement_map(self, unit: Unit) -> Grid:
        """The action points left on arrival; negative where the unit cannot get."""
        if unit.id not in self._movement:
            start = np.zeros_like(self._free)
            start[unit.tile[::-1]] = True
            self._movement[unit.id] = unit.points - distances(start, self._free, unit.points)
        return self._movement[unit.id]

    def damage_map(self, unit: Unit) -> Grid:
        """For each tile, the best of the places that the unit could attack it from."""
        if unit.id not in self._damage:
            attacks = self.movement_map(unit) // unit.kind.cost
            stands = attacks > 0
            seen = sight_of(self.board, unit.kind.range)[stands]
            most = (seen * attacks[stands][:, None, None]).max(axis=0, initial=0)
            self._damage[unit.id] = most * unit.kind.damage
        return self._damage[unit.id]

    def influence_map(self, team: Team, without: Unit | None = None) -> NDArray[np.float64]:
        total = np.zeros(self._floor.shape)
        for unit in self.teams[team]:
            if unit is not without:
                total += self.damage_map(unit) * life_percent(unit)
        return total

    # The questions that the three layers ask

    def movement(self, unit: Unit, tile: Tile) -> int | None:
        left = int(self.movement_map(unit)[tile[::-1]])
        return left if left >= 0 else None

    def damage(self, unit: Unit, tile: Tile) -> int:
        return int(self.damage_map(unit)[tile[::-1]])

    def team_damage(self, team: Team, tile: Tile) -> int:
        return sum(self.damage(unit, tile) for unit in self.teams[team])

    def influence(self, team: Team, tile: Tile, without: Unit | None = None) -> float:
        return float(self.influence_map(team, without)[tile[::-1]])

    def steps(self, unit: Unit) -> list[Region]:
        left = self.movement_map(unit)
        return [self._region(left >= unit.points - n) for n in range(unit.points + 1)]

    def attack_range(self, unit: Unit, leaving: Region = 0) -> Region:
        maps = (
            PlainMaps(replace(self.view, occupied=self.view.occupied ^ leaving))
            if leaving
            else self
        )
        return self._region(maps.damage_map(unit) > 0)

    def safest(self, region: Region, enemy: Team) -> Region:
        return self._lowest(region, self.influence_map(enemy))

    def nearest(self, region: Region, goal: Region) -> Region:
        return self._lowest(region, distances(self._mask(goal), self._floor))

    def farthest(self, region: Region, goal: Region) -> Region:
        return self._lowest(region, -distances(self._mask(goal), self._floor))

    def _lowest(self, region: Region, values: Grid | NDArray[np.float64]) -> Region:
        tiles = self._mask(region)
        return self._region(tiles & (values == values[tiles].min()))

    # The planners speak in regions. These two translate, for a few microseconds each.

    def _mask(self, region: Region) -> Mask:
        size = self.board.height * self.board.stride
        packed = np.frombuffer(region.to_bytes(size // 8 + 1, "little"), dtype=np.uint8)
        bits = np.unpackbits(packed, count=size, bitorder="little").view(np.bool_)
        return bits.reshape(self.board.height, -1)[:, :-1]

    def _region(self, mask: Mask) -> Region:
        rows = np.zeros((self.board.height, self.board.stride), dtype=np.bool_)
        rows[:, :-1] = mask
        return int.from_bytes(np.packbits(rows, bitorder="little").tobytes(), "little")


def distances(start: Mask, free: Mask, limit: int = UNREACHED) -> Grid:
    """Steps from the nearest start tile, by a flood fill over the free ones."""
    steps = np.where(start, 0, UNREACHED)
    front, step = start, 0
    while step < limit and front.any():
        step += 1
        beside = np.zeros_like(front)
        beside[1:] |= front[:-1]
        beside[:-1] |= front[1:]
        beside[:, 1:] |= front[:, :-1]
        beside[:, :-1] |= front[:, 1:]
        front = beside & free & (steps == UNREACHED)
        steps[front] = step
    return steps


@functools.lru_cache(maxsize=8)
def floor_of(board: Board) -> Mask:
    floor = np.ones((board.height, board.width), dtype=np.bool_)
    for x, y in board.walls:
        floor[y, x] = False
    return floor


@functools.lru_cache(maxsize=32)
def sight_of(board: Board, reach: int) -> Mask:
    """[y, x] is the mask of tiles in range and in sight from there."""
    floor = floor_of(board)
    padded = np.pad(floor, reach)
    sight = np.zeros(floor.shape * 2, dtype=np.bool_)
    for dx, dy in itertools.product(range(-reach, reach + 1), repeat=2):
        if 0 < abs(dx) + abs(dy) <= reach:
            clear = floor.copy()
            for x, y in _line(dx, dy):
                clear &= padded[reach + y :, reach + x :][: board.height, : board.width]
            ys, xs = np.nonzero(clear)
            sight[ys, xs, ys + dy, xs + dx] = True
    return sight


@functools.cache
def _line(dx: int, dy: int) -> set[Tile]:
    """The tiles under a line from (0, 0), sampled once between every two edges it could cross."""
    samples = 2 * max(1, abs(dx)) * max(1, abs(dy))
    along = [(i + 0.5) / samples for i in range(samples)]
    return {(round(t * dx), round(t * dy)) for t in along}
