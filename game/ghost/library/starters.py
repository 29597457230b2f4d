"""The ghosts that come with the game. In a checkout they share a folder with the player's own."""

from pathlib import Path

from game.store import SaveError, name_key
from game.store.folders import STARTER_GHOSTS, real_path

NAMES = ("Counter", "Jumper", "Rushdown", "Sparring", "Zoner")
FILES = tuple(STARTER_GHOSTS / f"{name}.ghost" for name in NAMES)
_FILE_NAMES = frozenset(name_key(path.name) for path in FILES)


def is_starter(path: Path) -> bool:
    return name_key(path.name) in _FILE_NAMES and real_path(path.parent) == real_path(
        STARTER_GHOSTS
    )


def spare_starters(path: Path) -> None:
    if is_starter(path):
        raise SaveError(path, "is a starter ghost, which never changes")
