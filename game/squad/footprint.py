"""The shape of one unit's damage map. Most units keep theirs from one turn to the next."""

import functools

from game.tactics.board import Board, Region, Tile
from game.tactics.units import Unit

Weapon = tuple[int, int, int]  # cost, damage, range


class Footprint:
    """Nested regions, from the smallest: the less a unit walks, the more often it can attack."""

    __slots__ = ("_contours", "sight", "stands")

    def __init__(
        self, board: Board, tile: Tile, points: int, weapon: Weapon, blocked: Region
    ) -> None:
        cost, damage, reach = weapon
        within = board.walk(board.bit[tile], points - cost, blocked)
        self.sight = board.sight[reach]
        # (where it can stand, the damage that it can deal from there)
        self.stands = [
            (within[points - n * cost], n * damage) for n in range(points // cost, 0, -1)
        ]
        self._contours: list[tuple[Region, int]] | None = None

    def contours(self) -> list[tuple[Region, int]]:
        """(the tiles that it can hit, the damage). Reading a single tile does not need these."""
        if self._contours is None:
            self._contours = [(self.sight.cover(stand), damage) for stand, damage in self.stands]
        return self._contours


_remembered = functools.lru_cache(maxsize=512)(Footprint)


def footprint(board: Board, unit: Unit, occupied: Region) -> Footprint:
    """Units too far away to be in the way are left out of the key, so their moves cost nothing."""
    kind, tile = unit.kind, unit.tile
    in_the_way = occupied & _diamond(board.stride, tile, max(0, unit.points - kind.cost))
    return _remembered(board, tile, unit.points, (kind.cost, kind.damage, kind.range), in_the_way)


@functools.lru_cache(maxsize=16_384)
def _diamond(stride: int, tile: Tile, steps: int) -> Region:
    """The tiles within so many steps on an empty board."""
    x, y = tile
    region = 0
    for row in range(max(0, y - steps), y + steps + 1):
        half = steps - abs(row - y)
        left, right = max(0, x - half), min(stride - 1, x + half + 1)
        region |= ((1 << right) - (1 << left)) << row * stride
    return region
