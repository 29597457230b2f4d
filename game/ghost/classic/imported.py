"""A table from the original game, Vapor Trails, looked up the way that game keyed it."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from game.fighter.inputs import ALL_BUTTONS
from game.fighter.view import FightView
from game.ghost.classic.snapshot import offsets, snapshot

MAX_ROWS = 30_000
# Bits 17 to 24 hash that game's animation names, and those above 25 were experiments.
SHARED_BITS = (1 << 17) - 1 | 1 << 25
NEXT_X, NEXT_Y = 0b11 << 6, 0b11 << 8

Sign = Annotated[int, Meta(ge=-1, le=1)]


class Row(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    state: Annotated[int, Meta(ge=0, le=SHARED_BITS)]
    toward: Sign
    y: Sign
    buttons: Annotated[int, Meta(ge=0, le=int(ALL_BUTTONS))]
    weight: Annotated[float, Meta(gt=0, le=MAX_ROWS)]


ImportedRows = Annotated[tuple[Row, ...], Meta(max_length=MAX_ROWS)]


def imported_key(rows: ImportedRows) -> Callable[[FightView], int]:
    """Where a file has a fourth projected range, it means to the right, or higher up."""
    right, up = (any(row.state & field == field for row in rows) for field in (NEXT_X, NEXT_Y))

    def key(view: FightView) -> int:
        _, _, dx, dy = offsets(view)
        fourth = NEXT_X * (right and dx > 0) | NEXT_Y * (up and dy > 0)
        return snapshot(view) & SHARED_BITS | fourth

    return key
