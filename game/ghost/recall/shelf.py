"""A bounded store of moments, so that a search takes no longer after an hour than after minutes."""

import numpy as np
from numpy.typing import NDArray

from game.ghost.recall.features import STEPS, Points
from game.ghost.tracks import Ticks

CAPACITY = 4096


class Shelf:
    """Once it is full, each new moment takes the place of the oldest."""

    def __init__(self, dimensions: int) -> None:
        self._points = np.zeros((dimensions, CAPACITY), np.float32)
        self._squares = np.zeros(CAPACITY, np.float32)
        self._ticks = np.zeros(CAPACITY, np.intp)
        self._added = 0

    def __len__(self) -> int:
        return min(self._added, CAPACITY)

    @property
    def ticks(self) -> Ticks:
        """When each moment was, counted over all the recordings."""
        return self._ticks[: len(self)]

    def add(self, points: Points, ticks: Ticks) -> None:
        """`points` has a column for each moment."""
        places = (self._added + np.arange(len(ticks)))[-CAPACITY:] % CAPACITY
        points = points[:, -CAPACITY:]
        self._points[:, places] = points
        self._squares[places] = (points * points).sum(axis=0)
        self._ticks[places] = ticks[-CAPACITY:]
        self._added += len(ticks)

    def distances(self, point: Points) -> NDArray[np.float64]:
        """Squared, from `point` to each moment."""
        # Not `@`, which may wake a pool of threads and wait for them.
        products = np.einsum("i,ij->j", point, self._points[:, : len(self)])
        squares = self._squares[: len(self)] - 2 * products + (point * point).sum()
        distances: NDArray[np.float64] = squares.astype(np.float64) / STEPS**2
        return distances
