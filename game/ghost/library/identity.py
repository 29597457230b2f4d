"""Which ghost is which, whatever is renamed, copied or deleted.

A copy of a file holds the same `id` as its original, so the library keeps a register that gives
each ghost an id of its own. Records, dropped takes, the profile and the bracket point at those.
"""

import contextlib
import functools
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from msgspec import Struct

from game.ghost.library import lookup, starters
from game.ghost.library.file import exists
from game.ghost.recording.take import Id, free_id
from game.store import FileError, writing
from game.store.folders import STARTER_GHOSTS, bin_folder, ghosts_folder, real_path
from game.store.formats import Change, Format

REGISTER_NAME = ".register.json"


class Row(Struct, frozen=True, array_like=True):
    """Where the register last saw a ghost's file."""

    id_in_file: Id
    place: str  # within the library, so that a home can move
    inode: int = 0  # which a file keeps when it is renamed by hand, and its copy does not


class Register(Struct, forbid_unknown_fields=True):
    """The library's own id for each ghost, and the ghosts whose players said no."""

    ghosts: dict[Id, Row] = {}  # the one that moved last comes last
    refused: set[Id] = set()  # ids in files: a "no" outlasts the file that held it

    def note(self, ghost_id: str, row: Row) -> None:
        if self.ghosts.get(ghost_id) != row:
            self.ghosts.pop(ghost_id, None)
            self.ghosts[ghost_id] = row

    def identify(self) -> dict[Path, str]:
        """Return every ghost's id, and note any that is not where it was last seen."""
        ids = {path: lookup.entry(path).id for path in starters.FILES}
        deleted = [path for path in lookup.binned_files() if not lookup.is_dropped_take(path)]
        # Of twins that are both new here the shorter name is the original: Ada, not Ada - Copy.
        own = sorted(lookup.ghost_files(), key=lambda path: len(path.name))
        entries = [lookup.entry(path) for path in own + deleted if path not in ids]
        library = ghosts_folder()
        last_at = {row.place: ghost_id for ghost_id, row in self.ghosts.items()}
        for entry in entries:
            known = last_at.get(_place(library, entry.path))
            if known and (entry.id == self.ghosts[known].id_in_file or entry.damage):
                ids[entry.path] = known
        age = len(self.ghosts)
        rows = {entry.path: _row(library, entry) for entry in entries if entry.id}
        by_file = {(row.id_in_file, row.inode): each for each, row in self.ghosts.items()}
        given = set(ids.values())
        for path, row in rows.items():
            renamed = by_file.get((row.id_in_file, row.inode))
            if renamed and path not in ids and renamed not in given:
                ids[path] = renamed
                given.add(renamed)
        for path, row in rows.items():
            if path not in ids:
                gone = [i for i, old in self.ghosts.items() if old.id_in_file == row.id_in_file]
                fresh = free_id(_twin_number(row.id_in_file, path.name) + age, self.ghosts)
                ids[path] = next(i for i in (*gone, row.id_in_file, fresh) if i not in given)
                given.add(ids[path])
            self.note(ids[path], row)
        self.refused |= {entry.id for entry in entries if entry.private}
        return ids


REGISTER = Format("register", 1, Register)


def ids() -> dict[Path, str]:
    """Return the id of every starter and of every ghost in the library or its bin."""
    register = Register()
    with contextlib.suppress(FileError):
        register = read_register()
    before = Register(dict(register.ghosts), set(register.refused))
    found = register.identify()
    if register != before:
        with contextlib.suppress(FileError):
            change_register(_bring_up_to_date)
    return found


def read_register() -> Register:
    return REGISTER.read_or(_register_path(), Register())


def change_register(change: Change[Register]) -> None:
    REGISTER.change(_register_path(), Register(), change)


def id_of(path: Path) -> str:
    """Return a ghost's id, which is empty for a blank file or one outside the library."""
    if lookup.in_library(path):
        path = ghosts_folder() / path.name
    return ids().get(path, "") if path.is_relative_to(ghosts_folder()) and exists(path) else ""


