"""The library's bin. It holds deleted ghosts and dropped takes, and gives them back last first."""

import os
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.ghost.library import identity, lookup
from game.ghost.library.file import FORMAT, SUFFIX, Ghost, change_ghost, skim_ghost
from game.ghost.library.lookup import ORIGIN_NAME
from game.ghost.recording.take import Id
from game.store import writing
from game.store.errors import FileError, UserError
from game.store.folders import bin_folder, from_home, ghosts_folder, home
from game.store.formats import Format


class Origin(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a dropped take came from. The take lies beside this, as a ghost with the same id."""

    path: bytes  # as the system spells it; from the home if it is inside, except in version 1
    index: Annotated[int, Meta(ge=0)]
    owner: Id | None = None  # empty for a ghost outside the library; version 1 had none


ORIGIN = Format("dropped take", 2, Origin)


def put_ghost(path: Path) -> None:
    with writing.locked(bin_folder()):
        identity.move(path, _new_slot() / path.name)


def put_take(path: Path, take_id: str) -> None:
    kept: list[Path] = []
    place = os.fsencode(from_home(path))

    def without_it(ghost: Ghost) -> Ghost:
        ids = [take.id for take in ghost.all_takes]
        if take_id not in ids:
            raise FileError(path, "no longer has that take")
        index, slot = ids.index(take_id), _new_slot()
        kept.append(slot / (path.stem + SUFFIX))
        ORIGIN.write(slot / ORIGIN_NAME, Origin(place, index, identity.id_of(path)))
        FORMAT.write(kept[0], Ghost((ghost.all_takes[index],), id=ghost.id))
        return ghost.without(take_id)

    try:
        with writing.locked(bin_folder()), identity.Handle(path).held():
            change_ghost(path, without_it)
    except FileError:
        for copy in kept:  # the ghost still has it
            copy.unlink(missing_ok=True)
        raise


def latest() -> Path | None:
    """The file that `undo` would bring back."""
    return next(iter(lookup.binned_files()), None)


def latest_take_of(path: Path) -> bool:
    """Whether `undo` would put a take back into this ghost."""
    binned = latest()
    return binned is not None and owner_of(binned) == path


def undo() -> tuple[Path, bool]:
    """Returns the ghost, and whether what came back was only one of its takes.

    A ghost whose name has been taken gets a free one, and so does a take whose ghost is gone.
    """
    with writing.locked(bin_folder()), writing.saving(bin_folder()):
        binned = latest()
        if binned is None:
            raise UserError("no deleted ghost or dropped take is left to bring back")
        if owner := owner_of(binned):
            with identity.Handle(owner).held():
                change_ghost(owner, partial(_with_take, binned))
            binned.unlink()
            return owner, True
        if lookup.is_dropped_take(binned):  # its player's answer to sharing went with the ghost
            change_ghost(binned, lambda ghost: replace(ghost, private=True))
        target = lookup.path_for(lookup.free_name(lookup.name_of(binned), reserved=()))
        identity.move(binned, target)
    return target, False


def owner_of(binned: Path) -> Path | None:
    """The ghost that this take was dropped from, if it is a take and that ghost is still there."""
    origin = ORIGIN.read_or(binned.with_name(ORIGIN_NAME), None)
    if origin is None:
        return None
    if origin.owner:
        return identity.path_of(origin.owner)
    path, id_in_file = home() / os.fsdecode(origin.path), skim_ghost(binned).id
    whole = PureWindowsPath(path)  # which knows both kinds of slash
    if origin.owner is None and whole.parent.name == "ghosts":  # wherever the home was then
        return identity.follow(ghosts_folder() / whole.name, id_in_file)
    return path if lookup.entry(path).id == id_in_file else None


def _with_take(binned: Path, ghost: Ghost) -> Ghost:
    index, takes = ORIGIN.read(binned.with_name(ORIGIN_NAME)).index, ghost.all_takes
    back = (take for take in skim_ghost(binned).all_takes if take not in takes)
    return replace(ghost, all_takes=(*takes[:index], *back, *takes[index:]))


def _new_slot() -> Path:
    used = (int(slot.name) for slot in bin_folder().glob("*") if slot.name.isdecimal())
    slot = bin_folder() / str(max(used, default=0) + 1)
    with writing.saving(slot):
        slot.mkdir()
    return slot
