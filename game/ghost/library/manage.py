"""Changes to the library. None overwrites a file, and none touches a starter."""

import re
import secrets
from pathlib import Path

from msgspec.structs import replace

from game.ghost.library import identity, lookup, trash
from game.ghost.library.export import is_an_export
from game.ghost.library.file import (
    FORMAT,
    SUFFIX,
    Ghost,
    archive_path,
    archives_at_hand,
    change_ghost,
    exists,
    read_ghost,
)
from game.ghost.library.starters import spare_starters
from game.ghost.library.vapor_trails import read_ghostfile
from game.store import writing
from game.store.errors import FileError, SaveError, UserError
from game.store.folders import ghosts_folder, real_path
from game.store.names import file_stem, name_of_stem, same_name
from game.store.reading import read_bytes, read_text

_LABEL = re.compile(r'"\s*mirror-match ghost\s*"', re.I)


def create(path: Path) -> Ghost:
    """A blank ghost, which holds its name until it has takes. One that is there stays as it is."""
    return change_ghost(path, lambda ghost: replace(ghost, id=ghost.id or secrets.token_hex(8)))


def rename(path: Path, name: str) -> Path:
    """Returns where the ghost is now."""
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
    """Move the file, damaged or not, to the bin, from which `trash.undo` takes it."""
    _must_be_movable(path)
    trash.put_ghost(path)


def freeze(path: Path, frozen: bool = True) -> Ghost:
    _must_be_changeable(path)
    with identity.Handle(path).held():
        return change_ghost(path, lambda ghost: replace(ghost, frozen=frozen))


def set_private(path: Path, private: bool) -> None:
    _must_be_changeable(path)
    ghost = change_ghost(path, lambda ghost: replace(ghost, private=private))
    identity.change_register(lambda register: register.refused.discard(ghost.id))
    identity.ids()  # which notes every "no" that a file still holds


def drop_take(path: Path, take_id: str) -> None:
    """Move a take, damaged or not, to the bin, from which `trash.undo` takes it."""
    _must_be_changeable(path)
    trash.put_take(path, take_id)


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
