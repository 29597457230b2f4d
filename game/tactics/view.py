"""The whole state of a battle. It is immutable, so keeping a view is all it takes to undo."""

import functools
import math
from enum import StrEnum

from msgspec import Struct

from game.tactics.board import Board, Region, Team, Tile
from game.tactics.units import Unit

CLOSES_IN_ROUND = 5  # and by one more tile from each side in every round after it
SMALLEST = 4  # tiles across
BURN_PERCENT = 25  # of a unit's full health, for each turn that it ends outside


class Arena(Struct, frozen=True):
    """The box in which it is safe to end a turn, edges included.

    It closes in, so that battles end.
    """

    left: int
    top: int
    right: int
    bottom: int
    region: Region

    def __contains__(self, tile: Tile) -> bool:
        return self.left <= tile[0] <= self.right and self.top <= tile[1] <= self.bottom


@functools.lru_cache(maxsize=64)
def arena_in_round(board: Board, number: int) -> Arena:
    closed = max(0, number - CLOSES_IN_ROUND + 1)
    left = min(closed, max(0, (board.width - SMALLEST) // 2))
    top = min(closed, max(0, (board.height - SMALLEST) // 2))
    right, bottom = board.width - 1 - left, board.height - 1 - top
    row = (1 << right + 1) - (1 << left)
    inside = sum(row << y * board.stride for y in range(top, bottom + 1))
    return Arena(left, top, right, bottom, inside & board.floor)


class Mode(StrEnum):
    """What a team must do to win."""

    SKIRMISH = "skirmish"  # fell every enemy
    ESCORT = "escort"  # fell the enemy's ward


class BattleView(Struct, frozen=True, gc=False):
    """The whole state of a battle at one moment, as a controller is shown it."""

    board: Board
    mode: Mode
    units: tuple[Unit, ...]  # by id, the fallen included
    occupied: Region  # the tiles of the living
    arena: Arena
    active: int = 0  # the id of the unit whose turn it is
    attacked: bool = False  # whether it has attacked in this turn
    turn: int = 1
    round: int = 1
    last_attack_round: int = 0
    over: bool = False
    winner: Team | None = None

    @property
    def me(self) -> Unit:
        return self.units[self.active]

    @property
    def allies(self) -> list[Unit]:
        """The active unit's living team-mates."""
        return [unit for unit in self.living(self.me.team) if unit.id != self.active]

    @property
    def enemies(self) -> list[Unit]:
        return self.living(self.me.team.other)

    def living(self, team: Team) -> list[Unit]:
        return [unit for unit in self.units if unit.team is team and unit.health]

    def unit_at(self, tile: Tile) -> Unit | None:
        return next((unit for unit in self.units if unit.tile == tile and unit.health), None)

    def reachable(self) -> dict[Tile, int]:
        """Return where the active unit can move, and the action points that each move costs."""
        me = self.me
        board = self.board
        within = board.walk(board.bit[me.tile], me.points, self.occupied)
        return {
            tile: steps
            for steps in range(1, len(within))
            for tile in board.tiles(within[steps] & ~within[steps - 1])
        }

    def covers(self, unit: Unit, tile: Tile) -> bool:
        """Say whether the tile is in the unit's range and sight from where it stands."""
        return bool(self.board.sight[unit.kind.range][unit.tile] & self.board.bit.get(tile, 0))

    def beside_ally(self, unit: Unit, tile: Tile) -> bool:
        """Say whether the unit could guard on that tile."""
        allies = (ally for ally in self.living(unit.team) if ally.id != unit.id)
        return any(math.dist(ally.tile, tile) == 1 for ally in allies)

    def bodyguard(self, unit: Unit) -> Unit | None:
        """Return the ally that takes attacks in a ward's place, by guarding right beside it."""
        if unit.is_ward:
            bit = self.board.bit
            beside = self.board.around(bit[unit.tile])
            for ally in self.living(unit.team):
                if ally.guarding and bit[ally.tile] & beside:
                    return ally
        return None
