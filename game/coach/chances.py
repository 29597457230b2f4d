"""Counts a habit's chances in one fixed way, so that any two matches can be compared.

The finder fits a habit's range, delay and start to the play at hand. A player's record keeps only
a fault's id, so what is counted here depends on nothing but that id.
"""

import bisect
import functools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.fighter import CLOSE, CORNER, FAR, THREAT
from game.ghost.habits import cues
from game.ghost.habits.choices import Choice
from game.ghost.habits.finder import Habit
from game.ghost.recording import Columns, Mask, Recording, begins
from game.ghost.senses import percepts, size

WINDOW = 36  # ticks in which a choice still belongs to its event
SITUATIONS = {
    "cornered": "when you are cornered",
    "overhead": "when they are above you",
    "close": "up close",
    "medium": "at medium range",
    "far": "from far off",
}


class Chance(NamedTuple):
    """One time that a cue came, and what the player chose then, if anything."""

    cue: str  # its id
    choice: Choice | None


def chances(stretch: Recording, made: list[Choice]) -> list[Chance]:
    """Return every chance in an unbroken stretch, in which these choices were made."""
    return [*_in_situations(Columns(stretch), made), *_after_events(stretch, made)]


def cue_words(cue: str) -> str:
    """Return the words for the cue that has this id."""
    if cue == "their attack":
        return "when they attack up close"
    return SITUATIONS.get(cue) or _events()[cue].words


def counted_under(habit: Habit, gaps: list[float]) -> str:
    """Return the id of a habit's cue. `gaps` has the distance at each of its answers."""
    if habit.cue.event.id != cues.PLACE:
        return habit.cue.event.id
    gap = np.median(gaps)
    return "close" if gap < CLOSE else "medium" if gap < FAR else "far"


@functools.cache
def _events() -> dict[str, cues.Event]:
    """Return the first event of each id, unless it is counted as a situation."""
    events = reversed(cues.events())
    return {event.id: event for event in events if event.id not in (cues.PLACE, *SITUATIONS)}


def _in_situations(seen: Columns, made: list[Choice]) -> Iterator[Chance]:
    """Yield each choice that was made on the ground, for each situation that it was made in."""
    me, opponent = seen.me, seen.opponent
    gap = abs(opponent.x - me.x)
    room = seen.stage.right + me.x * np.sign(opponent.x - me.x)
    situations = {
        "cornered": (room < CORNER) & (gap < FAR),
        "overhead": (opponent.y - me.y > cues.OVERHEAD) & (gap < FAR),
        "close": gap < CLOSE,
        "medium": (gap >= CLOSE) & (gap < FAR),
        "far": gap >= FAR,
    }
    for cue, holds in situations.items():
        yield from (Chance(cue, each) for each in made if each.grounded and holds[each.tick - 1])


def _after_events(stretch: Recording, made: list[Choice]) -> Iterator[Chance]:
    """Yield the first choice after each event, unless a hit forestalled it."""
    senses = percepts(stretch, np.arange(len(stretch)))
    ticks = [choice.tick for choice in made]
    stunned = Columns(stretch).me.stunned
    for cue, event in _events().items():
        happens: Mask = begins(np.asarray(event.holds(senses)))
        if cue == "their attack":
            happens &= size(senses.foe.x - senses.me_earlier.x) < THREAT
        answered = None
        for start in np.flatnonzero(happens).tolist():
            i = bisect.bisect_left(ticks, start)
            choice = made[i] if i < len(made) and ticks[i] < start + WINDOW else None
            end = choice.tick if choice else start + WINDOW
            is_counted = choice is not None and choice == answered
            if end < len(stunned) and not stunned[start:end].any() and not is_counted:
                answered = choice
                yield Chance(cue, choice)
