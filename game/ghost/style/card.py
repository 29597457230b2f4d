"""A ghost's style at a glance: move mix, spacing, air time and habits."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.fighter import TICKS_PER_SECOND, move_named
from game.ghost.library import Ghost
from game.ghost.recording import Columns, Deeds, Recording, attended_spans, before
from game.ghost.style.habits import Habit, HabitCounter

SHOT_IN_FLIGHT = 8  # ticks after it is thrown, when a picture shows both it and its thrower


class Signature(NamedTuple):
    move: str
    damage: int
    recording: Recording
    tick: int  # at which to picture it


def signature_move(recordings: Iterable[Recording]) -> Signature | None:
    """None if nothing ever landed. `damage` is the move's total."""
    hits = [hit for recording in recordings for hit in _hits(recording)]
    totals: Counter[str] = Counter()
    for hit in hits:
        totals[hit.move] += hit.damage
    finest = max(hits, key=lambda hit: (totals[hit.move], hit.damage), default=None)
    return finest and finest._replace(damage=totals[finest.move])


def _hits(recording: Recording) -> Iterator[Signature]:
    columns = Columns(recording)
    me, deeds = columns.me, Deeds(columns.me)
    damage = before(columns.opponent.health) - columns.opponent.health
    thrown: tuple[str, int] | None = None
    for tick in np.flatnonzero(deeds.attack | deeds.hit).tolist():
        move = move_named(me.move[tick])
        if deeds.attack[tick] and move and move.shot:
            thrown = move.name, min(len(recording) - 1, tick + move.startup + SHOT_IN_FLIGHT)
        if deeds.hit[tick] and damage[tick] > 0:
            # A blow freezes whoever struck it, and a shot does not.
            struck = (str(me.move[tick]), tick) if me.frozen[tick] and me.move[tick] else thrown
            if struck:
                yield Signature(struck[0], int(damage[tick]), recording, struck[1])


HABITS = 3
THIN_SECONDS = 20
RECENT_SECONDS = 600  # a long ghost's card is of its latest play, as its fighting is
SPACING = {"close": 1.5, "medium": 4.0, "far": np.inf}  # each band's outer edge
_RANGES = {"close": "up close", "medium": "at medium range", "far": "from far off"}
_HEIGHTS = (0.5, "lives in the air"), (0.25, "often takes to the air"), (0, "keeps to the ground")


@dataclass(frozen=True)
class StyleCard:
    seconds: float  # of play that the card is drawn from
    moves: dict[str, int]  # how often each was used, the favourite first
    spacing: dict[str, float]  # the share of time spent close, medium and far
    air_time: float  # the share of time
    habits: list[Habit]  # the most predictable first; three at most
    note: str  # what there is too little data for, or empty
    signature: Signature | None

    @property
    def thin(self) -> bool:
        return self.seconds < THIN_SECONDS

    @property
    def summary(self) -> str:
        if self.thin:
            return f"{self.note}."
        where = _RANGES[max(self.spacing, key=self.spacing.__getitem__)]
        height = next(words for least, words in _HEIGHTS if self.air_time >= least)
        return f"Fights {where}, and {height}."


def style_card(ghost: Ghost) -> StyleCard:
    moves: Counter[str] = Counter()
    counter = HabitCounter()
    bands = np.zeros(len(SPACING), int)
    ticks = airborne = 0
    recordings = []
    for recording in _latest_first(ghost):
        recordings.append(recording)
        stretch = Columns(recording)
        me = stretch.me
        moves.update(me.move[Deeds(me).move].tolist())
        counter.count(stretch)
        bands += np.histogram(abs(stretch.opponent.x - me.x), [0, *SPACING.values()])[0]
        airborne += int((~me.grounded).sum())
        ticks += len(recording)
        if ticks >= RECENT_SECONDS * TICKS_PER_SECOND:
            break
    seconds = ticks / TICKS_PER_SECOND
    habits = counter.most_predictable(HABITS)
    return StyleCard(
        seconds,
        dict(moves.most_common()),
        dict(zip(SPACING, (bands / max(ticks, 1)).tolist(), strict=True)),
        airborne / max(ticks, 1),
        habits,
        _note(ghost, seconds, len(habits)),
        signature_move(recordings),
    )


def _latest_first(ghost: Ghost) -> Iterator[Recording]:
    for take in reversed(ghost.takes):
        recording = take.unpack()
        yield from map(recording.clip, reversed(attended_spans(recording)))


def _note(ghost: Ghost, seconds: float, habits: int) -> str:
    if ghost.imported:
        return "An imported table has no recordings to read a style from"
    if seconds < THIN_SECONDS:
        return f"Only {seconds:.0f} s of play: too little to tell a style"
    if habits < HABITS:
        return (
            f"Too little data, or too varied, for {'more' if habits else 'any'} habits to stand out"
        )
    return ""
