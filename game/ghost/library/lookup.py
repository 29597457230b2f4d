"""The folder of ghosts: finds a file by its name, and lists them all, damaged or not."""

import difflib
import functools
import itertools
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from game.ghost.library import starters
from game.ghost.library.file import SUFFIX, archive_path, archives_at_hand, exists, skim_ghost
from game.ghost.library.partners import partner_name
from game.ghost.library.starters import is_starter
from game.store import clean_name, file_stem, name_key, name_of_stem, same_name
from game.store.errors import FileError, UserError
from game.store.folders import bin_folder, data_files, ghosts_folder, real_path, typed_path
from game.store.names import MAX_NAME_LENGTH

LIVE_NAME = "me"
ORIGIN_NAME = ".origin.json"  # beside a dropped take


@functools.lru_cache(maxsize=4096)
def name_of(path: Path) -> str:
    return name_of_stem(path.stem)


def ghost_files() -> list[Path]:
    """Return the files of the player's ghosts, and then of the starters."""
    try:
        files = data_files(ghosts_folder(), SUFFIX)
    except OSError:  # a home that cannot be read still has the starters
        files = []
    own = [p for p in files if not starters.is_starter(p)]
    own.sort(key=lambda path: (name_key(name_of(path)), path.name))
    return own + [path for path in starters.FILES if path.exists()]


def path_for(name: str) -> Path:
    """Return where in the library the ghost of this name is, or would be."""
    return paths_for([name])[name]


def paths_for(names: Iterable[str]) -> dict[str, Path]:
    """Return the `path_for` each name, from one look at the library."""
    files = ghost_files()[::-1]  # so that the first of several stays
    exact = {name_of(path): path for path in files}
    alike = {name_key(name_of(path)): path for path in files}
    found = {name: exact.get(name) or alike.get(name_key(name)) for name in names}
    return {
        name: path or ghosts_folder() / (file_stem(name) + SUFFIX) for name, path in found.items()
    }


def free_name(wanted: str, reserved: Iterable[str] = (LIVE_NAME,)) -> str:
    """Return `wanted` if no ghost has that name, or else the first free "wanted 2" and so on."""
    return numbered_name(wanted, (*map(name_of, ghost_files()), *starters.NAMES, *reserved))


def numbered_name(wanted: str, others: Iterable[str]) -> str:
    taken = set(map(name_key, others))
    wanted = clean_name(wanted.strip()[:MAX_NAME_LENGTH])
    endings = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
    names = (wanted[: MAX_NAME_LENGTH - len(ending)] + ending for ending in endings)
    return next(name for name in names if name_key(name) not in taken)


def locate(name_or_path: str) -> Path:
    """Return the file for a GHOST argument, a path or a name, which may not exist yet."""
    path = typed_path(name_or_path)
    if name_key(path.suffix) == SUFFIX:
        return path
    if not os.path.isfile(path) and (named := _only(name_or_path)):  # noqa: PTH113 (see `exists`)
        return named  # even one such as AC/DC
    if path.name != name_or_path:
        return path
    by_name = path_for(name_or_path)
    return path if path.suffix[1:].isalpha() and not exists(by_name) else by_name


def find(name_or_path: str) -> Path:
    """Return the file for a GHOST argument. A missing path is left to its reader to refuse."""
    located = locate(name_or_path)
    path = typed_path(name_or_path)
    found = next(filter(exists, (located, path)), None) or _only(name_or_path)
    if found is None and located != path:
        alike = difflib.get_close_matches(name_or_path, [*map(name_of, ghost_files())])
        guess = f"; did you mean {' or '.join(alike)}?" if alike else ""
        raise UserError(f"no ghost is named {name_or_path} in {ghosts_folder()}{guess}")
    return found or path


def binned_files() -> list[Path]:
    """Return the deleted ghosts and dropped takes, the latest first."""
    files = (path for path in bin_folder().glob("*/[!.]*") if name_key(path.suffix) == SUFFIX)
    files = (path for path in files if path.parent.name.isdecimal())
    return sorted(files, key=lambda path: -int(path.parent.name))


def is_dropped_take(path: Path) -> bool:
    return exists(path.with_name(ORIGIN_NAME))


def in_library(path: Path) -> bool:
    return name_key(path.suffix) == SUFFIX and real_path(path.parent) == real_path(ghosts_folder())


def _named(name: str) -> list[Path]:
    """Some disks hold both Ada and ADA. There the name as it was typed wins."""
    alike = [path for path in ghost_files() if same_name(name_of(path), name)]
    return [path for path in alike if name_of(path) == name] or alike


def _only(name: str) -> Path | None:
    found = _named(name)
    own = [path for path in found if not starters.is_starter(path)]
    if len(own) > 1:
        raise UserError(f"{name} could be {' or '.join(map(str, own))}: give its path")
    return next(iter(found), None)


@dataclass(frozen=True)
class Entry:
    """What a list of ghosts shows of one file, read without unpacking its takes."""

    name: str
    path: Path
    starter: bool
    seconds: float = 0  # with its earlier archives, like `takes`
    takes: int = 0
    frozen: bool = False
    scripted: bool = False
    imported: bool = False
    damage: str = ""  # why it cannot be used
    changed: float = 0  # when, in seconds since 1970
    id: str = ""
    damaged_takes: int = 0
    private: bool = False
    inode: int = 0
    archives: tuple[Path, ...] = ()  # where each belongs, whether or not it is there
    partners: frozenset[str] = frozenset()  # the `name_key` of each that a take names

    @property
    def labels(self) -> list[str]:
        applies = {
            "starter": self.starter,
            "recorded from a script": self.scripted,
            "imported": self.imported,
            "private": self.private,
            "frozen": self.frozen and not (self.starter or self.imported),  # as those always are
            f"{self.damaged_takes} damaged": self.damaged_takes,
        }
        return [label for label, holds in applies.items() if holds]


def entries() -> list[Entry]:
    """List the player's ghosts by name, then the starters. Only changed files are read."""
    return [entry(path) for path in ghost_files()]


def entry(path: Path) -> Entry:
    try:
        info = path.stat()
    except OSError:
        return _read_entry(path)
    version = info.st_size, info.st_mtime_ns, info.st_ctime_ns
    return _dated_entry(path, info.st_mtime, info.st_ino % 2**63, version)


@functools.lru_cache(maxsize=4096)
def _dated_entry(path: Path, changed: float, inode: int, version: tuple[int, ...]) -> Entry:
    return replace(_read_entry(path), changed=changed, inode=inode)


def _read_entry(path: Path) -> Entry:
    name = name_of(path)
    starter = is_starter(path)
    try:
        ghost = skim_ghost(path)
    except FileError as error:
        return Entry(name, path, starter, damage=error.cause)
    earlier = archives_at_hand(path, ghost)
    return Entry(
        name,
        path,
        starter,
        ghost.seconds + sum(archive.seconds for archive in earlier),
        len(ghost.takes) + sum(archive.takes for archive in earlier),
        ghost.frozen,
        ghost.scripted,
        ghost.imported,
        damage=ghost.unplayable,
        id=ghost.id,
        damaged_takes=len(ghost.damage),
        private=ghost.private,
        archives=tuple(archive_path(path, archive) for archive in ghost.earlier),
        partners=frozenset(name_key(partner_name(take)) for take in ghost.takes),
    )
