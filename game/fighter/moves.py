"""The moves, read from `assets/moves.toml`."""

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.fighter import feel
from game.store import ASSETS, FileError
from game.store.reading import read_toml

Ticks = Annotated[int, Meta(ge=0, le=120)]
Offset = Annotated[float, Meta(ge=-5, le=5)]
Size = Annotated[float, Meta(gt=0, le=10)]
Speed = Annotated[float, Meta(ge=-60, le=60)]
Name = Annotated[str, Meta(min_length=1, max_length=20)]
Phase = Literal["startup", "active", "recovery"]

JUMP_CANCEL = "jump"  # in `on_hit`, beside the names of moves
THRUST_LEAD = 3  # a move's thrust begins this many ticks before its hitbox


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    """A hitbox: its centre, forward and up from between the feet, and its size."""

    x: Offset
    y: Offset
    width: Size
    height: Size


class Flight(Struct, frozen=True, forbid_unknown_fields=True):
    """How fast a shot flies, and for how long."""

    speed: Annotated[float, Meta(gt=0, le=30)]
    ticks: Annotated[int, Meta(ge=1, le=600)]


class FighterMove(Struct, frozen=True, forbid_unknown_fields=True):
    """An attack or the parry: what starts it, its timing in ticks, and what its hit does."""

    name: Name
    button: Literal["light", "heavy", "shot", "parry"]
    startup: Annotated[int, Meta(ge=1, le=120)]
    active: Annotated[int, Meta(ge=1, le=120)]
    recovery: Ticks
    use: str = ""
    answer: str = ""
    aim: Literal["any", "up", "down"] = "any"
    where: Literal["ground", "air", "any"] = "ground"
    follows: Name | None = None  # the move before this one in a chain
    on_hit: tuple[Name, ...] = ()  # what may cut this move short once it has hit
    hitbox: Box | None = None
    shot: Flight | None = None  # the hitbox flies off instead of staying with the body
    thrust: tuple[Speed, Speed] | None = None
    landing: Ticks = 0  # the recovery that is left when an aerial touches down
    height: Size = feel.HEIGHT  # of the hurtbox
    damage: Annotated[int, Meta(ge=0, le=feel.HEALTH)] = 0
    hitstun: Ticks = 0
    knockback: Annotated[float, Meta(ge=0, le=60)] = 0
    angle: Annotated[float, Meta(ge=-90, le=90)] = 0
    unparryable: bool = False
    tumbles: bool = False  # its victim must tech, or be knocked down
    hits_downed: bool = False  # every other move passes over someone who is knocked down

    @property
    def ticks(self) -> int:
        return self.startup + self.active + self.recovery

    @property
    def is_attack(self) -> bool:
        return self.button != "parry"

    def jumps_into(self, then: "FighterMove") -> bool:
        """Say whether a combo goes on from this move to that one by a jump."""
        return JUMP_CANCEL in self.on_hit and self.where == "ground" and then.where == "air"

    def phase(self, tick: int) -> Phase:
        if tick < self.startup:
            return "startup"
        return "active" if tick < self.startup + self.active else "recovery"


Combo = tuple[FighterMove, ...]


class _MoveFile(Struct, forbid_unknown_fields=True):
    move: Annotated[list[FighterMove], Meta(min_length=1, max_length=100)]


class MoveSet:
    """All the moves, looked up by name or by the press that starts them."""

    def __init__(self, moves: list[FighterMove]) -> None:
        self.by_name = {move.name: move for move in moves}
        # The most particular move wins: an aimed one, then a chain's next link, then the plain one.
        self._by_priority = sorted(moves, key=lambda move: (move.aim == "any", not move.follows))
        self._picked: dict[tuple[str, int, bool, str | None], FighterMove | None] = {}

    def pick(
        self, button: str, y: int, grounded: bool, during: FighterMove | None
    ) -> FighterMove | None:
        """Return the move that a press asks for."""
        press = button, y, grounded, during.name if during else None
        if press not in self._picked:
            self._picked[press] = self._find(*press)
        return self._picked[press]

    def combos(self, move: FighterMove, most: int) -> Iterator[Combo]:
        """Yield the move alone, and with everything that may follow it, up to so many moves."""
        yield (move,)
        if most <= 1:
            return
        for then in self.by_name.values():
            chased = move.jumps_into(then) and then.aim == "any" and then.button == "light"
            if then.follows == move.name or then.name in move.on_hit or chased:
                yield from ((move, *rest) for rest in self.combos(then, most - 1))

    def _find(self, button: str, y: int, grounded: bool, during: str | None) -> FighterMove | None:
        aims = ("any", "up" if y > 0 else "down" if y < 0 else "any")
        places = ("any", "ground" if grounded else "air")
        chains = (None, during)
        for move in self._by_priority:
            fits = move.aim in aims and move.where in places and move.follows in chains
            if move.button == button and fits:
                return move
        return None


def read_moves(path: Path) -> MoveSet:
    moves = read_toml(path, _MoveFile).move
    names = [_plain(move.name) for move in moves]
    for move in moves:
        move_name = _plain(move.name)
        if names.count(move_name) > 1:
            raise FileError(path, f"two moves are named {move_name}")
        if move.is_attack != (move.hitbox is not None):
            raise FileError(path, f"{move_name}: every attack needs a `hitbox`; a parry has none")
        if move.follows and _plain(move.follows) not in names:
            raise FileError(path, f"{move_name}: `follows` names no move: {move.follows}")
        for name in move.on_hit:
            if _plain(name) not in (*names, JUMP_CANCEL):
                raise FileError(path, f"{move_name}: `on_hit` names no move: {name}")
    return MoveSet([_with_plain_names(move) for move in moves])


@functools.cache
def shipped_moves() -> MoveSet:
    return read_moves(ASSETS / "moves.toml")


def move_named(name: str | None) -> FighterMove | None:
    """Return the shipped move of this name, or None: an old recording may name a removed one."""
    return shipped_moves().by_name.get(name or "")


def _plain(name: str) -> str:
    return " ".join(name.lower().split())


def _with_plain_names(move: FighterMove) -> FighterMove:
    return replace(
        move,
        name=_plain(move.name),
        follows=move.follows and _plain(move.follows),
        on_hit=tuple(map(_plain, move.on_hit)),
    )
