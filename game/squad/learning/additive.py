"""Ratings that generalise: a sum of small tables, one for each value and each pair of values.

The article's table learns about one exact state at a time. Here what is learned about "low
health in large danger" reaches every state where those two hold, whatever the others are.
"""

import functools
import itertools
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

State = tuple[int, ...]


class Additive:
    def __init__(self, levels: Sequence[int], start: Sequence[float]) -> None:
        """`levels` says how many levels each value of the state has."""
        values = range(len(levels))
        self.parts = [*itertools.combinations(values, 1), *itertools.combinations(values, 2)]

        # The tables lie end to end, each row by row. A table of one value has a single row.
        widths = [levels[part[-1]] for part in self.parts]
        sizes = [math.prod(levels[value] for value in part) for part in self.parts]
        self._rows = np.array([part[0] for part in self.parts])
        self._columns = np.array([part[-1] for part in self.parts])
        self._strides = np.where(self._rows == self._columns, 0, widths)
        self._offsets = np.cumsum([0, *sizes[:-1]])

        self.weights = np.outer(start, np.ones(sum(sizes))) / len(self.parts)  # [action, entry]
        self._entries = functools.lru_cache(maxsize=1024)(self._find_entries)
        self._rated: State | None = None
        self._ratings: list[float] = []

    def of(self, state: State) -> list[float]:
        if state is not self._rated:  # SARSA asks twice: once to choose, once to learn
            self._rated, self._ratings = state, np.add.reduce(self.shares(state), axis=1).tolist()
        return self._ratings

    def shares(self, state: State) -> NDArray[np.float64]:
        """What each part adds to each action's rating, as [action, part]."""
        return self.weights.take(self._entries(state), axis=1)

    def nudge(self, state: State, action: int, amount: float) -> None:
        self._rated = None
        self.weights[action][self._entries(state)] += amount / len(self.parts)

    def _find_entries(self, state: State) -> NDArray[np.intp]:
        """The state's place in each table."""
        levels = np.array(state)
        rows, columns = levels[self._rows], levels[self._columns]
        entries: NDArray[np.intp] = self._offsets + rows * self._strides + columns
        return entries
