"""The library's bin. It holds deleted ghosts and dropped takes, and gives them back last first."""

import os
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.ghost.library import identity, lookup
from game.ghost.library.file import FORMAT, SUFFIX, Ghost, change_ghost, skim_ghost
from game.store import writing
from game.store.errors import FileError, UserError
from game.store.folders import ghosts_folder
from game.store.formats import Format


class Origin(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a dropped take came from. The take lies beside this, as a ghost with the same id."""

    path: bytes  # as the system spells it
    index: Annotated[int, Meta(ge=0)]


ORIGIN = Format("dropped take", 1, Origin)
ORIGIN_NAME = ".origin.json"


def put_ghost(path: Path) -> None:
    with writing.locked(_bin()), writing.saving(path):
        writing.replace(path, _new_slot() / path.name)


def put_take(path: Path, take_id: str) -> None:
    kept: list[Path] = []

    def without_it(ghost: Ghost) -> Ghost:
        ids = [take.id for take in ghost.all_takes]
        if take_id not in ids:
            raise FileError(path, "no longer has that take")
        index, slot = ids.index(take_id), _new_slot()
        kept.append(slot / (path.stem + SUFFIX))
        ORIGIN.write(slot / ORIGIN_NAME, Origin(os.fsencode(path.absolute()), index))
        FORMAT.write(kept[0], Ghost((ghost.all_takes[index],), id=ghost.id))
        return ghost.without(take_id)

    try:
        change_ghost(path, without_it)
    except FileError:
        for copy in kept:  # the ghost still has it
            copy.unlink(missing_ok=True)
        raise


def latest() -> Path | None:
    """The file that `undo` would bring back."""
    slots = (_bin() / str(number) for number in sorted(_slots(), reverse=True))
    return next((path for slot in slots for path in slot.glob("[!.]*")), None)


def latest_take_of(path: Path) -> bool:
    """Whether `undo` would put a take back into this ghost."""
    binned = latest()
    return binned is not None and _owner(binned) == path


def undo() -> tuple[Path, bool]:
    """Returns the ghost, and whether what came back was only one of its takes.

    A ghost whose name has been taken gets a free one, and so does a take whose ghost is gone.
    """
    binned = latest()
    if binned is None:
        raise UserError("no deleted ghost or dropped take is left to bring back")
    if owner := _owner(binned):
        change_ghost(owner, partial(_with_take, binned))
        with writing.saving(binned):
            binned.unlink(missing_ok=True)
        return owner, True
    with writing.locked(_bin()), writing.saving(_bin()):
        target = lookup.path_for(lookup.free_name(lookup.name_of(binned), reserved=()))
        writing.replace(binned, target)
    return target, False


def _owner(binned: Path) -> Path | None:
    if origin := ORIGIN.read_or(binned.with_name(ORIGIN_NAME), None):
        return identity.follow(Path(os.fsdecode(origin.path)), skim_ghost(binned).id)
    return None


def _with_take(binned: Path, ghost: Ghost) -> Ghost:
    index, takes = ORIGIN.read(binned.with_name(ORIGIN_NAME)).index, ghost.all_takes
    back = (take for take in skim_ghost(binned).all_takes if take not in takes)
    return replace(ghost, all_takes=(*takes[:index], *back, *takes[index:]))


def _bin() -> Path:
    """Holds a numbered folder for each deletion, so that every file keeps its name."""
    return ghosts_folder() / ".deleted"


def _slots() -> list[int]:
    return [int(slot.name) for slot in _bin().glob("*") if slot.name.isdecimal()]


def _new_slot() -> Path:
    slot = _bin() / str(max(_slots(), default=0) + 1)
    with writing.saving(slot):
        slot.mkdir()
    return slot
