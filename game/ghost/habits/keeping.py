"""Which of a player's habits they still keep."""

from collections.abc import Sequence

from game.ghost.habits.finder import Habit


def still_kept(habits: Sequence[Habit]) -> list[Habit]:
    """Return the habits that have neither lapsed nor given way to another answer."""
    return [
        habit
        for habit in habits
        if not habit.lapsed and not any(_replaces(other, habit) for other in habits)
    ]


def _replaces(new: Habit, old: Habit) -> bool:
    """Say whether the player has taken to another answer, and not given the old one since."""
    if new.cue.event.id != old.cue.event.id or new.action == old.action:
        return False
    return new.answers[0].press > old.answers[-1].press
