"""Records a player into a ghost file as the fight goes on."""

import datetime
from pathlib import Path

from msgspec.structs import replace

from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.stage import Stage
from game.fighter.view import FightView
from game.ghost.library.file import Ghost, change_ghost, remove_if_blank
from game.ghost.recording.recording import Recorder
from game.ghost.recording.take import Source, Take


class TakeWriter:
    """One take in the making. Each `save` replaces the last, so it is safe to save often."""

    def __init__(self, path: Path, stage: Stage, source: Source, partner: str) -> None:
        self.path = path
        self.recorder = Recorder(stage)
        self._source = source
        self._partner = partner
        self._saved: Take | None = None
        self._played = False

    def watch(self, view: FightView, frame: InputFrame) -> None:
        self.recorder.record(view, frame)
        self._played = self._played or frame != NEUTRAL

    def take(self) -> Take:
        date = datetime.date.today().isoformat() if self._source == "person" else ""
        return Take.pack(self.recorder.recording(), self._source, self._partner, date, self._saved)

    def save(self) -> None:
        nobody_there = self._source == "person" and not self._played
        if nobody_there or len(self.recorder) == (self._saved.ticks if self._saved else 0):
            return
        take = self.take()
        change_ghost(self.path, lambda ghost: self._swap_saved(ghost, (take,)))
        self._saved = take

    def next_take(self) -> None:
        """Save this take and begin another. If saving fails, this one carries on."""
        self.save()
        self._start_over()

    def discard(self) -> None:
        """Forget this take, and whatever of it was saved."""
        if self._saved:
            change_ghost(self.path, lambda ghost: self._swap_saved(ghost, ()))
            remove_if_blank(self.path)
        self._start_over()

    def _start_over(self) -> None:
        self.recorder = Recorder(self.recorder.stage)
        self._saved, self._played = None, False

    def _swap_saved(self, ghost: Ghost, new: tuple[Take, ...]) -> Ghost:
        takes = list(ghost.takes)
        if self._saved in takes:
            takes.remove(self._saved)
        return replace(ghost, takes=(*takes, *new))
