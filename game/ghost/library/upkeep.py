"""Clears away what older releases left of players who said no, and of deleted ghosts."""

import contextlib
import functools
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.ghost.library import lookup, starters
from game.ghost.library.file import (
    FORMAT,
    Ghost,
    archive_path,
    archives_at_hand,
    exists,
    skim_ghost,
)
from game.ghost.library.partners import partner_name, without_partner
from game.ghost.recording import DamagedTake, Take
from game.store import FileError, ghosts_folder, name_key, writing


def bring_library_up_to_date() -> None:
    """Clear away what older releases left behind.

    A file that cannot be changed now is left for the next time.
    """
    in_use = functools.cache(_archives_in_use)
    for path in lookup.binned_files():
        with contextlib.suppress(FileError):
            bin_archives(path, in_use)
    forget_refusers()


def forget_refusers() -> None:
    """Take the names and inputs of those who said no out of their partners' older takes."""
    entries = [lookup.entry(path) for path in lookup.ghost_files() + lookup.binned_files()]
    refusers = {name_key(entry.name) for entry in entries if entry.private}
    if not refusers:
        return
    for entry in entries:
        if entry.damage or starters.is_starter(entry.path):
            continue
        others = refusers - {name_key(entry.name)}
        for path in (entry.path, *entry.archives):
            if lookup.entry(path).partners & others:
                with contextlib.suppress(FileError):
                    FORMAT.change(path, Ghost(), functools.partial(_without, others))


def _without(refusers: set[str], ghost: Ghost) -> Ghost:
    def cleared(take: Take | DamagedTake) -> Take | DamagedTake:
        if isinstance(take, Take) and name_key(partner_name(take)) in refusers:
            with contextlib.suppress(ValueError):  # a damaged take stays as it was found
                return without_partner(take)
        return take

    return replace(ghost, all_takes=tuple(map(cleared, ghost.all_takes)))


def _archives_in_use() -> set[Path]:
    return {archive for entry in lookup.entries() for archive in entry.archives}


def bin_archives(binned: Path, in_use: Callable[[], set[Path]] = _archives_in_use) -> None:
    """Bring a deleted ghost's archives into the bin. One that a copy still uses is copied."""
    if not lookup.entry(binned).archives:
        return
    in_library = ghosts_folder() / binned.name
    for archive in archives_at_hand(in_library, skim_ghost(binned)):
        source = archive_path(in_library, archive)
        target = archive_path(binned, archive)
        with writing.saving(target):
            if not target.exists():
                writing.write_atomic(target, source.read_bytes())
            if source not in in_use():
                source.unlink()


def restore_archives(binned: Path) -> None:
    """Put a deleted ghost's archives back in the library, before the ghost itself returns."""
    for source in filter(exists, lookup.entry(binned).archives):
        target = ghosts_folder() / source.parent.name / source.name
        with writing.saving(target):
            writing.replace(source, target)
