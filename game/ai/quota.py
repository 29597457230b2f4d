"""Keeps a ghost to its player's mix of actions. It knows nothing of the game.

Copying drifts: an action that leads to moments like its own is copied ever more often.
So an action costs more while it has been chosen more than its share, and less while it is behind.
"""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

STRENGTH = 3.0  # the cost of being one standard deviation ahead
REMEMBERED = 600  # decisions


class Quota:
    """Tracks how far each action is ahead of its share, in each context, such as "close"."""

    def __init__(self, contexts: int, actions: int) -> None:
        self.counts = np.zeros((contexts, actions))  # of the player's actions: set by the caller
        self._debts = np.zeros((contexts, actions))

    def costs(self, context: int) -> Array:
        expected = REMEMBERED * self.counts[context] / max(self.counts.sum(), 1)
        return np.asarray(STRENGTH * self._debts[context] / np.sqrt(expected + 1))

    def spend(self, context: int, action: int) -> None:
        if total := self.counts[context].sum():
            self._debts *= 1 - 1 / REMEMBERED
            self._debts[context] -= self.counts[context] / total
            self._debts[context, action] += 1
