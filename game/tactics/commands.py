"""Everything that a squad can tell the active unit to do."""

import operator
from typing import TypeAlias

from msgspec import Struct

from game.tactics.board import Tile


class Move(Struct, frozen=True):
    """Walk to a tile by a shortest path, for one action point a step."""

    to: Tile


class Attack(Struct, frozen=True):
    """Hit the enemy with this id once."""

    target: int


class Overwatch(Struct, frozen=True):
    """End the turn, and shoot the first enemy that steps within range before the next."""


class Guard(Struct, frozen=True):
    """End the turn beside an ally, restore the unit's barrier, and shield a ward next to it."""


class EndTurn(Struct, frozen=True):
    """End the turn, and carry some unspent action points into the next."""


Command: TypeAlias = Move | Attack | Overwatch | Guard | EndTurn


class IllegalCommandError(ValueError):
    """The rules refused a command, and nothing changed. The message is the reason."""


def as_command(answer: object) -> Command:
    """Check an answer from code that is not ours. Lists and numpy's integers are welcome."""
    try:
        if isinstance(answer, Move):
            x, y = answer.to
            return Move((operator.index(x), operator.index(y)))
        if isinstance(answer, Attack):
            return Attack(operator.index(answer.target))
    except (TypeError, ValueError):
        raise ValueError("Move takes a tile as (x, y), and Attack takes a unit's id") from None
    if isinstance(answer, Overwatch | Guard | EndTurn):
        return answer
    raise ValueError("expected Move(tile), Attack(id), Overwatch(), Guard() or EndTurn()")
