"""Tiles, walls and line of sight.

A set of tiles is one Python int with a bit for each tile, so a whole region takes a step with four
shifts and two regions meet with one `&`. Each row ends in a spare bit that is never floor, which
stops a shift from wrapping into the next row.
"""

import functools
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import TypeAlias

Tile: TypeAlias = tuple[int, int]  # (x, y), from the top left
Region: TypeAlias = int


class Team(IntEnum):
    """One of a battle's two sides."""

    BLUE = 0
    RED = 1

    @property
    def other(self) -> "Team":
        return _TEAMS[1 - self]


_TEAMS = tuple(Team)


class Board:
    """Read it, never change it: battles share their boards."""

    def __init__(
        self,
        name: str,
        width: int,
        height: int,
        walls: frozenset[Tile],
        starts: tuple[tuple[Tile, ...], tuple[Tile, ...]],
    ) -> None:
        self.name = name
        self.width = width
        self.height = height
        self.walls = walls
        self.marked_starts = starts  # with any that an edit has put a wall on
        self.starts = tuple(tuple(sorted(set(own) - walls)) for own in starts)  # by team
        self.stride = width + 1
        self.bit = dict(_bits(width, height))  # each floor tile as a region of its own
        for wall in walls:
            del self.bit[wall]
        self.floor: Region = sum(self.bit.values())
        self.sight = Sights(self)  # [range][tile]: the region that a weapon covers from the tile

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._drawing() == other._drawing()

    def __hash__(self) -> int:
        return hash(self.walls)

    def __reduce__(self) -> tuple[object, ...]:
        """Leave out the lines of sight, which a copy works out for itself."""
        return Board, (self.name, self.width, self.height, self.walls, self.marked_starts)

    def _drawing(self) -> tuple[object, ...]:
        return self.width, self.height, self.walls, self.starts

    def region(self, tiles: Iterable[Tile]) -> Region:
        return sum({self.bit[tile] for tile in tiles})

    def tiles(self, region: Region) -> Iterator[Tile]:
        while region:
            yield self.pick(region, Team.BLUE)
            region &= region - 1

    def pick(self, region: Region, team: Team) -> Tile:
        """Return one tile of a region.

        The teams pick from opposite ends, so that ties favour neither.
        """
        y, x = divmod((region if team else region & -region).bit_length() - 1, self.stride)
        return x, y

    def around(self, region: Region) -> Region:
        """Return the floor that is one step from any tile of the region."""
        stride = self.stride
        return (region << 1 | region >> 1 | region << stride | region >> stride) & self.floor

    def walk(self, start: Region, steps: int, blocked: Region = 0) -> list[Region]:
        """Item n is everywhere that n steps or fewer can lead."""
        stride = self.stride
        free = self.floor & ~blocked
        within = [start]
        for _ in range(steps):
            start |= (start << 1 | start >> 1 | start << stride | start >> stride) & free
            within.append(start)
        return within

    def path(self, start: Tile, goal: Tile, steps: int, blocked: Region, team: Team) -> list[Tile]:
        """Return a shortest path with both of its ends, or [] if it would take more steps."""
        stride = self.stride
        free = self.floor & ~blocked
        here = self.bit[goal]
        nearer: list[Region] = []
        region = self.bit[start]
        while not region & here:
            if len(nearer) == steps:
                return []
            nearer.append(region)
            region |= (region << 1 | region >> 1 | region << stride | region >> stride) & free
        path = [goal]
        for region in reversed(nearer):
            region &= here << 1 | here >> 1 | here << stride | here >> stride
            path.append(self.pick(region, team))
            here = self.bit[path[-1]]
        return path[::-1]

    def waves(self, start: Region) -> Iterator[Region]:
        """Like `walk`, but on and on until the region can grow no more."""
        stride = self.stride
        floor = self.floor
        before = 0
        while start != before:
            yield start
            before = start
            start |= (start << 1 | start >> 1 | start << stride | start >> stride) & floor

    def first_met(self, start: Region, goal: Region) -> Region:
        """Return the part of the goal that waves from the start reach first, if they ever do."""
        stride = self.stride
        floor = self.floor
        before = 0
        while not start & goal and start != before:
            before = start
            start |= (start << 1 | start >> 1 | start << stride | start >> stride) & floor
        return start & goal

    def connected(self, tile: Tile) -> Region:
        return max(self.waves(self.bit[tile]))


class Sight(dict[Tile, Region]):
    """What one range covers from each tile, worked out when first asked for.

    Walls block sight and units do not. If A sees B, then B sees A.
    """

    def __init__(self, board: Board, reach: int) -> None:
        self._bit = board.bit
        # For each direction: its shift, and the tiles from which that line meets no wall.
        self._lines: list[tuple[int, Region]] = []
        for dx, dy in _half_diamond(reach):
            if abs(dx) < board.width:
                clear = board.floor
                for x, y in _crossed(dx, dy):
                    shift = y * board.stride + x
                    clear &= board.floor >> shift if shift > 0 else board.floor << -shift
                self._lines.append((dy * board.stride + dx, clear))

    def __missing__(self, tile: Tile) -> Region:
        self[tile] = seen = self.cover(self._bit[tile])
        return seen

    def cover(self, region: Region) -> Region:
        """Everything in range and in sight of any tile of the region."""
        seen = 0
        for shift, clear in self._lines:
            seen |= (region & clear) << shift | (region >> shift) & clear
        return seen


class Sights(dict[int, Sight]):
    """A board's lines of sight by range, each worked out when it is first needed."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def __missing__(self, reach: int) -> Sight:
        self[reach] = sight = Sight(self._board, reach)
        return sight


@functools.lru_cache(maxsize=8)
def _bits(width: int, height: int) -> dict[Tile, Region]:
    return {(x, y): 1 << (y * (width + 1) + x) for y in range(height) for x in range(width)}


def _half_diamond(reach: int) -> Iterator[Tile]:
    """Return the offsets within `reach` steps, leaving out the opposite of each."""
    for dy in range(reach + 1):
        for dx in range(dy - reach if dy else 1, reach - dy + 1):
            yield dx, dy


@functools.cache
def _crossed(dx: int, dy: int) -> list[Tile]:
    """Return the tiles that a line between two centres passes through.

    Grazing a corner does not count.
    """
    box = [(x, y) for y in range(dy + 1) for x in range(min(dx, 0), max(dx, 0) + 1)]
    return [(x, y) for x, y in box if 2 * abs(x * dy - y * dx) < abs(dx) + dy]
