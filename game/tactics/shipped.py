"""Data that can be given by a shipped file's name or by a path."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.store.errors import UserError
from game.store.names import same_name


def find(what: str, name: str, folder: Path, suffix: str, also: Sequence[str] = ()) -> Path:
    """`also` lists the names that the caller has dealt with, for the error message."""
    shipped = sorted(folder.glob(f"*{suffix}"))
    for path in shipped:
        if same_name(path.stem, name):
            return path
    path = Path(name)
    if path.suffix or len(path.parts) > 1 or os.path.lexists(name):
        return path
    names = ", ".join([*also, *(path.stem for path in shipped)])
    raise UserError(f"there is no {what} named {name!r}: give one of {names}, or a file's path")
