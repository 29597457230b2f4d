"""The moments of one stance. It is bounded, so a search takes no longer after an hour of play."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ghost.recall.features import STEPS, Points

CAPACITY = 4096
NEIGHBOURS = 10
# Costs are added to a moment's squared distance.
WEAR_COST = 0.5  # for each time that it was copied, so that no loop can last
WEAR_KEPT = 0.998  # from one copy to the next
STILL_COST = 100.0  # for standing still, when the ghost has to get out of a rut


class Neighbour(NamedTuple):
    tick: int  # counted over all the recordings
    chapter: int
    toward: int  # the sign of x that led to the opponent
    heading: int  # the sign of x in which the player went next, or 0
    distance: float  # squared
    cost: float


Labels = NDArray[np.intp]  # a row for each of a Neighbour's first four fields


class Shelf:
    """Each moment is a column. Once it is full, a new one takes the place of the oldest."""

    def __init__(self, dimensions: int) -> None:
        self._points = np.zeros((dimensions, CAPACITY), np.float32)
        self._squares = np.zeros(CAPACITY, np.float32)
        self._labels = np.zeros((4, CAPACITY), np.intp)
        self._wear = np.zeros(CAPACITY)
        self._added = 0

    def add(self, points: Points, labels: Labels) -> None:
        places = (self._added + np.arange(points.shape[1]))[-CAPACITY:] % CAPACITY
        self._added += points.shape[1]
        self._points[:, places] = kept = points[:, -CAPACITY:]
        self._squares[places] = (kept**2).sum(axis=0)
        self._labels[:, places] = labels[:, -CAPACITY:]
        self._wear[places] = 0

    def nearest(
        self, point: Points, chapter_costs: NDArray[np.float64], must_move: bool
    ) -> list[Neighbour]:
        """The moments that cost least, the cheapest first."""
        filled = slice(self._added)
        _, chapters, _, headings = self._labels[:, filled]
        # Not `@`, which may wake a pool of threads and wait for them.
        products = np.einsum("i,ij->j", point, self._points[:, filled])
        distances = (self._squares[filled] - 2 * products + (point**2).sum()) / STEPS**2
        costs = distances + chapter_costs[chapters] + self._wear[filled]
        if must_move:
            costs += STILL_COST * (headings == 0)
        # Processors differ in how they partition ties, so only the last place's cost is taken.
        last = min(NEIGHBOURS, len(costs)) - 1
        best = np.flatnonzero(costs <= np.partition(costs, last)[last])
        best = best[np.argsort(costs[best], kind="stable")[:NEIGHBOURS]]
        columns = (*self._labels[:, best], distances[best], costs[best])
        return list(map(Neighbour, *(column.tolist() for column in columns)))

    def wear_out(self, tick: int, reach: int) -> None:
        """Make the moments less than `reach` ticks from this one cost more for a while."""
        wear, ticks = self._wear[: self._added], self._labels[0, : self._added]
        wear *= WEAR_KEPT
        wear[(tick - reach < ticks) & (ticks < tick + reach)] += WEAR_COST
