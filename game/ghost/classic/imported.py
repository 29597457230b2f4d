"""A table from the original game, Vapor Trails, looked up the way that game keyed it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.fighter.inputs import ALL_BUTTONS, Button
from game.fighter.view import FightView
from game.ghost.classic.snapshot import offsets, snapshot
from game.ghost.classic.table import Input, Table
from game.ghost.classic.tweaks import ARTICLE, Tweaks

MAX_ROWS = 30_000
# Bits 17 to 24 hash that game's animation names, and those above 25 were experiments.
SHARED_BITS = (1 << 17) - 1 | 1 << 25
PROJECTED_X, PROJECTED_Y = 0b11 << 6, 0b11 << 8

Sign = Annotated[int, Meta(ge=-1, le=1)]


class Row(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    state: Annotated[int, Meta(ge=0, le=SHARED_BITS)]
    toward: Sign
    y: Sign
    buttons: Annotated[int, Meta(ge=0, le=int(ALL_BUTTONS))]
    weight: Annotated[float, Meta(gt=0, le=MAX_ROWS)]


ImportedRows = Annotated[tuple[Row, ...], Meta(max_length=MAX_ROWS)]


class ImportedTable(Table):
    """Its attacks came stretched and its keys are fixed: of the tweaks, attack-toward is left."""

    def __init__(self, rows: ImportedRows, tweaks: Tweaks = ARTICLE) -> None:
        super().__init__(tweaks)
        for row in rows:
            self.add(row.state, Input(row.toward, row.y, Button(row.buttons)), row.weight)
        self._uses_fourth_range = {
            field: any(state & field == field for state in self.groups)
            for field in (PROJECTED_X, PROJECTED_Y)
        }

    def key(self, view: FightView) -> int:
        """Where a file has a fourth projected range, it means to the right, or higher up."""
        state = snapshot(view) & SHARED_BITS
        _, _, projected_dx, projected_dy = offsets(view)
        for field, offset in ((PROJECTED_X, projected_dx), (PROJECTED_Y, projected_dy)):
            if offset > 0 and self._uses_fourth_range[field]:
                state |= field
        return state
