"""Changes to the library. None overwrites a file, and none touches a starter."""

import os
import re
import secrets
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.ghost.library import identity, lookup, upkeep
from game.ghost.library.file import (
    FORMAT,
    SUFFIX,
    Ghost,
    archive_path,
    archives_at_hand,
    change_ghost,
    exists,
    read_ghost,
    skim_ghost,
)
from game.ghost.library.lookup import ORIGIN_NAME
from game.ghost.library.starters import spare_starters
from game.ghost.library.tables import is_an_export, read_ghostfile
from game.ghost.recording import Id
from game.store import FileError, SaveError, UserError, file_stem, name_of_stem, same_name, writing
from game.store.folders import bin_folder, from_home, ghosts_folder, home, real_path
from game.store.formats import Format
from game.store.reading import read_bytes, read_text

_LABEL = re.compile(r'"\s*mirror-match ghost\s*"', re.I)


def create(path: Path) -> Ghost:
    """Make a blank ghost, which holds its name until it has takes. An existing one is kept."""
    return change_ghost(path, lambda ghost: replace(ghost, id=ghost.id or secrets.token_hex(8)))


def rename(path: Path, name: str) -> Path:
    """Give a ghost another name, and return where it is now."""
    _must_be_movable(path)
    target = ghosts_folder() / (file_stem(name) + SUFFIX)
    with writing.locked(target), writing.saving(target):
        holder = lookup.path_for(name)
        if exists(holder) and not holder.samefile(path):
            raise UserError(f"there is already a ghost named {lookup.name_of(holder)}")
        spare_starters(target)
        identity.move(path, target)
    return target


def delete(path: Path) -> None:
    """Move the file, damaged or not, and its archives to the bin, from which `undo` takes them."""
    _must_be_movable(path)
    with writing.locked(bin_folder()):
        binned = _new_slot() / path.name
        identity.move(path, binned)
        upkeep.bin_archives(binned)


def freeze(path: Path, frozen: bool = True) -> Ghost:
    _must_be_changeable(path)
    with identity.Handle(path).held():
        return change_ghost(path, lambda ghost: replace(ghost, frozen=frozen))


def set_private(path: Path, private: bool) -> None:
    _must_be_changeable(path)
    ghost = change_ghost(path, lambda ghost: replace(ghost, private=private))
    identity.change_register(lambda register: register.refused.discard(ghost.id))
    identity.ids()  # which notes every "no" that a file still holds
    upkeep.forget_refusers()


def add_file(source: Path, out: Path | None = None) -> Path:
    """Copy a ghost, or convert an original ghostfile, to `out` or to a free name in the library.

    Only `out` can make it the ghost that learns from the player.
    """
    ghost = _read_any(source)
    if out is None and real_path(source) in map(real_path, lookup.ghost_files()):
        return source
    stem = re.sub(r"\.ghost(file)?$", "", source.stem, flags=re.I)
    wanted = name_of_stem(stem).strip() or "Imported"
    if same_name(wanted, lookup.LIVE_NAME):
        wanted = "Friend"
    with writing.locked(out or lookup.path_for(lookup.LIVE_NAME)):
        target = out or lookup.path_for(lookup.free_name(wanted))
        spare_starters(target)
        if exists(target):
            raise SaveError(target, "already exists: choose another name")
        for archive in archives_at_hand(source, ghost):
            if not exists(copy := archive_path(target, archive)):
                writing.write_atomic(copy, read_bytes(archive_path(source, archive), FORMAT.limit))
        identity.ids()  # so that an original is in the register before its copy arrives
        FORMAT.write(target, ghost)
    return target


def _read_any(path: Path) -> Ghost:
    if _LABEL.search(read_text(path, FORMAT.limit)):
        return read_ghost(path)
    if is_an_export(path):
        raise FileError(
            path,
            "is a table that `ghost export` wrote for reading, not a ghost. The file to send is "
            "ghosts/NAME.ghost; `ghost show NAME` says where it is",
        )
    return read_ghostfile(path)


def _must_be_changeable(path: Path) -> None:
    spare_starters(path)
    if not exists(path):
        raise FileError(path, "no such file")


def _must_be_movable(path: Path) -> None:
    _must_be_changeable(path)
    if not lookup.in_library(path):
        raise FileError(path, f"is not a ghost in the library ({ghosts_folder()})")


# The bin holds deleted ghosts and dropped takes, and gives them back last first.


class Origin(Struct, frozen=True, forbid_unknown_fields=True):
    """The place that a dropped take came from. The take lies beside this, as a ghost."""

    path: bytes  # as the system spells it; from the home if it is inside, except in version 1
    index: Annotated[int, Meta(ge=0)]
    owner: Id | None = None  # empty for a ghost outside the library; version 1 had none


ORIGIN = Format("dropped take", 2, Origin)


def drop_take(path: Path, take_id: str) -> None:
    """Move a take, damaged or not, to the bin, from which `undo` takes it."""
    _must_be_changeable(path)
    kept: list[Path] = []
    place = os.fsencode(from_home(path))

    def without_it(ghost: Ghost) -> Ghost:
        ids = [take.id for take in ghost.all_takes]
        if take_id not in ids:
            raise FileError(path, "no longer has that take")
        index = ids.index(take_id)
        slot = _new_slot()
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


def latest_binned() -> Path | None:
    """Return the file that `undo` would bring back."""
    return next(iter(lookup.binned_files()), None)


def latest_take_of(path: Path) -> bool:
    """Whether `undo` would put a take back into this ghost."""
    binned = latest_binned()
    return binned is not None and owner_of(binned) == path


def undo() -> tuple[Path, bool]:
    """Bring back the latest thing in the bin. Return its ghost, and whether it was a take.

    A ghost whose name has been taken gets a free one, and so does a take whose ghost is gone.
    """
    with writing.locked(bin_folder()), writing.saving(bin_folder()):
        binned = latest_binned()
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
        upkeep.restore_archives(binned)
        identity.move(binned, target)
    return target, False


def owner_of(binned: Path, census: identity.Census | None = None) -> Path | None:
    """Return the ghost that this take was dropped from, if that is still there."""
    origin = ORIGIN.read_or(binned.with_name(ORIGIN_NAME), None)
    if origin is None:
        return None
    census = census or identity.Census()
    if origin.owner:
        return census.paths.get(origin.owner)
    path = home() / os.fsdecode(origin.path)
    id_in_file = skim_ghost(binned).id
    whole = PureWindowsPath(path)  # which knows both kinds of slash
    if origin.owner is None and whole.parent.name == "ghosts":  # wherever the home was then
        return census.follow(ghosts_folder() / whole.name, id_in_file)
    return path if lookup.entry(path).id == id_in_file else None


def _with_take(binned: Path, ghost: Ghost) -> Ghost:
    index = ORIGIN.read(binned.with_name(ORIGIN_NAME)).index
    takes = ghost.all_takes
    back = (take for take in skim_ghost(binned).all_takes if take not in takes)
    return replace(ghost, all_takes=(*takes[:index], *back, *takes[index:]))


def _new_slot() -> Path:
    used = (int(slot.name) for slot in bin_folder().glob("*") if slot.name.isdecimal())
    slot = bin_folder() / str(max(used, default=0) + 1)
    with writing.saving(slot):
        slot.mkdir()
    return slot