class Census:
    """One look at the library, for many questions. It is taken when the first is asked."""

    @functools.cached_property
    def ids(self) -> dict[Path, str]:
        return ids()

    @functools.cached_property
    def paths(self) -> dict[str, Path]:
        """Return each ghost's place by its id. It may be in the bin."""
        return {each: place for place, each in self.ids.items()}

    def follow(self, path: Path, ghost_id: str) -> Path | None:
        """Return where the ghost is now that a stored file knew at `path`, by this id."""
        twin = free_id(_twin_number(ghost_id, path.name))  # one that is older than the register
        if starters.is_starter(path):  # whose id changes when a release records it again
            return path
        if found := self.paths.get(twin) or self.paths.get(ghost_id):
            return None if found.is_relative_to(bin_folder()) or not exists(found) else found
        unknown = not (ghost_id and lookup.entry(path).id)  # a damaged file: its reader explains
        return path if unknown and exists(path) else None


def path_of(ghost_id: str) -> Path | None:
    """Return where the ghost with this id is, which may be in the bin."""
    return Census().paths.get(ghost_id)


def move(source: Path, target: Path) -> None:
    """Move a ghost within the library and its bin, so that it keeps its id."""
    with writing.locked(_register_path()), writing.saving(target):
        read_register()  # without a sound one, twins could change places
        ghost_id = id_of(source)
        writing.replace(source, target)
        if ghost_id and (entry := lookup.entry(target)).id:
            with contextlib.suppress(FileError):  # it is then found as if it were moved by hand
                row = _row(ghosts_folder(), entry)
                change_register(lambda register: register.note(ghost_id, row))


class Handle:
    """Keeps hold of the ghost that is now at `path`, or of the first to be saved there."""

    def __init__(self, path: Path, new: bool = False) -> None:
        """A `new` one is never a ghost that someone else puts there."""
        self._path = path
        self._new = new
        self._id = "" if new else id_of(path)

    @property
    def id(self) -> str:
        if not (self._id or self._new):
            self._id = id_of(self._path)
        return self._id

    @property
    def name(self) -> str:
        """The ghost's name as it was last seen, which is cheap enough to ask on every frame."""
        return lookup.name_of(self._path)

    @property
    def path(self) -> Path:
        """Where the ghost is, even in the bin. If its file is gone, this is a free place."""
        if not (self.id or self._new):
            return self._path
        if found := self._id and path_of(self._id):
            self._path = found
        elif exists(self._path) or not lookup.in_library(self._path):
            self._path = lookup.path_for(lookup.free_name(lookup.name_of(self._path)))
        return self._path

    @contextlib.contextmanager
    def held(self) -> Iterator[Path]:
        """Give the ghost's path, which no other copy of the game can change meanwhile."""
        with writing.locked(_register_path() if self._id else self._path):
            path = self.path
            yield path
            self._id = id_of(path)  # which also notes that it is a new file


def is_library(folder: Path) -> bool:
    """Say whether a folder is this home's library, a folder inside it, or another home's."""
    real = real_path(folder)
    ours = (real_path(ghosts_folder()), real_path(STARTER_GHOSTS))
    return any(map(real.is_relative_to, ours)) or exists(folder / REGISTER_NAME)


def _bring_up_to_date(register: Register) -> None:
    register.identify()


def _twin_number(id_in_file: str, file_name: str) -> int:
    return zlib.crc32(os.fsencode(id_in_file + file_name))


def _row(library: Path, entry: lookup.Entry) -> Row:
    return Row(entry.id, _place(library, entry.path), entry.inode)


@functools.lru_cache(maxsize=4096)
def _place(library: Path, path: Path) -> str:
    return quote(os.fsencode(path.relative_to(library).as_posix()))


def _register_path() -> Path:
    return ghosts_folder() / REGISTER_NAME
