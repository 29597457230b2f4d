"""Chooses the habits that a player is told of. The ghost also keeps more doubtful ones."""

from collections.abc import Iterable, Iterator

import numpy as np

from game.ai.reactions import LEAST_EVIDENCE
from game.ai.recall_ghost import STRIDE
from game.ghost.habits import cues
from game.ghost.habits.choices import STEPS, actions
from game.ghost.habits.finder import Habit, HabitFinder
from game.ghost.habits.keeping import still_kept
from game.ghost.recording import Recording, Take
from game.ghost.senses import percepts
from game.spread import Steps, finish

STUDIED_AT_ONCE = 3600  # ticks
SURE = 1.5  # the evidence that players with no rule seldom reach
SURE_OF_OWN = 4.0  # after the player's own doing, which also shapes what random presses bring out
LIKELY = 0.5  # enough for the coach, which goes on to test what a habit costs
TAUGHT = SURE - LEAST_EVIDENCE  # added for an answer to a lesson's cue: what is kept is told
LESSON = "lesson:"
SAME_PRESSES = 0.5  # two habits are one if they share this much of the rarer one's presses
CERTAIN = 3.0  # habits with this much evidence, or more, count as equally sure

# How much a habit says about its player is a weight for its cue times one for its move.
DULL_BELOW = 0.5
RANGE_WEIGHT = 0.4  # of a cue that is only a distance
CIRCUMSTANCE_WEIGHT = 0.6  # of the player's own doing, or of where somebody happens to be
COMMON_MOVE_WEIGHT = 0.5
RANGES = {cues.PLACE, "close", "medium", "far"}
CIRCUMSTANCES = {
    "their run", "their rest", "their perch", "their corner", "overhead", "below", "cornered",
}  # fmt: skip
COMMON_MOVES = {"jab", *STEPS}


class HabitTeller:
    """Give it play with `study`, and then ask what is `worth_telling` of its `sure_habits`."""

    def __init__(self, takes: Iterable[Take] = ()) -> None:
        """The `takes` say which cues the player was asked to answer in a lesson."""
        lessons = (take.partner_who for take in takes if take.partner_who.startswith(LESSON))
        self._taught = {each for who in lessons for each in who.removeprefix(LESSON).split(",")}
        self._finder = HabitFinder(also=cues.situations())
        self._ticks = 0

    def study(self, stretch: Recording) -> None:
        """Take in an unbroken stretch, whose ticks are counted on from the last one's."""
        for _ in self.study_in_parts(stretch, max(1, len(stretch))):
            pass

    def study_in_parts(self, stretch: Recording, most: int) -> Iterator[None]:
        """Do the same, and yield after every `most` ticks, which is a whole number of strides."""
        for start in range(0, len(stretch), most):
            ticks = range(start, min(start + most, len(stretch)))
            senses = percepts(stretch, np.array(ticks[::STRIDE]))
            self._finder.study(stretch, ticks, senses, self._ticks)
            yield
        self._ticks += len(stretch)

    def sure_habits(self, action: str) -> list[Habit]:
        """Return the habits that end in this action, and that are surely more than chance."""
        return [
            habit
            for habit in self.likely_habits(action)
            if habit.evidence >= (SURE_OF_OWN if habit.cue.event.own else SURE)
        ]

    def likely_habits(self, action: str) -> list[Habit]:
        """Return the habits that end in this action, and that are likelier than chance."""
        found = [self._credited(habit) for habit in self._finder.habits(action)]
        found = [habit for habit in found if habit.evidence >= LIKELY]
        if action in STEPS:  # after the player's own doing, a step is mostly a stick still held
            found = [habit for habit in found if habit.is_reaction]
        return found

    def _credited(self, habit: Habit) -> Habit:
        """A lesson's cue was not picked out of hundreds, so its answer is far likelier."""
        if habit.cue.event.id in self._taught and habit.action not in STEPS:
            return habit._replace(evidence=habit.evidence + TAUGHT)
        return habit


def lesson_who(events: Iterable[str]) -> str:
    """Return the WHO of a lesson's partner, by which a take keeps the ids of its cue's events."""
    return LESSON + ",".join(sorted(events))


def habits_to_tell(stretches: Iterable[Recording], takes: Iterable[Take] = ()) -> list[Habit]:
    """Return what a player is told of these unbroken stretches, which come oldest first."""
    return finish(finding_habits(stretches, takes))


def finding_habits(stretches: Iterable[Recording], takes: Iterable[Take]) -> Steps[list[Habit]]:
    """Do the same as `habits_to_tell`, in steps."""
    teller = HabitTeller(takes)
    for stretch in stretches:
        yield from teller.study_in_parts(stretch, STUDIED_AT_ONCE)
    found = []
    for action in actions():
        found += teller.sure_habits(action)
        yield
    return worth_telling(found)


def worth_telling(habits: Iterable[Habit]) -> list[Habit]:
    """Return those that are still kept, without any that repeats a surer one.

    The surest come first, and among equally sure ones the most telling.
    """
    told: list[Habit] = []
    for habit in sorted(still_kept(list(habits)), key=lambda habit: -habit.evidence):
        if not any(_repeats(habit, other) for other in told):
            told.append(habit)
    return sorted(told, key=lambda habit: (-min(habit.evidence, CERTAIN), -how_telling(habit)))


def how_telling(habit: Habit) -> float:
    """Return how much a habit says about its player, from 0 to 1.

    A distinctive answer to something that the opponent does says most.
    """
    event = habit.cue.event
    move_weight = COMMON_MOVE_WEIGHT if habit.action in COMMON_MOVES else 1.0
    if event.id in RANGES:
        return RANGE_WEIGHT * move_weight
    if event.own or event.id in CIRCUMSTANCES:
        return CIRCUMSTANCE_WEIGHT * move_weight
    return move_weight


def _repeats(habit: Habit, other: Habit) -> bool:
    """Say whether two habits are about the same event, or mostly about the same presses."""
    if habit.cue.event.id == other.cue.event.id:
        return True
    shared = _presses(habit) & _presses(other)
    return len(shared) >= SAME_PRESSES * min(habit.times, other.times)


def _presses(habit: Habit) -> set[int]:
    return {answer.press for answer in habit.answers}
