"""A ghost's takes end to end, followed by whatever it has learned in this fight."""

import functools
import itertools
from collections.abc import Iterator, Sequence

from game.fighter.inputs import InputFrame
from game.fighter.view import FightView
from game.ghost.recording.attention import attended_ticks
from game.ghost.recording.recording import Recorder, Recording
from game.ghost.recording.take import Take


class History:
    def __init__(self, takes: Sequence[Take] = ()) -> None:
        self._takes = takes
        self._unpacked = functools.cache(Take.unpack)  # only the takes that `latest` reaches
        self._live: list[Recorder] = []  # one for each change of stage

    def __iter__(self) -> Iterator[Recording]:
        yield from (take.unpack() for take in self._takes)
        yield from (recorder.recording() for recorder in self._live)

    def blocks(self) -> Iterator[Recording]:
        """Everything up to now, in pieces that are each quick to unpack."""
        live = [recorder.recording() for recorder in self._live]
        return itertools.chain((part for take in self._takes for part in take.parts()), live)

    def latest(self, ticks: int) -> tuple[int, list[Recording]]:
        """The last recordings that hold this much play, and the tick on which they start."""
        recordings = [recorder.recording() for recorder in self._live]
        played = sum(map(attended_ticks, recordings))
        older = list(self._takes)
        while older and played < ticks:
            recordings.insert(0, self._unpacked(older.pop()))
            played += attended_ticks(recordings[0])
        return sum(take.ticks for take in older), recordings

    def record(self, view: FightView, frame: InputFrame) -> None:
        if not self._live or self._live[-1].stage != view.stage:
            self._live.append(Recorder(view.stage))
        self._live[-1].record(view, frame)

    def view(self, tick: int) -> FightView:
        for take in self._takes:
            if tick < take.ticks:
                return self._unpacked(take).view(tick)
            tick -= take.ticks
        for recorder in self._live:
            if tick < len(recorder):
                return recorder.recording(tick, tick + 1).view(0)
            tick -= len(recorder)
        raise IndexError("past the end of the history")
