"""Finds a player's rules, such as "they shoot, so I parry". It knows nothing of the game.

The game offers many cues, of which few matter. Each time that a cue begins is a trial. A rule says
that one action follows its trials after a certain delay. It is believed if it explains the
player's presses better than chance does, by more than its prior counts against it.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Moments = NDArray[np.intp]

NOTHING = -1  # in place of an action, or of a moment
NEVER = 10**9  # the moment of a press that has not come
WINDOWS = np.array([(0, 3), (1, 5), (3, 7), (5, 9), (7, 12), (0, 8), (3, 12), (9, 22)])  # of delay
RELIABILITY = 0.7  # how often a rule is expected to be kept
FEWEST_ANSWERS = 3
MOST_RULES = 3  # for one action
LATE_START = 2.5  # what it counts against a rule that it was only taken up along the way
LEAST_EVIDENCE = -3.0  # a doubtful rule costs little, since it only replays the player's presses
POOLING = 500  # moments of the overall rate that are mixed into each situation's
RECENT = 1800  # moments, over which a new style shows
_FIRST, _LAST = WINDOWS.T[:, :, None, None]
_LONGEST = WINDOWS.max()


class Trial(NamedTuple):
    """The moment at which a cue began, and that of the player's answer, if they gave one."""

    onset: int
    answer: int | None


class Rule(NamedTuple):
    """An action that follows a cue. Its `evidence` is the log of the odds against chance."""

    cue: int
    action: int
    evidence: float
    trials: tuple[Trial, ...]  # since the player took it up, the oldest first


