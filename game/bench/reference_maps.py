"""A battle's maps as the plain arrays of `game.ai.influence`, each built at most once a turn.

The tests hold `fast_maps.py` to these, and `bench tactics` races the two.
"""

import functools

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.influence import (
    IntMap,
    Mask,
    damage_map,
    distances,
    influence_map,
    movement_map,
    sight_lines,
)
from game.squad.maps import Maps, life_percent
from game.tactics.board import Board, Region, Team, Tile
from game.tactics.units import Unit
from game.tactics.view import BattleView


class PlainMaps(Maps):
    def __init__(self, view: BattleView) -> None:
        self.view = view
        self.board = view.board
        self.teams = view.living(Team.BLUE), view.living(Team.RED)
        self._floor = floor_of(view.board)
        self._free = self._floor & ~self._mask(view.occupied)
        self._movement: dict[int, IntMap] = {}
        self._damage: dict[int, IntMap] = {}

    def _movement_map(self, unit: Unit) -> IntMap:
        if unit.id not in self._movement:
            self._movement[unit.id] = movement_map(self._free, unit.tile, unit.points)
        return self._movement[unit.id]

    def _damage_map(self, unit: Unit) -> IntMap:
        if unit.id not in self._damage:
            kind, movement = unit.kind, self._movement_map(unit)
            sight = sight_of(self.board, kind.range)
            self._damage[unit.id] = damage_map(movement, sight, kind.cost, kind.damage)
        return self._damage[unit.id]

    def _influence_map(self, team: Team, without: Unit | None = None) -> NDArray[np.float64]:
        total = np.zeros(self._floor.shape)
        for unit in self.teams[team]:
            if unit is not without:
                total += influence_map(self._damage_map(unit), life_percent(unit))
        return total

    def movement(self, unit: Unit, tile: Tile) -> int | None:
        left = int(self._movement_map(unit)[tile[::-1]])
        return left if left >= 0 else None

    def damage(self, unit: Unit, tile: Tile) -> int:
        return int(self._damage_map(unit)[tile[::-1]])

    def influence(self, team: Team, tile: Tile, without: Unit | None = None) -> float:
        return float(self._influence_map(team, without)[tile[::-1]])

    def steps(self, unit: Unit) -> list[Region]:
        left = self._movement_map(unit)
        return [self._region(left >= unit.points - n) for n in range(unit.points + 1)]

    def attack_range(self, unit: Unit, leaving: Region = 0) -> Region:
        if leaving:
            view = replace(self.view, occupied=self.view.occupied ^ leaving)
            return PlainMaps(view).attack_range(unit)
        return self._region(self._damage_map(unit) > 0)

    def safest(self, region: Region, enemy: Team) -> Region:
        return self._lowest(region, self._influence_map(enemy))

    def nearest(self, region: Region, goal: Region) -> Region:
        return self._lowest(region, distances(self._mask(goal), self._floor))

    def farthest(self, region: Region, goal: Region) -> Region:
        return self._lowest(region, -distances(self._mask(goal), self._floor))

    def _lowest(self, region: Region, values: IntMap | NDArray[np.float64]) -> Region:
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


@functools.lru_cache(maxsize=8)
def floor_of(board: Board) -> Mask:
    floor = np.ones((board.height, board.width), dtype=np.bool_)
    for x, y in board.walls:
        floor[y, x] = False
    return floor


@functools.lru_cache(maxsize=32)
def sight_of(board: Board, reach: int) -> Mask:
    return sight_lines(floor_of(board), reach)
