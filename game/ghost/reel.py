"""A ghost's takes end to end, followed by whatever it has learned in this fight."""

from collections.abc import Iterator, Sequence

from game.fighter.inputs import InputFrame
from game.fighter.view import FightView
from game.ghost.footage import Footage, Recorder
from game.ghost.take import Take


class Reel:
    def __init__(self, takes: Sequence[Take] = ()) -> None:
        self._saved = [take.unpack() for take in takes]
        self._live: list[Recorder] = []  # one for each change of stage

    def __iter__(self) -> Iterator[Footage]:
        yield from self._saved
        yield from (recorder.footage() for recorder in self._live)

    def record(self, view: FightView, frame: InputFrame) -> None:
        if not self._live or self._live[-1].stage != view.stage:
            self._live.append(Recorder(view.stage))
        self._live[-1].record(view, frame)

    def view(self, tick: int) -> FightView:
        for footage in self._saved:
            if tick < len(footage):
                return footage.view(tick)
            tick -= len(footage)
        for recorder in self._live:
            if tick < len(recorder):
                return recorder.footage(tick, tick + 1).view(0)
            tick -= len(recorder)
        raise IndexError("past the end of the reel")
