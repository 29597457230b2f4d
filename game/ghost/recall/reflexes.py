"""Keeps a player's reactions in a fight: sees a cue, waits as long as they did, and answers."""

from random import Random
from typing import NamedTuple

from game.ghost.habits import cues
from game.ghost.habits.choices import is_free, is_possible
from game.ghost.habits.cues import Cue
from game.ghost.habits.finder import Answer, Habit, Occasion
from game.ghost.recall.memory import Memory
from game.ghost.senses import Percept, soft

OLDER = 0.92  # an occasion counts so much less for each later one
LIKENESS = 30.0  # and less for a different range, by this much
GRACE = 14  # ticks for which an answer waits, if the ghost is busy when it is due


class Reflex(NamedTuple):
    """An answer that the ghost means to give."""

    habit: Habit
    answer: Answer
    due: int  # the tick of the fight


class Reflexes:
    """Draws one of the player's own occasions at each cue, and does as they did then."""

    def __init__(self, memory: Memory, random: Random) -> None:
        self._memory = memory
        self._random = random
        self._held: set[Cue] = set()
        self._waiting: list[Reflex] = []

    @property
    def waiting(self) -> bool:
        """Whether an answer is on its way, so that nothing else should be pressed."""
        return bool(self._waiting)

    def forget(self) -> None:
        self._waiting = []

    def react(self, senses: Percept, tick: int) -> Reflex | None:
        """Look for cues, and return the answer that begins on this tick, if one does."""
        reactions = self._memory.reactions
        held = {habit.cue for habit in reactions if cues.holds(habit.cue, senses)}
        for habit in reactions:
            if habit.cue in held and habit.cue not in self._held:
                self._draw(habit, senses, tick)
        self._held = held
        self._waiting = [reflex for reflex in self._waiting if tick <= reflex.due + GRACE]
        for reflex in self._waiting:
            possible = is_free(senses.me) and is_possible(reflex.habit.action, senses.me)
            if tick >= reflex.due and possible:
                self.forget()
                return reflex
        return None

    def _draw(self, habit: Habit, senses: Percept, tick: int) -> None:
        """Pick an occasion like this one, and mean to answer if the player did."""
        if any(_is_same(reflex.habit, habit) for reflex in self._waiting):
            return
        occasions = habit.occasions[::-1]
        weights = [OLDER**age * self._likeness(each, senses) for age, each in enumerate(occasions)]
        (occasion,) = self._random.choices(occasions, weights)
        if occasion.answer:
            delay = max(0, occasion.answer.press - occasion.tick)
            self._waiting.append(Reflex(habit, occasion.answer, due=tick + delay))

    def _likeness(self, occasion: Occasion, senses: Percept) -> float:
        then = self._memory.notes.gap[occasion.tick]
        apart = float(soft(then, 3) - soft(senses.gap, 3))
        return 1 / (1 + LIKENESS * apart**2) ** 2


def _is_same(one: Habit, other: Habit) -> bool:
    return one.cue == other.cue and one.action == other.action
