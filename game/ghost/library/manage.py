"""Changes to the library. None overwrites a file, and none touches a starter."""

import re
from pathlib import Path

from msgspec.structs import replace

from game.ghost.library import lookup
from game.ghost.library.file import FORMAT, SUFFIX, Ghost, change_ghost, exists, read_ghost
from game.ghost.library.starters import spare_starters
from game.ghost.library.vapor_trails import read_ghostfile
from game.store import writing
from game.store.errors import FileError, SaveError, UserError
from game.store.folders import ghosts_folder
from game.store.names import file_stem, name_key, name_of_stem
from game.store.reading import read_text

_LABEL = re.compile(r'"\s*mirror-match ghost\s*"', re.I)


def rename(path: Path, name: str) -> Path:
    """Returns where the ghost is now."""
    _must_be_movable(path)
    target = ghosts_folder() / (file_stem(name) + SUFFIX)
    with writing.locked(target), writing.saving(target):
        holder = lookup.path_for(name)
        if exists(holder) and not holder.samefile(path):
            raise UserError(f"there is already a ghost named {lookup.name_of(holder)}")
        spare_starters(target)
        writing.replace(path, target)
    return target


def delete(path: Path) -> None:
    """Move the file, damaged or not, to the library's bin, from which `undo_delete` takes it."""
    _must_be_movable(path)
    with writing.locked(_bin()), writing.saving(path):
        slot = _bin() / str(max(_slots(), default=0) + 1)
        slot.mkdir(parents=True)
        writing.replace(path, slot / path.name)


def last_deleted() -> Path | None:
    """The file that `undo_delete` would bring back."""
    slots = (_bin() / str(number) for number in sorted(_slots(), reverse=True))
    return next((path for slot in slots for path in slot.glob("[!.]*")), None)


def undo_delete() -> Path:
    """Bring back the ghost that was deleted last, under a free name if its own has been taken."""
    with writing.locked(_bin()), writing.saving(_bin()):
        deleted = last_deleted()
        if deleted is None:
            raise UserError("no deleted ghost is left to bring back")
        target = lookup.path_for(lookup.free_name(lookup.name_of(deleted)))
        writing.replace(deleted, target)
    return target


def freeze(path: Path, frozen: bool = True) -> Ghost:
    _must_be_changeable(path)
    return change_ghost(path, lambda ghost: replace(ghost, frozen=frozen))


def drop_take(path: Path, index: int) -> Ghost:
    """`index` counts from 0, as `ghost.takes` does."""

    def without_it(ghost: Ghost) -> Ghost:
        if not 0 <= index < len(ghost.takes):
            raise FileError(path, f"has no take {index + 1}: it has {len(ghost.takes)}")
        return replace(ghost, takes=ghost.takes[:index] + ghost.takes[index + 1 :])

    _must_be_changeable(path)
    return change_ghost(path, without_it)


def add_file(source: Path, out: Path | None = None) -> Path:
    """Copy a ghost, or convert an original ghostfile, to `out` or to a free name in the library."""
    ours = _LABEL.search(read_text(source, FORMAT.limit))
    ghost = read_ghost(source) if ours else read_ghostfile(source)
    if out is None and source.resolve() in map(Path.resolve, lookup.ghost_files()):
        return source
    stem = re.sub(r"\.ghost(file)?$", "", source.stem, flags=re.I)
    wanted = name_of_stem(stem).strip() or "Imported"
    with writing.locked(out or lookup.path_for(lookup.LIVE_NAME)):
        target = out or lookup.path_for(lookup.free_name(wanted))
        spare_starters(target)
        if exists(target):
            raise SaveError(target, "already exists: choose another name")
        FORMAT.write(target, ghost)
    return target


def _must_be_changeable(path: Path) -> None:
    spare_starters(path)
    if not exists(path):
        raise FileError(path, "no such file")


def _must_be_movable(path: Path) -> None:
    _must_be_changeable(path)
    if name_key(path.suffix) != SUFFIX or path.parent.resolve() != ghosts_folder().resolve():
        raise FileError(path, f"is not a ghost in the library ({ghosts_folder()})")


def _bin() -> Path:
    """Holds a numbered folder for each deletion, so that every file keeps its name."""
    return ghosts_folder() / ".deleted"


def _slots() -> list[int]:
    return [int(slot.name) for slot in _bin().glob("*") if slot.name.isdecimal()]
