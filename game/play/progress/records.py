"""Every player's record, kept in `saves/records/` under their ghost's id."""

from collections import deque
from pathlib import Path

from game.ghost.library import manage
from game.ghost.library.identity import Handle
from game.ghost.recording.recording import Recording
from game.play.profile import Profile
from game.play.progress.record import Record
from game.store.folders import saves_folder
from game.store.formats import Change, Format, Stored

FORMAT = Format("record", 1, Record)
UNSAVED_MATCHES = 6


class StoredRecord(Stored[Record]):
    """One player's, whatever becomes of their ghost. A guest's stays in memory."""

    def __init__(self, ghost: Path | None) -> None:
        super().__init__(FORMAT, Record(), self._place)
        self.ghost = Handle(ghost) if ghost else None
        # Ladder matches that reached no ghost's file, for the rival to play from all the same.
        self.unsaved_play: deque[Recording] = deque(maxlen=UNSAVED_MATCHES)

    def change(self, *changes: Change[Record]) -> None:
        """A player who has no ghost yet gets a blank one, for the sake of its id."""
        try:
            if self.ghost and not self.ghost.id:
                manage.create(self.ghost.path)
        finally:
            super().change(*changes)

    def _place(self) -> Path | None:
        return record_path(self.ghost.id) if self.ghost and self.ghost.id else None


class Records:
    """Those in use, since each may hold changes that are still to be saved."""

    def __init__(self) -> None:
        self._in_use: list[StoredRecord] = []

    def of(self, profile: Profile) -> StoredRecord:
        path = profile.path
        for record in self._in_use:
            if (record.ghost and record.ghost.path) == path:
                return record
        self._in_use.append(record := StoredRecord(path))
        return record

    def forget_guest(self) -> None:
        self._in_use = [record for record in self._in_use if record.ghost]


def record_path(ghost_id: str) -> Path:
    return saves_folder() / "records" / f"{ghost_id}.json"
