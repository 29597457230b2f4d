"""What a squad can tell the active unit to do, and the events that the rules report in return."""

import operator
from typing import TypeAlias

from msgspec import Struct

from game.tactics.board import Team, Tile
from game.tactics.view import Arena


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


class Event(Struct, frozen=True):
    """Events come in the order that they happened, and give units by id."""


class Moved(Event, frozen=True):
    """A walk that draws a reaction shot is reported in two parts, with the `Hit` between them."""

    unit: int
    path: tuple[Tile, ...]  # begins with the tile that it left


class Hit(Event, frozen=True):
    """A unit lost health or barrier to a blow, a reaction shot or the arena."""

    attacker: int | None  # None for the closing arena
    target: int
    damage: int  # health lost
    absorbed: int  # barrier lost
    reaction: bool = False


class Died(Event, frozen=True):
    """A unit lost the last of its health."""

    unit: int


class Watching(Event, frozen=True):
    """A unit went on overwatch."""

    unit: int


class Guarding(Event, frozen=True):
    """A unit began to guard, which restored this much of its barrier."""

    unit: int
    restored: int


class TurnStarted(Event, frozen=True):
    """The turn passed to this unit."""

    unit: int


class RoundStarted(Event, frozen=True):
    """The round with this number began."""

    round: int


class ArenaClosed(Event, frozen=True):
    """The safe part of the board shrank to this arena."""

    arena: Arena


class BattleEnded(Event, frozen=True):
    """The battle was won or drawn."""

    winner: Team | None  # None for a draw
