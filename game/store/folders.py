"""Where the game's own data and the player's files live."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from game.store.errors import UserError
from game.store.names import name_key, name_of_stem

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = (_PACKAGE / "shipped").is_dir()
# The checkout, or the stand-alone folder, which keeps the same folders beside its program.
_TOP = Path(sys.executable).parent if getattr(sys, "frozen", False) else _PACKAGE.parent
_SHIPPED = _PACKAGE / "shipped" if _INSTALLED else _TOP

ASSETS = _SHIPPED / "assets"
STARTER_GHOSTS = _SHIPPED / "ghosts"


def typed_path(text: str) -> Path:
    """Return the path with `~` expanded. pathlib's own way raises over an unknown `~user`."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def real_path(path: Path) -> Path:
    """Follow the path's links. Before Python 3.13, pathlib raises over one that loops."""
    return Path(os.path.realpath(path))


def home() -> Path:
    """Return the player's folder.

    A checkout is its own home, so a copied folder carries its ghosts.
    """
    if chosen := os.environ.get("MIRROR_MATCH_HOME"):
        return typed_path(chosen).absolute()
    return platformdirs.user_data_path("mirror-match", appauthor=False) if _INSTALLED else _TOP


def from_home(path: Path) -> Path:
    """Return the path to store: `home() / this` is the same place in a moved home."""
    place = real_path(path)
    base = real_path(home())
    return place.relative_to(base) if place.is_relative_to(base) else place


def ghosts_folder() -> Path:
    return home() / "ghosts"


def bin_folder() -> Path:
    return ghosts_folder() / ".deleted"


def saves_folder() -> Path:
    return home() / "saves"


def shared_folder() -> Path:
    return saves_folder() / "shared"


def data_files(folder: Path, suffix: str) -> list[Path]:
    """List the folder's files of one kind, in order of name.

    Hidden files are left out, such as the `._NAME` that a Mac puts beside each file on a stick.
    """
    return sorted(path for path in folder.glob("[!.]*") if name_key(path.suffix) == suffix)


def find(
    what: str,
    name: str,
    shipped: Sequence[Path] = (),
    saved: Sequence[Path] = (),
    also: Sequence[str] = (),
) -> Path:
    """Data that is given by a saved file's name, by a shipped file's name or by a path.

    `also` lists the names that the caller has dealt with, for the error message.
    """
    known = {path.stem: path for path in shipped}
    if not os.path.isfile(name):  # noqa: PTH113 - a file that is really there hides a saved one
        known |= {path.name: path for path in saved} | {path.stem: path for path in saved}
    known = {name_key(name_of_stem(stem)): path for stem, path in known.items()}
    path = Path(name)
    if name_key(name) in known or path.suffix or len(path.parts) > 1 or os.path.lexists(name):
        return known.get(name_key(name), path)
    names = ", ".join([*also, *(name_of_stem(path.stem) for path in [*shipped, *saved])])
    choices = f"one of {names}, or " if names else ""
    raise UserError(f"there is no {what} named {name!r}: give {choices}a file's path")
