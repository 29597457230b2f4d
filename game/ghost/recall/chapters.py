"""Favours recent play: a little always, and strongly once the player has changed their game."""

import numpy as np
from numpy.typing import NDArray

from game.fighter.inputs import Button
from game.ghost.recording.columns import Ticks

CHAPTER = 300  # moments, which is ten seconds of play
AGE_COST = 0.7  # for the oldest chapters; costs are added to a moment's squared distance
HALF_AGED = 6  # chapters
CHANGE_COST = 6.0  # for a chapter from a wholly different game
USUAL_CHANGE, WHOLE_CHANGE = 8.0, 24.0

_BUTTONS = np.array([int(button) for button in Button])


class Chapters:
    """Counts the presses of each button in each chapter of a player's life."""

    def __init__(self) -> None:
        self.costs = np.zeros(1)  # of each chapter; the last is still being written
        self._presses = np.zeros((1, len(Button)))
        self._moments = 0

    def add(self, pressed: NDArray[np.int8]) -> Ticks:
        """Takes the buttons that went down at each new moment, and gives each one's chapter."""
        chapters = (self._moments + np.arange(len(pressed))) // CHAPTER
        self._moments += len(pressed)
        if begun := self._moments // CHAPTER + 1 - len(self._presses):
            self._presses = np.vstack((self._presses, np.zeros((begun, len(Button)))))
        np.add.at(self._presses, chapters, pressed[:, None] & _BUTTONS != 0)
        if begun:
            finished = self._presses[:-1]
            age = np.arange(len(finished), 0, -1)
            costs = AGE_COST * age / (age + HALF_AGED) + CHANGE_COST * _change(finished)
            self.costs = np.append(costs, 0)
        return chapters


def _change(presses: NDArray[np.float64]) -> NDArray[np.float64]:
    """From 0 to 1: how unlike the latest half minute is the half minute around each chapter."""
    if len(presses) <= 3:
        return np.zeros(len(presses))
    # The root of a count varies by chance about as much whether the count is small or large.
    roots = np.sqrt(presses[:-2] + presses[1:-1] + presses[2:])
    unlike = np.pad(((roots - roots[-1]) ** 2).sum(axis=1), 1, mode="edge")
    return np.asarray(np.interp(unlike, (USUAL_CHANGE, WHOLE_CHANGE), (0, 1)))
