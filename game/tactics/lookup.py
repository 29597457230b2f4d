"""Data that can be given by a saved file's name, by a shipped file's name or by a path."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.store.errors import UserError
from game.store.folders import saves_folder
from game.store.names import name_key, name_of_stem


def saved_maps() -> list[Path]:
    return sorted((saves_folder() / "maps").glob("*.txt"))


def saved_classes() -> list[Path]:
    return sorted((saves_folder() / "classes").glob("*.toml"))


def find(
    what: str,
    name: str,
    shipped: Sequence[Path] = (),
    saved: Sequence[Path] = (),
    also: Sequence[str] = (),
) -> Path:
    """`also` lists the names that the caller has dealt with, for the error message."""
    known = {path.stem: path for path in shipped}
    if not os.path.isfile(name):  # noqa: PTH113 - a file that is really there hides a saved one
        known |= {path.name: path for path in saved} | {path.stem: path for path in saved}
    known = {name_key(name_of_stem(stem)): path for stem, path in known.items()}
    path = Path(name)
    if name_key(name) in known or path.suffix or len(path.parts) > 1 or os.path.lexists(name):
        return known.get(name_key(name), path)
    names = ", ".join([*also, *(name_of_stem(path.stem) for path in [*shipped, *saved])])
    choices = f"one of {names}, or " * bool(names)
    raise UserError(f"there is no {what} named {name!r}: give {choices}a file's path")
