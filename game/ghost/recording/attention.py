"""Tells waiting, which is part of a style, from a player who has walked away."""

import itertools

import numpy as np

from game.fighter import NEUTRAL, TICKS_PER_SECOND, FightView, InputFrame
from game.ghost.recording.recording import Recording

AWAY_TICKS = 6 * TICKS_PER_SECOND  # hands off the controls for longer than this is not waiting
LETTING_GO = TICKS_PER_SECOND  # of an absence is kept, or a ghost would never learn to stop

Moment = tuple[FightView, InputFrame]


class Attention:
    """Holds live idle ticks back until the player shows that they are still there."""

    def __init__(self) -> None:
        self._held_back: list[Moment] = []
        self._has_played = False
        self.away = False

    def attended(self, view: FightView, frame: InputFrame) -> list[Moment]:
        """Take in a tick, and return the moments that can now be learned from."""
        if frame != NEUTRAL:
            moments = self._held_back
            self._held_back = []
            self.away = False
            self._has_played = True
            return [*moments, (view, frame)]
        if not self.away:
            self._held_back.append((view, frame))
            if len(self._held_back) > AWAY_TICKS:
                moments = self._held_back
                self._held_back = []
                self.away = True
                return moments[:LETTING_GO] if self._has_played else []
        return []


def attended_spans(recording: Recording) -> list[range]:
    """Return a recording's unbroken runs of ticks, each in one round, with the player there."""
    played = recording.inputs.any(axis=1)
    if not played.any():
        return []
    there = np.ones(len(recording), dtype=bool)
    marks = np.concatenate(([-1], np.flatnonzero(played), [len(recording)]))
    for i in np.flatnonzero(np.diff(marks) > AWAY_TICKS + 1):
        there[marks[i] + 1 + (LETTING_GO if i else 0) : marks[i + 1]] = False
    breaks = (np.diff(recording.column("round_tick")) != 1) | (there[1:] != there[:-1])
    edges = [0, *(np.flatnonzero(breaks) + 1).tolist(), len(recording)]
    return [range(start, stop) for start, stop in itertools.pairwise(edges) if there[start]]


def attended_ticks(recording: Recording) -> int:
    return sum(map(len, attended_spans(recording)))
