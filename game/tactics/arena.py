"""The part of the board where it is safe to end a turn. It closes in, so that battles end."""

from msgspec import Struct

from game.tactics.board import Board, Region, Tile

CLOSES_IN_ROUND = 5  # and by one more tile from each side in every round after it
SMALLEST = 4  # tiles across
BURN_PERCENT = 25  # of a unit's full health, for each turn that it ends outside


class Arena(Struct, frozen=True):
    """The edges are the last tiles inside."""

    left: int
    top: int
    right: int
    bottom: int
    region: Region

    def __contains__(self, tile: Tile) -> bool:
        return self.left <= tile[0] <= self.right and self.top <= tile[1] <= self.bottom


def arena_in_round(board: Board, number: int) -> Arena:
    closed = max(0, number - CLOSES_IN_ROUND + 1)
    left = min(closed, max(0, (board.width - SMALLEST) // 2))
    top = min(closed, max(0, (board.height - SMALLEST) // 2))
    right, bottom = board.width - 1 - left, board.height - 1 - top
    row = (1 << right + 1) - (1 << left)
    inside = sum(row << y * board.stride for y in range(top, bottom + 1))
    return Arena(left, top, right, bottom, inside & board.floor)
