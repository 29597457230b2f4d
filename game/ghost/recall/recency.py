"""Which of a player's moments are out of date."""

import numpy as np

from game.fighter import Button
from game.ghost.recording import Floats, Ticks

PERIOD = 300  # moments, which is ten seconds of play
AGE_COST = 0.7  # for the oldest periods
HALF_AGED = 6  # periods
CHANGE_COST = 12.0  # for a period from a wholly different game
USUAL_CHANGE, WHOLE_CHANGE = 8.0, 24.0
_BUTTONS = np.array([int(button) for button in Button])


class Recency:
    """Favours recent play: a little always, and strongly once the player has changed their game."""

    def __init__(self) -> None:
        self._costs = np.zeros(1)  # for each tick; the last stands for all that come after it
        self._presses: list[Ticks] = []  # of each button, in each finished period
        self._ends: list[int] = []  # the last tick of each
        self._pressed: list[int] = []  # in this period: the buttons that went down at each moment

    def of(self, ticks: Ticks) -> Floats:
        return self._costs.take(ticks, mode="clip")

    def study(self, ticks: Ticks, pressed: Ticks) -> None:
        ends = ticks[PERIOD - 1 - len(self._pressed) :: PERIOD].tolist()
        self._pressed += pressed.tolist()
        if ends:
            finished = np.reshape(self._pressed[: len(ends) * PERIOD], (-1, PERIOD, 1))
            del self._pressed[: finished.size]
            self._presses.extend((finished & _BUTTONS != 0).sum(axis=1))
            self._ends += ends
            age = np.arange(len(self._ends), 0, -1)
            change = _change(np.array(self._presses))
            costs = AGE_COST * age / (age + HALF_AGED) + CHANGE_COST * change
            self._costs = np.append(np.repeat(costs, np.diff(self._ends, prepend=-1)), 0)


def _change(presses: Ticks) -> Floats:
    """Return, from 0 to 1, how unlike the latest half minute each period's is."""
    if len(presses) <= 3:
        return np.zeros(len(presses))
    # The root of a count varies by chance about as much whether the count is small or large.
    roots = np.sqrt(presses[:-2] + presses[1:-1] + presses[2:])
    unlike = np.pad(((roots - roots[-1]) ** 2).sum(axis=1), 1, mode="edge")
    return np.asarray(np.interp(unlike, (USUAL_CHANGE, WHOLE_CHANGE), (0, 1)))
