"""The one place that decides what may be public, from the files as they are now."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.ghost.library import SUFFIX, Ghost, identity, lookup, manage, starters
from game.ghost.library.file import archive_path, archives_at_hand, is_archive, skim_ghost
from game.ghost.library.partners import without_partner
from game.ghost.recording import Take
from game.meetup.evening import note_yes
from game.store import FileError, bin_folder, data_files, real_path


class Consent:
    """The refusals that the library holds. A ghost that is in doubt counts as refused."""

    def __init__(self) -> None:
        binned = lookup.binned_files()
        files = lookup.ghost_files() + binned
        private = [path for path in files if lookup.entry(path).private]
        self.names = [lookup.name_of(path) for path in private]
        self._ids = {lookup.entry(path).id for path in private} | identity.read_register().refused
        census = identity.Census()
        refusers = set(private)
        dropped = [path for path in binned if refusers and _owner(path, census) in refusers]
        # A copy from before the "no" has the same id or takes. So may two ghosts of one script.
        self._play = {mark for path in private + dropped for mark in _persons_play(path)}

    def allows(self, path: Path) -> bool:
        """Say whether a host may share this ghost by naming it. That is not yet a yes."""
        path = real_path(path)
        entry = lookup.entry(path)
        if entry.private or entry.damage or path.is_relative_to(real_path(bin_folder())):
            return False
        if is_archive(path):
            owners = [ghost for ghost in data_files(path.parents[1], SUFFIX) if _has(ghost, path)]
            return bool(owners) and all(map(self.allows, owners))
        play = set(_persons_play(path)) if self._ids else set()
        return not (play and (entry.id in self._ids or play & self._play))

    def withdrawn(self, shared: Path) -> bool:
        """Say whether this copy, which was shared earlier, is of a player who now says no."""
        entry = lookup.entry(shared)
        return not entry.damage and (entry.id in self._ids or not self.allows(shared))


def answer(path: Path, yes: bool) -> None:
    """Store a player's answer. A no holds until it is changed, and a yes for this evening."""
    manage.set_private(path, not yes)
    if yes and (ghost_id := identity.id_of(path)):
        note_yes(ghost_id)


def to_send(ghost: Ghost) -> Ghost:
    """Return the ghost's sound takes, naming no partner but a script, a starter or a live ghost."""
    return replace(ghost, all_takes=tuple(map(_to_send, ghost.takes)), earlier=())


def _to_send(take: Take) -> Take:
    kind, _, name = take.partner_who.partition(":")
    if kind in ("bot", "live", "lesson") or name in starters.NAMES:
        return take
    return without_partner(take)


def _persons_play(path: Path) -> Iterator[int | str]:
    """Yield each take's checksum, and its id, which is all that `to_send` leaves unchanged."""
    with contextlib.suppress(FileError):
        ghost = skim_ghost(path)
        for take in (take for take in ghost.takes if take.source == "person"):
            yield from (take.checksum, take.id)
        for archive in () if is_archive(path) else archives_at_hand(path, ghost):
            yield from _persons_play(archive_path(path, archive))


def _owner(path: Path, census: identity.Census) -> Path | None:
    with contextlib.suppress(FileError):
        return manage.owner_of(path, census)
    return None


def _has(ghost: Path, archive: Path) -> bool:
    readable = not lookup.entry(ghost).damage
    return readable and any(each.id == archive.stem for each in skim_ghost(ghost).earlier)
