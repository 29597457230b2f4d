"""Everything that the ghost has seen its player do, and the search for moments like this one."""

import array
from typing import Any, NamedTuple

import numpy as np

from game.fighter.inputs import InputFrame
from game.fighter.view import FightView
from game.ghost.attention import attended_spans
from game.ghost.footage import Footage, frame_of
from game.ghost.recall.features import Description, Points, describe
from game.ghost.recall.senses import Senses, situations
from game.ghost.recall.shelf import Shelf
from game.ghost.tracks import Ticks

P: dict[str, Any] = {
    "stride": 5,
    "clip": 5,
    "k": 12,
    "temp": 0.5,
    "age": 0.5,
    "agek": 3600,
    "cont": 0.0,
    "tired": 0.0,
    "rel": 0.0,
}


class Match(NamedTuple):
    tick: int  # counted over all the recordings
    distance: float  # squared
    cost: float  # the distance, and more for being old


class Memory:
    def __init__(self) -> None:
        self._inputs = array.array("b")  # for each tick: x, y and buttons
        self._held = array.array("b")  # for each tick: the buttons that were already down
        self._towards = array.array("b")
        self._shelves: dict[int, Shelf] = {}
        self._senses = Senses()
        self._waiting: list[tuple[int, Description]] = []  # moments whose sequel is yet to come

    def __len__(self) -> int:
        return len(self._towards)

    def study(self, footage: Footage) -> None:
        first = len(self)
        inputs = np.stack([footage.column(f"input.{n}") for n in ("x", "y", "buttons")], axis=1)
        towards, held = np.zeros((2, len(footage)), np.int8)
        for span in attended_spans(footage):
            held[span.start + 1 : span.stop] = inputs[span.start : span.stop - 1, 2]
            ticks = np.arange(0, len(span) - P["clip"] + 1, P["stride"])
            if len(ticks):
                description = describe(situations(footage.clip(span), ticks))
                towards[span.start + ticks] = description.toward
                for stance in np.unique(description.stance).tolist():
                    alike = description.stance == stance
                    self._shelve(
                        stance, description.point[:, alike], first + span.start + ticks[alike]
                    )
        self._inputs.frombytes(inputs.astype(np.int8).tobytes())
        self._held.frombytes(held.tobytes())
        self._towards.frombytes(towards.tobytes())
        self._senses = Senses()

    def learn(self, view: FightView, frame: InputFrame) -> None:
        """The same as `study`, a tick at a time."""
        senses, toward = self._senses, 0
        if not senses.look(view):
            self._waiting.clear()
        if senses.ticks % P["stride"] == 0:
            description = describe(senses.situation())
            self._waiting.append((len(self), description))
            toward = description.toward
        self._inputs.extend((frame.x, frame.y, frame.buttons))
        self._held.append(senses.held.buttons)
        self._towards.append(toward)
        senses.feel(frame)
        if self._waiting and self._waiting[0][0] + P["clip"] == len(self):
            tick, (point, _, stance) = self._waiting.pop(0)
            self._shelve(stance, point[:, None], np.array([tick]))

    def nearest(self, now: Description, sequel: int) -> list[Match]:
        """The best matches, the best first. Empty if nothing has been learned."""
        if not self._shelves:
            return []
        shelf = self._shelves.get(now.stance) or self._shelves[min(self._shelves)]
        distances = shelf.distances(now.point)
        age = len(self) - shelf.ticks
        costs = distances + P["age"] * age / (age + P["agek"])
        if P["cont"]:
            costs[shelf.ticks == sequel] -= P["cont"]
        k = int(P["k"])
        best = np.argpartition(costs, min(k, len(shelf)) - 1)[:k]
        best = best[np.argsort(costs[best])]
        return list(
            map(Match, shelf.ticks[best].tolist(), distances[best].tolist(), costs[best].tolist())
        )

    def toward(self, tick: int) -> int:
        return self._towards[tick]

    def held(self, tick: int) -> int:
        return self._held[tick]

    def clip(self, tick: int) -> list[InputFrame]:
        """What the player did next."""
        ticks = range(tick, tick + P["clip"])
        return [frame_of(*self._inputs[3 * i : 3 * i + 3]) for i in ticks]

    def _shelve(self, stance: int, points: Points, ticks: Ticks) -> None:
        if stance not in self._shelves:
            self._shelves[stance] = Shelf(len(points))
        self._shelves[stance].add(points, ticks)
