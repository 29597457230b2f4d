"""Records a player into a ghost file as the fight goes on."""

import copy
import datetime
from pathlib import Path

from msgspec.structs import replace

from game.fighter import NEUTRAL, FightView, InputFrame, Stage
from game.ghost.library import lookup, partners
from game.ghost.library.file import Ghost, change_ghost, exists, remove_if_blank
from game.ghost.library.identity import Handle
from game.ghost.recording import Recorder, Source, Take
from game.store import SaveError


class TakeWriter:
    """One take in the making. Each `save` replaces the last, so it is safe to save often."""

    def __init__(
        self, path: Path, stage: Stage, source: Source, partner: str, partner_who: str = ""
    ) -> None:
        self.ghost = Handle(path)
        self.private = lookup.entry(path).private  # so that a new file cannot lose a "no"
        self.recorder = Recorder(stage)
        self._source = source
        self._keeps_partner = not partners.is_somebody_else(partner_who, lookup.name_of(path))
        if not self._keeps_partner:
            partner, partner_who = partners.unnamed(partner_who)
        self._partner = partner
        self._partner_who = partner_who
        self._new_file = not exists(path)
        self.saved: Take | None = None
        self._played = False

    @property
    def path(self) -> Path:
        return self.ghost.path

    def watch(self, view: FightView, frame: InputFrame, theirs: InputFrame | None = None) -> None:
        self.recorder.record(view, frame, theirs if self._keeps_partner else None)
        self._played = self._played or frame != NEUTRAL

    def take(self) -> Take:
        date = datetime.date.today().isoformat() if self._source == "person" else ""
        recording = self.recorder.recording()
        saved = self.saved
        return Take.pack(recording, self._source, self._partner, date, saved, self._partner_who)

    @property
    def is_saved(self) -> bool:
        """Whether nothing is left to save."""
        nobody_there = self._source == "person" and not self._played
        return nobody_there or len(self.recorder) == (self.saved.ticks if self.saved else 0)

    def save(self) -> None:
        if self.is_saved:
            return
        try:
            with self.ghost.held() as path:
                ghost = change_ghost(path, self._with_this_take)
        except SaveError as error:  # which may name the library's lock or an archive
            raise SaveError(self.path, error.cause) from error
        self.saved = ghost.takes[-1]
        self.private = ghost.private

    def next_take(self) -> "TakeWriter":
        """Begin another take. Returns the writer of the finished one, which can still be saved."""
        finished = copy.copy(self)
        self._start_over()
        return finished

    def discard(self) -> None:
        """Forget this take, and whatever of it was saved."""
        if self.saved:
            with self.ghost.held() as path:
                change_ghost(path, self._without_saved)
                if self._new_file:
                    remove_if_blank(path)
        self._start_over()

    def _start_over(self) -> None:
        self.recorder = Recorder(self.recorder.stage)
        self.saved = None
        self._played = False

    def _without_saved(self, ghost: Ghost) -> Ghost:
        return ghost.without(self.saved.id) if self.saved else ghost

    def _with_this_take(self, ghost: Ghost) -> Ghost:
        others = self._without_saved(ghost).all_takes
        take = self.take()
        if not self.saved:
            take = take.apart_from({other.id for other in others})
        private = ghost.private or (self.private and (ghost.blank or not self.saved))
        return replace(ghost, all_takes=(*others, take), private=private)
