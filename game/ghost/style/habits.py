"""Habits: what a player does first after a cue, and how reliably."""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ghost.recording.columns import Columns, Mask, before
from game.ghost.style.deeds import Deeds, begins

WINDOW = 36  # ticks in which an answer still belongs to its cue
REACTION = 8  # anything sooner after the opponent's move was not an answer to it
FEWEST_TIMES = 4
LEAST_SHARE = 0.25


class Habit(NamedTuple):
    cue: str
    answer: str
    times: int
    out_of: int

    @property
    def words(self) -> str:
        return f"{self.cue.capitalize()} you {self.answer}, {self.times} times of {self.out_of}"

    @property
    def certainty(self) -> float:
        """Wilson's lower bound on the share, so that 9 of 11 outranks 4 of 4."""
        share, n, z = self.times / self.out_of, self.out_of, 1.96
        doubt = z * math.sqrt(share * (1 - share) / n + z * z / (4 * n * n))
        return (share + z * z / (2 * n) - doubt) / (1 + z * z / n)


class HabitCounter:
    def __init__(self) -> None:
        self._answers: dict[str, Counter[str]] = defaultdict(Counter)

    def count(self, stretch: Columns) -> None:
        deeds = Deeds(stretch.me)
        answers = _answers(stretch, deeds)
        end = len(answers)
        answered = np.append(np.flatnonzero(answers != ""), end + WINDOW)
        for cue, (mask, delay) in _cues(stretch, deeds).items():
            starts = np.flatnonzero(mask) + delay
            starts = starts[starts < end]
            firsts = answered[np.searchsorted(answered, starts)]
            in_time = firsts - starts < WINDOW
            self._answers[cue].update(answers[firsts[in_time]].tolist())
            self._answers[cue][""] += int((~in_time).sum())

    def most_predictable(self, count: int) -> list[Habit]:
        """The surest first. No cue comes twice, and an answer only when there is no other."""
        habits = [
            Habit(cue, answer, times, answers.total())
            for cue, answers in self._answers.items()
            for answer, times in answers.items()
            if answer and times >= max(FEWEST_TIMES, LEAST_SHARE * answers.total())
        ]
        picked: list[Habit] = []
        while habits and len(picked) < count:
            told = {habit.answer for habit in picked}
            best = max(habits, key=lambda habit: (habit.answer not in told, habit.certainty))
            picked.append(best)
            habits = [habit for habit in habits if habit.cue != best.cue]
        return sorted(picked, key=lambda habit: -habit.certainty)


def _cues(stretch: Columns, deeds: Deeds) -> dict[str, tuple[Mask, int]]:
    """Each with the ticks that pass before an answer counts."""
    me, opponent = stretch.me, stretch.opponent
    theirs = Deeds(opponent)
    gap = abs(opponent.x - me.x)
    free = ~me.stunned
    move_ended = begins(me.move == "") & before(me.attacking) & free
    landed_it = me.since_hit <= before(me.move_tick) + WINDOW // 3
    attacks = sorted(set(me.move[deeds.attack].tolist()))
    cornered = (stretch.stage.right + me.x * np.sign(opponent.x - me.x) < 1.3) & (gap < 3)
    return {
        **{f"after your {move}": (deeds.attack & (me.move == move), 1) for move in attacks},
        "after a jump": (deeds.jump, 1),
        "after an airjump": (deeds.air_jump, 1),
        "after a wall jump": (deeds.wall_jump, 1),
        "after a dash": (deeds.dash, 1),
        "after landing": (deeds.landing & free, 1),
        "after landing a hit": (deeds.hit, 1),
        "after a miss": (move_ended & ~landed_it & (gap < 3), 0),
        "after a parry": (begins(me.move == "") & before((me.move != "") & ~me.attacking), 0),
        "after being hit": (begins(free), 0),
        "when cornered": (begins(cornered) & free, 1),
        "when they come close": (begins(gap < 1.7) & free, 1),
        "when they are far off": (begins(gap > 4) & free, 1),
        "when they jump": (theirs.jump & free, REACTION),
        "when they attack up close": (theirs.attack & (gap < 2.5) & free, REACTION),
        "when they attack from afar": (theirs.attack & (gap >= 2.5) & free, REACTION),
    }


def _answers(stretch: Columns, deeds: Deeds) -> NDArray[np.object_]:
    """For each tick, the deed that began on it in words, or an empty string."""
    me = stretch.me
    inward = me.facing * (stretch.opponent.x - me.x) > 0
    answers = np.full(len(inward), "", dtype=object)
    answers[deeds.jump | deeds.wall_jump] = "jump"
    answers[deeds.air_jump] = "airjump"
    answers[deeds.dash & inward] = "dash in"
    answers[deeds.dash & ~inward] = "dash away"
    answers[deeds.move] = [f"use the {move}" for move in me.move[deeds.move]]
    answers[deeds.parry] = "parry"
    return answers
