"""A player's record of wins, trials, the ladder and tips, kept under their ghost's id."""

from collections import deque
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.fights.profile import Profile
from game.ghost.library import Handle, manage
from game.ghost.rating.dial import TOP_LEVEL
from game.ghost.recording import Id, Recording
from game.store import saves_folder
from game.store.formats import Change, Format, Stored

Count = Annotated[int, Meta(ge=0, le=10**9)]
Words = Annotated[str, Meta(max_length=300)]
Level = Annotated[int, Meta(ge=0, le=TOP_LEVEL)]
Opponent = Literal["ghost", "rival"]  # the player's own

RECENT_MATCHES = 3
MATCHES_NOTED = 10  # which is how many can be taken back


class WinsAndLosses(Struct, frozen=True, forbid_unknown_fields=True):
    """A player's score against one kind of opponent."""

    wins: Count = 0
    losses: Count = 0

    def __str__(self) -> str:
        return f"{self.wins}–{self.losses}"


class Rate(Struct, frozen=True, array_like=True):
    """A fault was made `count` times in `of` chances."""

    count: Count
    of: Annotated[int, Meta(ge=1, le=10**9)]

    @property
    def share(self) -> float:
        return min(1.0, self.count / self.of)

    def __str__(self) -> str:
        return f"{self.count} of {self.of}"


class TipHistory(Struct, forbid_unknown_fields=True):
    """A tip that the coach gave, and how often its fault has occurred since."""

    claim: Words
    rates: Annotated[list[Rate], Meta(min_length=1)]  # by match, from the one that brought the tip
    cure: Words = ""  # the advice that was last given for it; since version 4

    @property
    def lately(self) -> Rate | None:
        """The rate over the last few matches together, since one holds only a few chances."""
        if recent := self.rates[1:][-RECENT_MATCHES:]:
            return Rate(sum(rate.count for rate in recent), sum(rate.of for rate in recent))
        return None


class Climb(Struct, forbid_unknown_fields=True):
    """A ladder that is under way."""

    beaten: list[Words] = []  # the ids of its rungs
    friends: list[Id] = []  # chosen as it began, so that it does not grow under the climber
    losses: Count = 0
    seconds: Count = 0  # of fighting


class Progress(Struct, forbid_unknown_fields=True):
    """The fields of a record that a match can change, apart from the wins and losses."""

    tips: dict[Words, TipHistory]
    climb: Climb | None
    ladders: Count
    best_seconds: Count
    level_beaten: Level


class MatchNote(Struct, forbid_unknown_fields=True):
    """What one match changed, so that it can be taken back."""

    id: Id
    take: Id = ""  # in the player's ghost, if the match taught it
    opponent: Opponent | None = None  # if it counted as a win or a loss
    won: bool = False
    before: Progress | None = None
    after: Progress | None = None


class Record(Struct, forbid_unknown_fields=True):
    """Everything that is kept of one player's progress."""

    against: dict[Opponent, WinsAndLosses] = {}
    tips: dict[Words, TipHistory] = {}  # by the fault's id; the one that was last a tip comes last
    trials: list[Words] = []  # the ids of those passed
    climb: Climb | None = None
    ladders: Count = 0  # climbed to the top
    best_seconds: Count = 0  # the fastest of those
    level_beaten: Level = 0  # the highest, of their own rival
    latest: list[MatchNote] = []  # the last match comes last; since version 3

    @property
    def rival_level(self) -> int:
        """The rival's level, which starts where a newcomer has a chance and rises with wins."""
        return min(self.level_beaten + 1, TOP_LEVEL)

    def score(self, opponent: Opponent) -> WinsAndLosses:
        return self.against.get(opponent, WinsAndLosses())

    def add_result(self, opponent: Opponent, won: bool, times: int = 1) -> None:
        score = self.score(opponent)
        wins = score.wins + times if won else score.wins
        losses = score.losses if won else score.losses + times
        self.against[opponent] = WinsAndLosses(max(0, wins), max(0, losses))

    @property
    def matches(self) -> int:
        return sum(score.wins + score.losses for score in self.against.values())

    def note_of(self, match_id: str) -> MatchNote | None:
        return next((note for note in self.latest if note.id == match_id), None)

    def note_for(self, match_id: str) -> MatchNote:
        """Return the match's note, which is begun if there is none."""
        note = self.note_of(match_id)
        if note is None:
            note = MatchNote(match_id)
            self.latest = [*self.latest, note][-MATCHES_NOTED:]
        return note

    def pass_trial(self, trial_id: str) -> None:
        if trial_id not in self.trials:
            self.trials.append(trial_id)


FORMAT = Format("record", 4, Record)
UNSAVED_MATCHES = 6


class StoredRecord(Stored[Record]):
    """One player's, whatever becomes of their ghost. A guest's stays in memory."""

    def __init__(self, ghost: Path | None) -> None:
        super().__init__(FORMAT, Record(), self._place)
        self.ghost = Handle(ghost) if ghost else None
        # Ladder matches that reached no ghost's file, for the rival to play from all the same.
        self.unsaved_play: deque[Recording] = deque(maxlen=UNSAVED_MATCHES)
        self._unsaved_ids: deque[str] = deque(maxlen=UNSAVED_MATCHES)  # of those matches

    def keep_unsaved(self, match_id: str, recording: Recording) -> None:
        self._unsaved_ids.append(match_id)
        self.unsaved_play.append(recording)

    def forget_unsaved(self, match_id: str) -> None:
        if match_id in self._unsaved_ids:
            del self.unsaved_play[self._unsaved_ids.index(match_id)]
            self._unsaved_ids.remove(match_id)

    def change(self, *changes: Change[Record]) -> None:
        """Change the stored record.

        A player who has no ghost yet gets a blank one, for the sake of its id.
        """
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
