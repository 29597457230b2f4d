"""Two ways to keep the ratings of four actions: the article's table, and a sum of small tables.

The article's table learns about one exact state at a time. The sum has a table for each value and
each pair of values, so what it learns about "low health in large danger" reaches every state where
those two hold, whatever the others are.
"""

import functools
import itertools
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.ai.sarsa import RatingTable
from game.squad.brain import SquadFile
from game.squad.four_actions.brain import FIRST_RATINGS, ActionBrain
from game.squad.layers.state import State
from game.store import UserError

MAX_TABLE_STATES = 65_536  # the article's abstraction has 8,192


class ClassicBrain(ActionBrain):
    """The article's learner, which keeps one row of ratings for each state."""

    usual_abstraction = "article"
    ratings: RatingTable[State]

    def _start_ratings(self) -> None:
        if self.abstraction.size > MAX_TABLE_STATES:
            raise UserError(
                f"this abstraction has {self.abstraction.size:,} states, and the classic "
                f"learner's table holds at most {MAX_TABLE_STATES:,}"
            )
        self.ratings = RatingTable(FIRST_RATINGS)

    def _pack_ratings(self) -> SquadFile:
        rows = sorted(self.ratings.rows.items())
        table = {"".join(map(str, state)): (a, e, o, f) for state, (a, e, o, f) in rows}
        return SquadFile(self.settings, self.abstraction, self.log, table=table)

    def _load_ratings(self, content: SquadFile) -> None:
        super()._load_ratings(content)
        if content.weights:
            raise UserError("a classic squad has a `table`, and no `weights`")
        for digits, row in content.table.items():
            state = tuple(map("0123456789".find, digits))
            self._check(state, f"table.{digits:.20}")
            self.ratings.rows[state] = list(row)


class AdditiveBrain(ActionBrain):
    """The learner whose ratings are sums, so that what it learns reaches similar states."""

    usual_abstraction = "watchful"
    ratings: "Additive"

    def shares(self, state: State) -> dict[tuple[int, ...], list[float]]:
        return dict(zip(self.ratings.parts, self.ratings.shares(state).T.tolist(), strict=True))

    def _start_ratings(self) -> None:
        self.ratings = Additive([value.levels for value in self.abstraction.values], FIRST_RATINGS)

    def _pack_ratings(self) -> SquadFile:
        rows = list(map(tuple, self.ratings.weights.T.tolist()))
        return SquadFile(self.settings, self.abstraction, self.log, weights=rows)

    def _load_ratings(self, content: SquadFile) -> None:
        super()._load_ratings(content)
        size = self.ratings.weights.shape[1]
        if len(content.weights) != size or content.table:
            raise UserError(f"this additive squad needs {size:,} rows of `weights`, and no `table`")
        self.ratings.weights[:] = np.array(content.weights).T


class Additive:
    """Q as a sum of small tables: one for each value of the state, and one for each pair."""

    def __init__(self, levels: Sequence[int], start: Sequence[float]) -> None:
        """`levels` says how many levels each value of the state has."""
        self._made_from = levels, start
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

    def __reduce__(self) -> tuple[object, ...]:
        """Leave the cache out of a copy."""
        return Additive, self._made_from, {"weights": self.weights}

    def of(self, state: State) -> list[float]:
        if state is not self._rated:  # SARSA asks twice: once to choose, once to learn
            self._ratings = np.add.reduce(self.shares(state), axis=1).tolist()
            self._rated = state
        return self._ratings

    def shares(self, state: State) -> NDArray[np.float64]:
        """Return what each part adds to each action's rating, as [action, part]."""
        return self.weights.take(self._entries(state), axis=1)

    def nudge(self, state: State, action: int, amount: float) -> None:
        self._rated = None
        self.weights[action][self._entries(state)] += amount / len(self.parts)

    def _find_entries(self, state: State) -> NDArray[np.intp]:
        """Return the state's place in each table."""
        levels = np.array(state)
        rows = levels[self._rows]
        columns = levels[self._columns]
        entries: NDArray[np.intp] = self._offsets + rows * self._strides + columns
        return entries
