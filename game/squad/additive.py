"""Ratings that generalise: a sum of small tables, one for each value and each pair of values.

The article's table learns about one exact state at a time. Here a lesson about "low health in
large danger" reaches every state where those two hold, whatever the other values are.
"""

import functools
import itertools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

State = tuple[int, ...]


class Additive:
    def __init__(self, levels: Sequence[int], start: Sequence[float]) -> None:
        """`levels` says how many levels each value of the state has."""
        values = range(len(levels))
        self.parts = [*itertools.combinations(values, 1), *itertools.combinations(values, 2)]

        # All the tables lie end to end, so one product finds a state's entry in each of them.
        self._strides = np.zeros((len(self.parts), len(levels)), dtype=np.intp)
        self._offsets = np.zeros(len(self.parts), dtype=np.intp)
        size = 0
        for i, part in enumerate(self.parts):
            self._offsets[i], entries = size, 1
            for value in part:
                self._strides[i, value] = entries
                entries *= levels[value]
            size += entries
        self.weights = np.outer(start, np.ones(size)) / len(self.parts)  # [action, entry]
        self._entries = functools.lru_cache(maxsize=1024)(self._find_entries)

    def of(self, state: State) -> list[float]:
        ratings: list[float] = np.add.reduce(self.shares(state), axis=1).tolist()
        return ratings

    def shares(self, state: State) -> NDArray[np.float64]:
        """What each part adds to each action's rating, as [action, part]."""
        return self.weights.take(self._entries(state), axis=1)

    def nudge(self, state: State, action: int, amount: float) -> None:
        self.weights[action][self._entries(state)] += amount / len(self.parts)

    def _find_entries(self, state: State) -> NDArray[np.intp]:
        entries: NDArray[np.intp] = self._strides @ state + self._offsets
        return entries
