"""The shape of one unit's damage map. Most units keep theirs from one turn to the next."""

import functools

from game.tactics.board import Board, Region
from game.tactics.units import Unit


class Footprint:
    """Nested regions, from the smallest: the less a unit walks, the more often it can attack."""

    __slots__ = ("_contours", "blockers", "extent", "kind", "points", "sight", "stands", "tile")

    def __init__(self, board: Board, unit: Unit, occupied: Region) -> None:
        kind, points = unit.kind, unit.points
        within = board.walk(board.bit[unit.tile], points - kind.cost, occupied)
        self.sight = board.sight[kind.range]
        self.stands: list[tuple[Region, int]] = []  # where it can stand, and the damage from there
        for attacks in range(points // kind.cost, 0, -1):
            self.stands.append((within[points - attacks * kind.cost], attacks * kind.damage))
        self._contours: list[tuple[Region, int]] | None = None

        # What the shape depends on: the unit, and whoever stands on or next to its ways.
        self.kind, self.tile, self.points = kind, unit.tile, points
        self.extent = board.around(within[-2]) if len(within) > 1 else 0
        self.blockers = occupied & self.extent

    def contours(self) -> list[tuple[Region, int]]:
        """The tiles that it can hit, and the damage. Reading a single tile does not need these."""
        if self._contours is None:
            self._contours = [(self.sight.cover(stand), damage) for stand, damage in self.stands]
        return self._contours


@functools.lru_cache(maxsize=4)
def latest_footprints(board: Board) -> dict[int, Footprint]:
    """By unit id. Whoever takes one checks that it still fits."""
    return {}
