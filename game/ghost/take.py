"""A take: one recording of one player, packed for the ghost file."""

import zlib
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.moves import Name
from game.fighter.stage import Stage
from game.ghost.footage import COLUMNS, Footage

MAX_HOURS = 4
MAX_TICKS = MAX_HOURS * 3600 * TICKS_PER_SECOND  # of a whole ghost

Source = Literal["person", "script", "ghost"]
Label = Annotated[str, Meta(max_length=255)]


class Take(Struct, frozen=True, forbid_unknown_fields=True):
    source: Source  # who was at the controls
    partner: Label
    date: Label  # empty unless a person played, so that a seed gives the same file
    stage: Stage
    moves: Annotated[tuple[Name, ...], Meta(max_length=255)]
    ticks: Annotated[int, Meta(ge=1, le=MAX_TICKS)]
    record: bytes

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @classmethod
    def pack(cls, footage: Footage, source: Source, partner: str = "", date: str = "") -> "Take":
        # A column changes little from tick to tick, so its differences compress well.
        steps = np.diff(footage.rows, axis=0, prepend=np.int16(0))
        record = zlib.compress(steps.T.astype("<i2").tobytes())
        return cls(source, partner[:255], date, footage.stage, footage.moves, len(footage), record)

    def unpack(self) -> Footage:
        """Raises ValueError if the record is damaged."""
        size = self.ticks * len(COLUMNS) * 2
        inflater = zlib.decompressobj()
        try:
            data = inflater.decompress(self.record, size + 1)  # never more than it declared
        except zlib.error as error:
            raise ValueError(f"the record is corrupted ({error})") from None
        if len(data) != size or not inflater.eof:
            raise ValueError(f"the record does not hold the {self.ticks} ticks that it declares")
        steps = np.frombuffer(data, "<i2").reshape(len(COLUMNS), self.ticks)
        footage = Footage(self.stage, self.moves, steps.cumsum(axis=1, dtype=np.int16).T)
        footage.check()
        return footage
