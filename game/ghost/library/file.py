"""The ghost file: a list of takes. Every model is built from these when a fight begins."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.ghost.classic.imported import ImportedRows
from game.ghost.library.starters import spare_starters
from game.ghost.recording.recording import Recording
from game.ghost.recording.take import MAX_HOURS, MAX_TICKS, Source, Take
from game.store.errors import FileError, SaveError
from game.store.formats import Format
from game.store.reading import MB
from game.store.writing import locked, saving, write_atomic

SUFFIX = ".ghost"
MAX_TAKES = 2000


class Ghost(Struct, frozen=True, forbid_unknown_fields=True):
    takes: Annotated[tuple[Take, ...], Meta(max_length=MAX_TAKES)] = ()
    frozen: bool = False  # nothing may change its takes
    table: ImportedRows = ()  # in place of takes, if it was imported from the original game

    @classmethod
    def of(cls, *recording: Recording, source: Source = "script") -> "Ghost":
        """A ghost that needs no file."""
        return cls(tuple(Take.pack(each, source) for each in recording if len(each)))

    @property
    def seconds(self) -> float:
        return sum(take.seconds for take in self.takes)

    @property
    def scripted(self) -> bool:
        return any(take.source == "script" for take in self.takes)

    @property
    def imported(self) -> bool:
        return bool(self.table)

    @property
    def too_long(self) -> bool:
        return sum(take.ticks for take in self.takes) > MAX_TICKS or len(self.takes) > MAX_TAKES


FORMAT = Format("ghost", 1, Ghost, limit=16 * MB)


def exists(path: Path) -> bool:
    """Where the system will not say, the read or the write that follows reports why."""
    return os.path.exists(path)  # noqa: PTH110 (pathlib raises instead)


def skim_ghost(path: Path) -> Ghost:
    """Checks all but the numbers inside the takes: enough to list a ghost or to add to it."""
    ghost = FORMAT.read(path)
    if ghost.too_long:
        raise FileError(path, f"holds more than the limit of {MAX_HOURS} hours of play")
    if ghost.imported and (ghost.takes or not ghost.frozen):
        raise FileError(path, "has an imported `table`, so it must be frozen and have no takes")
    for number, take in enumerate(ghost.takes, 1):
        if not take.intact:
            raise FileError(path, f"take {number} is damaged: its checksum does not match")
    return ghost


def read_ghost(path: Path) -> Ghost:
    """A ghost whose every take is known to unpack."""
    ghost = skim_ghost(path)
    for number, take in enumerate(ghost.takes, 1):
        try:
            for _ in take.parts():
                pass
        except ValueError as error:
            raise FileError(path, f"take {number} is damaged: {error}") from None
    return ghost


def change_ghost(path: Path, change: Callable[[Ghost], Ghost]) -> Ghost:
    """Change the file as it is now, so that two copies of the game lose nothing of each other's.

    A missing file counts as a blank ghost. One that cannot be read is never overwritten.
    """
    spare_starters(path)
    with locked(path):
        before = skim_ghost(path) if exists(path) else Ghost()
        after = change(before)
        if before.imported and after != before:
            raise SaveError(path, "was imported as a finished table, which cannot change")
        if before.frozen and after.takes != before.takes:
            raise SaveError(path, "is frozen: unfreeze it to change its takes")
        data = FORMAT.encode(after)
        if after.too_long or len(data) > FORMAT.limit:
            raise SaveError(
                path, f"is full ({MAX_HOURS} hours, {MAX_TAKES} takes): drop some takes"
            )
        write_atomic(path, data)
    return after


def remove_if_blank(path: Path) -> None:
    with locked(path), saving(path):
        if exists(path) and skim_ghost(path) == Ghost():
            path.unlink()


def check_recordable(path: Path) -> None:
    """Refuse a file that cannot take a recording before the fight, not after it."""
    spare_starters(path)
    ghost = read_ghost(path) if exists(path) else Ghost()
    if ghost.imported:
        raise FileError(path, "was imported as a finished table: record under another name")
    if ghost.frozen:
        raise FileError(path, "is frozen: unfreeze it, or record under another name")
