"""Notes what each match leaves in a ghost and in a record, so that both can be undone."""

import copy
import secrets
from collections.abc import Sequence
from functools import partial

from game.fights.progress.record import MatchNote, Opponent, Progress, Record, StoredRecord
from game.ghost.library import TakeWriter, exists, manage
from game.ghost.library.file import skim_ghost
from game.ghost.recording import Take
from game.store.formats import Change


class PlayedMatch:
    """One match's takes, until they are saved and the record knows which is the player's own."""

    def __init__(
        self, stored: StoredRecord, writers: Sequence[TakeWriter], own: TakeWriter | None
    ) -> None:
        self.id = secrets.token_hex(8)
        self.writers = list(writers)
        self.own = own
        self._stored = stored
        self._noted = False

    @property
    def is_saved(self) -> bool:
        return all(writer.is_saved for writer in self.writers)

    def note_take(self) -> None:
        if self.own and self.own.saved and not self._noted:
            self._noted = True  # a change that the file cannot take waits in `stored`
            self._stored.change(partial(_note_take, self.id, self.own.saved.id))

    def end(self) -> None:
        """Keep this match's takes, and free the writers for the next match."""
        finished = {writer: writer.next_take() for writer in self.writers}
        self.writers = list(finished.values())
        self.own = finished[self.own] if self.own else None


def _note_take(match_id: str, take_id: str, record: Record) -> None:
    record.note_for(match_id).take = take_id


def score(match_id: str, opponent: Opponent, won: bool, record: Record) -> None:
    record.add_result(opponent, won)
    note = record.note_for(match_id)
    note.opponent = opponent
    note.won = won


def noted(match_id: str, change: Change[Record], record: Record) -> Record:
    """Make a change that belongs to this match, and note the progress on either side of it."""
    before = _progress(record)
    record = change(record) or record
    note = record.note_for(match_id)
    note.before = note.before or before
    note.after = _progress(record)
    return record


def _progress(record: Record) -> Progress:
    progress = Progress(
        record.tips, record.climb, record.ladders, record.best_seconds, record.level_beaten
    )
    return copy.deepcopy(progress)


def take_of(stored: StoredRecord, note: MatchNote) -> Take | None:
    """Return what the match taught the player's ghost, if the ghost still has it."""
    if not (note.take and stored.ghost and exists(path := stored.ghost.path)):
        return None
    return next((take for take in skim_ghost(path).takes if take.id == note.take), None)


def undo_in_ghost(stored: StoredRecord, note: MatchNote) -> bool:
    """Move the match's own take to the bin. Returns whether there was one."""
    take = take_of(stored, note)
    if take and stored.ghost:
        manage.drop_take(stored.ghost.path, take.id)
    return take is not None


def undo_in_record(stored: StoredRecord, match_id: str) -> None:
    """Take a match out of the record.

    What has changed since, such as a ladder that was started over, stays as it is.
    """
    stored.forget_unsaved(match_id)
    stored.change(partial(_undo, match_id))


def _undo(match_id: str, record: Record) -> None:
    note = record.note_of(match_id)
    if note is None:  # another copy of the game has taken it back
        return
    record.latest.remove(note)
    if note.opponent:
        record.add_result(note.opponent, note.won, times=-1)
    if note.before and note.after:
        for field in Progress.__struct_fields__:
            if getattr(record, field) == getattr(note.after, field):
                setattr(record, field, getattr(note.before, field))
