"""Finds a ghost again by its id, whatever it has been renamed to."""

from pathlib import Path

from game.ghost.library import listing
from game.ghost.library.file import exists


def follow(path: Path, ghost_id: str) -> Path | None:
    """Where the ghost that was at `path` is now. Another that has taken its name is not it."""
    if exists(path) and (not ghost_id or listing.entry(path).id in (ghost_id, "")):
        return path  # a file too damaged to have an id is left for its reader to explain
    renamed = (e.path for e in listing.entries() if e.id == ghost_id and not e.starter)
    return next(renamed, None) if ghost_id else None
