"""Chooses the habits that a player is told of. The ghost also keeps more doubtful ones."""

import bisect
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from game.ai.reactions import RELIABILITY
from game.ai.recall_ghost import STRIDE
from game.ghost.habits import cues
from game.ghost.habits.choices import STEPS, Choice, actions, choices
from game.ghost.habits.finder import Habit, HabitFinder, Occasion
from game.ghost.recording import Columns, Recording, begins
from game.ghost.senses import Percept, percepts

SURE = 0.5  # the evidence that players with no rule seldom reach
SAME_PRESSES = 0.5  # two habits are one if they share this much of the rarer one's presses


class _Stretch(NamedTuple):
    start: int
    senses: Percept  # of every STRIDEth tick
    made: list[Choice]


class HabitTeller:
    """Give it play with `study`, and then ask what is `worth_telling` of its `sure_habits`."""

    def __init__(self) -> None:
        self._finder = HabitFinder(also=cues.situations())
        self._stretches: list[_Stretch] = []
        self._ticks = 0

    def study(self, stretch: Recording) -> None:
        """Take in an unbroken stretch, whose ticks are counted on from the last one's."""
        ticks = range(len(stretch))
        senses = percepts(stretch, np.array(ticks[::STRIDE]))
        self._finder.study(stretch, ticks, senses, self._ticks)
        self._stretches.append(_Stretch(self._ticks, senses, choices(Columns(stretch))))
        self._ticks += len(stretch)

    def sure_habits(self, action: str) -> list[Habit]:
        """Return the habits that end in this action, and that the player surely still has."""
        found = [habit for habit in self._finder.habits(action) if habit.evidence >= SURE]
        if action in STEPS:  # after the player's own doing, a step is mostly a stick still held
            found = [habit for habit in found if habit.is_reaction]
        recounted = map(self._recounted, found)
        return [habit for habit in recounted if habit.evidence >= SURE and not habit.lapsed]

    def _recounted(self, habit: Habit) -> Habit:
        """Count against a habit the times that the player chose something else.

        The finder leaves those out as times when the player was busy, so that one who presses any
        button after each hit would seem to parry after five hits of five.
        """
        others = [Occasion(tick, None) for tick in self._chose_otherwise(habit)]
        occasions = sorted((*habit.occasions, *others), key=lambda occasion: occasion.tick)
        evidence = habit.evidence + len(others) * math.log(1 - RELIABILITY)
        return habit._replace(occasions=tuple(occasions), evidence=evidence)

    def _chose_otherwise(self, habit: Habit) -> Iterator[int]:
        """Yield each uncounted tick on which the cue began, and another action came in time."""
        counted = {occasion.tick for occasion in habit.occasions}
        answered = [(tick, answer.choice.tick) for tick, answer in habit.occasions if answer]
        longest = max(shown - tick for tick, shown in answered)
        for start, senses, made in self._stretches:
            ticks = [start + choice.tick for choice in made]
            onsets = np.flatnonzero(begins(cues.when_it_holds(habit.cue, senses)))
            last = None
            for onset in (start + STRIDE * onsets).tolist():
                i = bisect.bisect(ticks, onset - STRIDE)
                is_new = i != last and onset not in counted and onset > habit.occasions[0].tick
                is_answered = any(tick <= onset <= shown for tick, shown in answered)
                in_time = i < len(made) and ticks[i] <= onset + longest
                if is_new and in_time and not is_answered and made[i].action != habit.action:
                    yield onset
                last = i


def habits_to_tell(stretches: Iterable[Recording]) -> list[Habit]:
    """Return what a player is told of these unbroken stretches, which come oldest first."""
    teller = HabitTeller()
    for stretch in stretches:
        teller.study(stretch)
    return worth_telling(habit for action in actions() for habit in teller.sure_habits(action))


def worth_telling(habits: Iterable[Habit]) -> list[Habit]:
    """Return these habits with the surest first, and without those that repeat a surer one."""
    told: list[Habit] = []
    for habit in sorted(habits, key=lambda habit: -habit.evidence):
        if not any(_repeats(habit, other) for other in told):
            told.append(habit)
    return told


def _repeats(habit: Habit, other: Habit) -> bool:
    """Say whether two habits are about the same event, or mostly about the same presses."""
    if habit.cue.event.id == other.cue.event.id:
        return True
    shared = _presses(habit) & _presses(other)
    return len(shared) >= SAME_PRESSES * min(habit.times, other.times)


def _presses(habit: Habit) -> set[int]:
    return {answer.press for answer in habit.answers}
