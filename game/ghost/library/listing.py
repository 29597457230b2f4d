"""The library as a list. A damaged file is listed with its cause, and hides no other."""

import functools
from dataclasses import dataclass, replace
from pathlib import Path

from game.ghost.library.archive import archives_at_hand
from game.ghost.library.file import skim_ghost
from game.ghost.library.lookup import ghost_files, name_of
from game.ghost.library.starters import is_starter
from game.store.errors import FileError


@dataclass(frozen=True)
class Entry:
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
    """The player's ghosts by name, then the starters. Only files that have changed are read."""
    return [entry(path) for path in ghost_files()]


def entry(path: Path) -> Entry:
    try:
        info = path.stat()
    except OSError:
        return _read_entry(path, ())
    found = _read_entry(path, (info.st_ino, info.st_size, info.st_mtime_ns, info.st_ctime_ns))
    return replace(found, changed=info.st_mtime, inode=info.st_ino % 2**63)


@functools.lru_cache(maxsize=4096)
def _read_entry(path: Path, version: tuple[int, ...]) -> Entry:
    name, starter = name_of(path), is_starter(path)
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
    )
