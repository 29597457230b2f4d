"""What the rules report after a command, in the order it happened. Units are given by id."""

from typing import TypeAlias

from msgspec import Struct

from game.tactics.board import Team, Tile
from game.tactics.view import Arena


class Moved(Struct, frozen=True):
    """A walk that draws a reaction shot is reported in two parts, with the `Hit` between them."""

    unit: int
    path: tuple[Tile, ...]  # begins with the tile that it left


class Hit(Struct, frozen=True):
    attacker: int | None  # None for the closing arena
    target: int
    damage: int  # health lost
    absorbed: int  # barrier lost
    reaction: bool = False


class Died(Struct, frozen=True):
    unit: int


class Watching(Struct, frozen=True):
    unit: int


class Guarding(Struct, frozen=True):
    unit: int
    restored: int


class TurnStarted(Struct, frozen=True):
    unit: int


class RoundStarted(Struct, frozen=True):
    round: int


class ArenaClosed(Struct, frozen=True):
    arena: Arena


class BattleEnded(Struct, frozen=True):
    winner: Team | None  # None for a draw


Event: TypeAlias = (
    Moved
    | Hit
    | Died
    | Watching
    | Guarding
    | TurnStarted
    | RoundStarted
    | ArenaClosed
    | BattleEnded
)
