"""Keeps a ghost's file quick for years, by moving old takes to files in `earlier/` beside it."""

import hashlib
import re
from pathlib import Path

from msgspec.structs import replace

from game.fighter.feel import TICKS_PER_SECOND
from game.ghost.library.format import FORMAT, MAX_TAKES, Archive, Ghost
from game.ghost.recording.take import MAX_TICKS, Take
from game.store.folders import bin_folder, ghosts_folder
from game.store.writing import write_atomic

FULL_TICKS = 3600 * TICKS_PER_SECOND
FULL_TAKES = MAX_TAKES // 2
FULL_BYTES = FORMAT.limit // 2  # of blocks, which are a third larger as text


def archive_path(ghost_path: Path, archive: Archive) -> Path:
    deleted = ghost_path.parent.parent == bin_folder()  # its archives stay in the library
    return (ghosts_folder() if deleted else ghost_path.parent) / "earlier" / f"{archive.id}.ghost"


def is_archive(path: Path) -> bool:
    return path.parent.name == "earlier" and bool(re.fullmatch("[0-9a-f]{16}", path.stem))


def archives_at_hand(path: Path, ghost: Ghost) -> list[Archive]:
    """A ghost that was sent as one file has none of its archives, and plays just the same."""
    return [archive for archive in ghost.earlier if archive_path(path, archive).is_file()]


def archive_old_takes(path: Path, ghost: Ghost) -> Ghost:
    """What remains is the latest half of a full file, or more. Only the archive is written here."""
    old = _old_takes(ghost.takes)
    if not old:
        return ghost
    data = FORMAT.encode(Ghost(old, frozen=True))
    # Named by its content, so that it replaces nothing, and copies of a ghost can share it.
    archive = Archive(hashlib.sha256(data).hexdigest()[:16], len(old), sum(t.ticks for t in old))
    write_atomic(archive_path(path, archive), data)
    moved = {take.id for take in old}
    rest = tuple(take for take in ghost.all_takes if take.id not in moved)
    return replace(ghost, all_takes=rest, earlier=(*ghost.earlier, archive))


def _old_takes(takes: tuple[Take, ...]) -> tuple[Take, ...]:
    ticks = size = 0
    for kept, take in enumerate(reversed(takes)):
        enough = 2 * ticks >= FULL_TICKS or 2 * kept >= FULL_TAKES
        ticks, size = ticks + take.ticks, size + sum(map(len, take.blocks))
        if kept and (ticks > MAX_TICKS or size > FULL_BYTES):
            return takes[:-kept]
        if enough:
            full = sum(take.ticks for take in takes) > FULL_TICKS or len(takes) > FULL_TAKES
            return takes[:-kept] if full else ()
    return ()
