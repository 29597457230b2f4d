"""Finds a player's phrases: runs of presses that come back in one order and one rhythm."""

import itertools
from collections import defaultdict, deque

import numpy as np

from game.ai.recall_ghost import STRIDE
from game.fighter import Button
from game.ghost.recording import Rows, Ticks

PRESSES = 4  # in the shortest phrase; longer ones are found as these overlap
BEAT = 40  # the most ticks from one press of a phrase to the next
LOOSENESS, SLACK = 0.2, 3  # two beats match if they differ by this share and this many ticks
RARE = 0.15  # a phrase that fills more of the play than this is only how the player moves
COMPARED = 12  # of the latest runs that began with the same presses
UP, DOWN = 1 << len(Button), 2 << len(Button)  # which count as two more buttons

Run = tuple[tuple[int, ...], tuple[int, ...]]  # the ticks, and what was pressed on each


class Phrases:
    """The stretches of a player's recording that belong to a repeated run of presses."""

    def __init__(self) -> None:
        self._at: dict[int, set[int]] = {}  # for each tick in a phrase, all of that phrase's ticks
        self._ticks: dict[tuple[int, ...], set[int]] = defaultdict(set)  # by what is pressed
        self._latest: deque[tuple[int, int]] = deque(maxlen=PRESSES)
        self._runs: dict[tuple[int, ...], deque[Run]] = defaultdict(lambda: deque(maxlen=COMPARED))

    def rare_at(self, tick: int) -> bool:
        """Whether a rare phrase is begun here and not yet finished."""
        return tick in self._at and len(self._at[tick]) < RARE * self._latest[-1][0]

    def study(self, ticks: Ticks, pressed: Ticks) -> None:
        """Take in some moments, and the keys that went down in each."""
        for moment in np.flatnonzero(pressed).tolist():
            self._add(int(ticks[moment]) + STRIDE, int(pressed[moment]))

    def _add(self, tick: int, pressed: int) -> None:
        """A run is a phrase if it ends as at least half of those did that began like it."""
        self._latest.append((tick, pressed))
        ticks, order = zip(*self._latest, strict=True)
        if len(order) < PRESSES or len(set(order)) == 1:  # one button over and over is mashing
            return
        runs = self._runs[order[:-1]]
        begun = [run for run in runs if in_rhythm(run[0][:-1], ticks[:-1])]
        ended = [then for then, keys in begun if keys == order and in_rhythm(then, ticks)]
        if ended and 2 * len(ended) >= len(begun):
            for first, *_, last in (*ended, ticks):
                self._ticks[order].update(span := range(first, last + 1))
                self._at.update(dict.fromkeys(span, self._ticks[order]))
        runs.append((ticks, order))


def in_rhythm(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    beats = ([b - a for a, b in itertools.pairwise(ticks)] for ticks in (one, other))
    return all(
        a <= BEAT and abs(a - b) <= SLACK + LOOSENESS * a for a, b in zip(*beats, strict=True)
    )


def keys_pressed(inputs: Rows, moments: Ticks) -> Ticks:
    """Return the keys that went down in each moment, as bits."""
    y = inputs[:, 1]
    buttons = inputs[:, 2].astype(int)
    keys = buttons | np.where(y > 0, UP, 0) | np.where(y < 0, DOWN, 0)
    was, *then = keys.take(moments + np.arange(STRIDE + 1)[:, None], mode="clip")
    return np.asarray(np.bitwise_or.reduce(then) & ~was)
