"""What a card shows of a player: a few words, each with the recorded moment that bears them out."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ghost.habits.finder import Habit
from game.ghost.recording import Recording
from game.ghost.style.runs import SETTLING, Run, Showing, run_words

BEFORE, AFTER = 36, 48  # ticks of a clip around what it is about


class Exhibit(NamedTuple):
    """A short clip that shows one thing which the card says."""

    words: str
    tally: str  # such as "7 of 8"
    clip: Recording
    peak: int  # the tick of the clip at which to picture it

    @classmethod
    def of(cls, words: str, tally: str, recording: Recording, first: int, last: int) -> "Exhibit":
        """Cut a clip from a little before the tick `first` to a little after `last`."""
        start = max(0, first - BEFORE)
        clip = recording.clip(range(start, last + AFTER))
        return cls(words, tally, clip, min(len(clip) - 1, last - start))


def run_exhibit(run: Run) -> Exhibit:
    """Show the time that it did the most damage, and of several such the latest."""
    recording, ticks = max(reversed(run.showings), key=_damage)
    words = run.words.capitalize()
    count = f"{len(run.showings)} times"
    return Exhibit.of(words, count, recording, ticks[0], ticks[-1] + SETTLING)


def habit_exhibit(habit: Habit, stretches: Sequence[Recording]) -> Exhibit:
    """Show the latest of its fullest answers. Its ticks count through these stretches."""
    answered = [(each.tick, each.answer) for each in reversed(habit.occasions) if each.answer]
    is_run = len(habit.deeds) > 1
    cue, answer = max(answered, key=lambda pair: is_run * (pair[1].end - pair[1].press))
    start = 0
    for stretch in stretches:
        if answer.choice.tick < start + len(stretch):
            break
        start += len(stretch)
    count = f"{habit.times} of {habit.of}"
    shown = Exhibit.of(whole_claim(habit), count, stretch, cue - start, answer.end - start)
    return shown._replace(peak=max(0, shown.peak - SETTLING))


def whole_claim(habit: Habit) -> str:
    """Return a habit's claim, with whatever usually follows its first deed."""
    first, *rest = habit.deeds
    if not rest:
        return habit.claim
    if set(rest) == {first}:
        return f"{habit.claim} ×{len(habit.deeds)}"
    return f"{habit.claim}, then {run_words(rest)}"


def _damage(showing: Showing) -> int:
    health = showing.recording.column("opponent.health")
    return int(
        health[showing.ticks[0]] - health[showing.ticks[0] : showing.ticks[-1] + AFTER].min()
    )
