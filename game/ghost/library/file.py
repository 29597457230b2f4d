"""Reads and changes a ghost's file. Every model is built from its takes when a fight begins."""

import os
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.ghost.library.archive import archive_old_takes
from game.ghost.library.format import FORMAT, MAX_TAKES, Ghost
from game.ghost.library.starters import spare_starters
from game.ghost.recording.take import MAX_HOURS, DamagedTake, Take
from game.store.errors import FileError, SaveError
from game.store.writing import locked, saving

__all__ = ["FORMAT", "MAX_TAKES", "Ghost"]  # so that one import is enough to use a ghost

SUFFIX = ".ghost"


def exists(path: Path) -> bool:
    """Where the system will not say, the read or the write that follows reports why."""
    return os.path.exists(path)  # noqa: PTH110 (pathlib raises instead)


def skim_ghost(path: Path) -> Ghost:
    """Checks all but the numbers inside the takes: enough to list a ghost or to add to it."""
    return FORMAT.read(path)


def inspect_ghost(path: Path) -> Ghost:
    """Unpacks every take, to find damage that a checksum does not show."""
    ghost = skim_ghost(path)
    return replace(ghost, all_takes=tuple(map(_inspected, ghost.all_takes)))


def read_ghost(path: Path) -> Ghost:
    """A ghost to play. Its `takes` are known to unpack."""
    return _playable(path, inspect_ghost(path))


def _playable(path: Path, ghost: Ghost) -> Ghost:
    if ghost.unplayable:
        raise FileError(path, ghost.unplayable)
    return ghost


def _inspected(take: Take | DamagedTake) -> Take | DamagedTake:
    try:
        for _ in take.parts() if isinstance(take, Take) else ():
            pass
    except ValueError as error:
        return DamagedTake(take.id, str(error), msgspec.json.encode(take))
    return take


def change_ghost(path: Path, change: Callable[[Ghost], Ghost]) -> Ghost:
    """A missing file counts as a blank ghost."""

    def checked(before: Ghost) -> Ghost:
        after = change(before)
        if before.imported and replace(after, private=before.private) != before:
            raise SaveError(path, "was imported as a finished table, which cannot change")
        if before.frozen and after.all_takes != before.all_takes:
            raise SaveError(path, "is frozen: unfreeze it to change its takes")
        if after.takes[-1:] != before.takes[-1:]:
            after = archive_old_takes(path, after)
        if after.too_long:
            raise SaveError(path, f"would hold more than the limit of {MAX_HOURS} hours of play")
        return after

    spare_starters(path)
    return FORMAT.change(path, Ghost(), checked)


def remove_if_blank(path: Path) -> None:
    with locked(path), saving(path):
        if exists(path) and replace(skim_ghost(path), id="", private=False) == Ghost():
            path.unlink()


def check_recordable(path: Path) -> None:
    """Refuse a file that cannot take a recording before the fight, not after it."""
    spare_starters(path)
    ghost = _playable(path, skim_ghost(path)) if exists(path) else Ghost()
    if ghost.imported:
        raise FileError(path, "was imported as a finished table: record under another name")
    if ghost.frozen:
        raise FileError(path, "is frozen: unfreeze it, or record under another name")
