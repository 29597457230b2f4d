"""Every player's record, kept in `saves/records/` under their ghost's id."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from game.ghost.library import listing, manage
from game.ghost.library.file import exists
from game.ghost.recording.recording import Recording
from game.play.profile import GUEST, Profile
from game.play.progress.record import Record
from game.store.errors import FileError
from game.store.folders import saves_folder
from game.store.formats import Format

FORMAT = Format("record", 1, Record)
UNSAVED_MATCHES = 6


class Records:
    """A guest's record, and any that cannot be saved, lives on in memory."""

    def __init__(self) -> None:
        self._play: dict[Profile, deque[Recording]] = {}
        self._unsaved: dict[Profile, Record] = {}

    def forget_guest(self) -> None:
        self._unsaved.pop(GUEST, None)
        self._play.pop(GUEST, None)

    def unsaved_play(self, profile: Profile) -> deque[Recording]:
        """Ladder matches that reached no ghost's file, for the rival to study all the same."""
        return self._play.setdefault(profile, deque(maxlen=UNSAVED_MATCHES))

    def read(self, profile: Profile) -> Record:
        return self.read_with_trouble(profile)[0]

    def read_with_trouble(self, profile: Profile) -> tuple[Record, FileError | None]:
        """In place of a file that cannot be read comes a blank record. The file is left alone."""
        stored, trouble = Record(), None
        if ghost_id := _id_of(profile.path):
            try:
                stored = FORMAT.read_or(record_path(ghost_id), stored)
            except FileError as error:
                trouble = error
        return self._unsaved.get(profile, stored), trouble

    def change(self, profile: Profile, change: Callable[[Record], object]) -> None:
        record = self.read(profile)
        change(record)
        self.put(profile, record)

    def put(self, profile: Profile, record: Record) -> None:
        """A player who has no ghost yet gets a blank one, for the sake of its id."""
        if profile not in self._unsaved and record == self.read(profile):
            return
        self._unsaved[profile] = record
        if ghost := profile.path:
            FORMAT.overwrite(record_path(_id_of(ghost) or manage.create(ghost).id), record)
            del self._unsaved[profile]


def record_path(ghost_id: str) -> Path:
    return saves_folder() / "records" / f"{ghost_id}.json"


def _id_of(ghost: Path | None) -> str:
    return listing.entry(ghost).id if ghost and exists(ghost) else ""
