"""Takes: recordings of one player, packed for the ghost file, and read back end to end."""

import functools
import itertools
import zlib
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Annotated, Literal, NamedTuple

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.fighter import TICKS_PER_SECOND, FightView, InputFrame, Name, Stage
from game.ghost.recording.attention import attended_ticks
from game.ghost.recording.recording import COLUMNS, Recorder, Recording, Rows

MAX_HOURS = 4
MAX_TICKS = MAX_HOURS * 3600 * TICKS_PER_SECOND  # of one file
BLOCK_TICKS = 3600  # each block is packed alone, so a growing take repacks only its last
FIRST_COLUMNS = 56  # those of format version 1; later ones are added at the end

Source = Literal["person", "script", "ghost"]
Label = Annotated[str, Meta(max_length=255)]
Id = Annotated[str, Meta(pattern="^[0-9a-f]{0,16}$")]


class Take(Struct, frozen=True, forbid_unknown_fields=True):
    """One recording of a player, packed for their ghost's file."""

    source: Source  # who was at the controls
    partner: Label  # only for showing
    date: Label  # empty unless a person played, so that a seed gives the same file
    stage: Stage
    moves: Annotated[tuple[Name, ...], Meta(max_length=255)]
    ticks: Annotated[int, Meta(ge=1, le=MAX_TICKS)]
    checksum: int  # finds damage without the cost of unpacking
    blocks: Annotated[tuple[bytes, ...], Meta(max_length=MAX_TICKS // BLOCK_TICKS)]
    id: Id = ""  # unique in its ghost, and the same however it grows or moves
    partner_who: Label = ""  # such as `bot:zoner`, if the partner can be called up again
    columns: Annotated[int, Meta(ge=FIRST_COLUMNS, le=len(COLUMNS))] = FIRST_COLUMNS

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def intact(self) -> bool:
        return self.checksum == checksum_of(self.ticks, self.blocks)

    @classmethod
    def pack(
        cls,
        recording: Recording,
        source: Source,
        partner: str = "",
        date: str = "",
        begun: "Take | None" = None,
        partner_who: str = "",
    ) -> "Take":
        """Pack a recording. `begun` is the same one as it was packed earlier, when shorter."""
        ticks = len(recording)
        blocks = begun.blocks[: begun.ticks // BLOCK_TICKS] if begun else ()
        starts = range(len(blocks) * BLOCK_TICKS, ticks, BLOCK_TICKS)
        blocks += tuple(_deflate(recording.rows[start : start + BLOCK_TICKS]) for start in starts)
        checksum = checksum_of(ticks, blocks)
        return cls(
            source, partner[:255], date, recording.stage, recording.moves, ticks, checksum, blocks,
            begun.id if begun else free_id(checksum), partner_who[:255], len(COLUMNS),
        )  # fmt: skip

    def apart_from(self, taken: Container[str]) -> "Take":
        """Return this take with an id that is not among these."""
        return replace(self, id=free_id(self.checksum, taken))

    def unpack(self) -> Recording:
        """Return the recording, or raise ValueError if it is damaged."""
        columns = np.concatenate([part.rows.T for part in self.parts()], axis=1)
        return Recording(self.stage, self.moves, columns.T)

    def parts(self) -> Iterator[Recording]:
        """Yield the recording a block at a time, each one checked."""
        starts = range(0, self.ticks, BLOCK_TICKS)
        if len(starts) != len(self.blocks):
            raise ValueError(f"the record does not hold the {self.ticks} ticks that it declares")
        for start, block in zip(starts, self.blocks, strict=True):
            rows = _inflate(block, min(BLOCK_TICKS, self.ticks - start), self.columns)
            part = Recording(self.stage, self.moves, rows)
            part.check()
            yield part


class DamagedTake(NamedTuple):
    """A take that cannot be read. It stays in the file until someone mends or drops it."""

    id: str
    cause: str
    text: bytes  # its JSON


def free_id(number: int, taken: Container[str] = ()) -> str:
    """Make an id from a number, and not by chance, so that a seed gives the same file."""
    while (candidate := f"{number % 2**32:08x}") in taken:
        number += 1
    return candidate


def checksum_of(ticks: int, blocks: Iterable[bytes]) -> int:
    checksum = ticks
    for block in blocks:
        checksum = zlib.crc32(block, checksum)
    return checksum


def _deflate(rows: Rows) -> bytes:
    # A column changes little from tick to tick, so its differences compress well.
    steps = np.diff(rows, axis=0, prepend=np.int16(0))
    return zlib.compress(steps.T.astype("<i2").tobytes())


def _inflate(block: bytes, ticks: int, columns: int) -> Rows:
    """Columns that are newer than the take hold zeros."""
    size = ticks * columns * 2
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(block, size + 1)  # never more than it declared
    except zlib.error as error:
        raise ValueError(f"the record is corrupted ({error})") from None
    if len(data) != size or not inflater.eof:
        raise ValueError(f"a block does not hold the {ticks} ticks that it should")
    steps = np.frombuffer(data.ljust(ticks * len(COLUMNS) * 2, b"\0"), "<i2").reshape(
        len(COLUMNS), ticks
    )
    return steps.cumsum(axis=1, dtype=np.int16).T


class History:
    """A ghost's takes and its live play, laid end to end and counted in ticks."""

    def __init__(self, takes: Sequence[Take] = ()) -> None:
        self._takes = takes
        self._unpacked = functools.cache(Take.unpack)  # only the takes that `latest` reaches
        self._live: list[Recorder] = []  # one for each change of stage

    def __iter__(self) -> Iterator[Recording]:
        yield from (take.unpack() for take in self._takes)
        yield from (recorder.recording() for recorder in self._live)

    def blocks(self) -> Iterator[Recording]:
        """Yield everything up to now, in pieces that are each quick to unpack."""
        live = [recorder.recording() for recorder in self._live]
        return itertools.chain((part for take in self._takes for part in take.parts()), live)

    def latest(self, ticks: int) -> tuple[int, list[Recording]]:
        """Return the tick on which this much of the latest play starts, and its recordings."""
        recordings = [recorder.recording() for recorder in self._live]
        played = sum(map(attended_ticks, recordings))
        older = list(self._takes)
        while older and played < ticks:
            recordings.insert(0, self._unpacked(older.pop()))
            played += attended_ticks(recordings[0])
        return sum(take.ticks for take in older), recordings

    def record(self, view: FightView, frame: InputFrame) -> None:
        if not self._live or self._live[-1].stage != view.stage:
            self._live.append(Recorder(view.stage))
        self._live[-1].record(view, frame)

    def clip(self, tick: int, before: int, after: int) -> Recording:
        """Return the play around a tick, as far as its take goes."""
        for take in self._takes:
            if tick < take.ticks:
                return self._unpacked(take).clip(range(max(0, tick - before), tick + after + 1))
            tick -= take.ticks
        for recorder in self._live:
            if tick < len(recorder):
                return recorder.recording(max(0, tick - before), tick + after + 1)
            tick -= len(recorder)
        raise IndexError("past the end of the history")