class RuleFinder:
    """Show it the play with `watch`, and then ask for each action's `rules`."""

    def __init__(self, log_priors: Floats, actions: int, trials: int = 24) -> None:
        """`log_priors` has a number for each cue. Only a cue's latest `trials` count."""
        self._log_priors = log_priors - math.log(len(WINDOWS))
        self._onsets = np.full((len(log_priors), trials), NOTHING)  # a ring for each cue
        self._seen = np.zeros(len(log_priors), int)  # the trials that each has had
        self._held = np.zeros(len(log_priors), bool)
        self.pressed = np.zeros(0, int)
        self._free = np.zeros((actions, 0), bool)
        self._situations = np.zeros(0, int)

    def watch(self, cues: Flags, pressed: Moments, free: Flags, situations: Moments) -> None:
        """Take in some moments, each a column.

        The arrays say which cues hold, which action was pressed, which actions could have been,
        and the number of the coarse situation, within which presses are counted for chance.
        """
        began = cues.copy()
        began[:, 0] &= ~self._held
        began[:, 1:] &= ~cues[:, :-1]
        cue, moment = np.divmod(np.flatnonzero(began), len(pressed))
        earlier = np.arange(len(cue)) - np.searchsorted(cue, cue)  # of the same cue, in these
        places = (self._seen[cue] + earlier) % self._onsets.shape[1]
        self._onsets[cue, places] = len(self.pressed) + moment
        self._seen += np.bincount(cue, minlength=len(self._seen))
        self._held = cues[:, -1].copy()
        self.pressed = np.append(self.pressed, pressed)
        self._free = np.hstack((self._free, free))
        self._situations = np.append(self._situations, situations)

    def rules(self, action: int) -> list[Rule]:
        """Return the rules that end in this action. Each explains what the earlier ones do not."""
        presses = np.flatnonzero(self.pressed == action)
        if len(presses) < FEWEST_ANSWERS:
            return []
        cues, onsets, press = self._trials(presses)
        delay = np.append(presses, NEVER)[press] - onsets
        free = np.append(self._free[action], [False] * _LONGEST)
        choices = np.pad(self.pressed != NOTHING, (1, _LONGEST)).cumsum()  # before each moment

        # Each row is a candidate, which is a window and a cue, and each column is a trial.
        in_window = (onsets != NOTHING) & (delay >= _FIRST) & (delay < _LAST)
        window, cue = np.nonzero(in_window.sum(axis=2) >= FEWEST_ANSWERS)
        answered = in_window[window, cue]
        onsets = onsets[cue]
        press = press[cue]
        first, last = WINDOWS[window].T[:, :, None]
        was_free = free[onsets + first] & free[onsets + (first + last) // 2]
        chose = choices[onsets + last] > choices[onsets + first]
        chose_at_once = (first == 0) & (choices[onsets + 2] > choices[onsets])
        could_have = was_free | (chose & free[onsets] & free[onsets + first]) | chose_at_once
        failed = (onsets != NOTHING) & could_have & ~answered
        in_time = (onsets != NOTHING) & (delay[cue] < last)  # an early answer counts too

        chance = np.append(self._chance(action, presses), 1)
        likelier = RELIABILITY / (np.diff(WINDOWS) * chance)  # for each window and press
        for_it = np.log(1 - RELIABILITY + likelier)[window[:, None], press]
        against_it = math.log(1 - RELIABILITY) * failed
        log_priors = self._log_priors[cues[cue], None]

        rules: list[Rule] = []
        explained = np.zeros(len(presses) + 1, bool)
        rows = np.arange(len(cue))
        while len(rows) and len(rules) < MOST_RULES:
            answers = answered[rows] & ~explained[press[rows]]
            by_trial = for_it[rows] * answers + against_it[rows]
            evidence = log_priors[rows] + _evidence(by_trial, answers, len(presses))
            best, start = divmod(int(evidence.argmax()), evidence.shape[1])
            if evidence[best, start] <= LEAST_EVIDENCE:
                break
            row = rows[best]
            trials = tuple(
                Trial(int(onsets[row, i]), int(presses[press[row, i]]) if in_time[row, i] else None)
                for i in range(start, evidence.shape[1])
                if in_time[row, i] or failed[row, i]
            )
            rules.append(Rule(int(cues[cue[row]]), action, float(evidence[best, start]), trials))
            explained[press[row, start:][in_time[row, start:]]] = True
            rows = rows[evidence.max(axis=1) > LEAST_EVIDENCE]
        return rules

    def _trials(self, presses: Moments) -> tuple[Moments, Moments, Moments]:
        """Return the cues that are worth testing, their onsets, and the press that follows each."""
        onsets = np.sort(self._onsets)
        press = np.searchsorted(presses, onsets)
        soon = (np.append(presses, NEVER)[press] - onsets < _LONGEST) & (onsets != NOTHING)
        # A cue that flickers is one trial, so that no press answers it twice.
        onsets[:, 1:][soon[:, :-1] & (press[:, 1:] == press[:, :-1])] = NOTHING
        onsets[~soon & (onsets >= len(self.pressed) - _LONGEST)] = NOTHING  # it may yet be answered
        cues = np.flatnonzero((soon & (onsets != NOTHING)).sum(axis=1) >= FEWEST_ANSWERS)
        return cues, onsets[cues], press[cues]

    def _chance(self, action: int, presses: Moments) -> Floats:
        """Return how likely each press was anyway, going by the player's rate in its situation."""
        situations = self._situations
        free = self._free[action]
        size = situations.max() + 1
        rates = []
        for start in (0, max(0, len(free) - RECENT)):  # a new style is not yet a rule
            count = np.bincount(situations[presses[presses >= start]], minlength=size)
            time = np.bincount(situations[start:], free[start:], size)
            overall = count.sum() / (time.sum() + 1)
            rates.append((count + POOLING * overall) / (time + POOLING))
        chance: Floats = np.maximum(*rates)[situations[presses]]
        return chance


def _evidence(by_trial: Floats, answers: Flags, presses: int) -> Floats:
    """Return the evidence for each rule, had the player taken it up at each of its trials."""
    evidence: Floats = by_trial[:, ::-1].cumsum(axis=1)[:, ::-1]
    count = answers[:, ::-1].cumsum(axis=1)[:, ::-1]
    # The presses that a rule leaves to chance are fewer, and a lower rate fits them better.
    fewer = np.arange(presses + 1)
    relief = fewer + (presses - fewer) * np.log(np.maximum(presses - fewer, 1) / presses)
    relief[:FEWEST_ANSWERS] = -np.inf
    evidence += relief[count]
    evidence[:, 1:] -= LATE_START
    return evidence
