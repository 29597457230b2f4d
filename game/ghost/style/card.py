"""A ghost's style at a glance: its signature, its habits, and then its shares and traits."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.fighter import TICKS_PER_SECOND, move_named
from game.ghost.habits.finder import Habit
from game.ghost.habits.telling import finding_habits
from game.ghost.library import Ghost
from game.ghost.recording import Columns, Deeds, Recording, attended_spans, before
from game.ghost.style.exhibits import Exhibit, habit_exhibit, run_exhibit
from game.ghost.style.runs import Run, signature_run
from game.ghost.style.traits import count_deeds, traits
from game.spread import Steps, finish

SHOT_IN_FLIGHT = 8  # ticks after it is thrown, when a picture shows both it and its thrower


class Signature(NamedTuple):
    """The move that dealt the most damage, and a tick at which to picture it."""

    move: str
    damage: int
    tick: int  # at which to picture it
    recording: Recording


def signature_move(recordings: Iterable[Recording]) -> Signature | None:
    """Return the move that dealt the most damage in all, or None if nothing landed."""
    hits = [hit for recording in recordings for hit in _hits(recording)]
    totals: Counter[str] = Counter()
    for hit in hits:
        totals[hit.move] += hit.damage
    finest = max(hits, key=lambda hit: (totals[hit.move], hit.damage), default=None)
    return finest and finest._replace(damage=totals[finest.move])


def _hits(recording: Recording) -> Iterator[Signature]:
    columns = Columns(recording)
    me = columns.me
    deeds = Deeds(columns.me)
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
                yield Signature(struck[0], int(damage[tick]), struck[1], recording)


HABITS = 3
HABITS_SHOWN = 2  # with a clip
THIN_SECONDS = 20
RECENT_SECONDS = 600  # a long ghost's card is of its latest play, as its fighting is
SPACING = {"close": 1.5, "medium": 4.0, "far": np.inf}  # each band's outer edge


@dataclass(frozen=True, eq=False)
class StyleCard:
    """A player's style at a glance: their signature, their habits and their shares."""

    seconds: float  # of play that the card is drawn from
    moves: dict[str, int]  # how often each was used, the favourite first
    spacing: dict[str, float]  # the share of time spent close, medium and far
    air_time: float  # the share of time
    habits: list[Habit]  # the surest and most telling first
    traits: list[str]  # the most unusual first
    note: str  # why there is no style to tell, or empty
    signature: Signature | None  # the move that has done most damage
    run: Run | None = None  # the most telling one that the player repeats
    lead: Exhibit | None = None  # that run, or else that move
    exhibits: tuple[Exhibit, ...] = ()  # the surest reactions, and then other habits

    @property
    def thin(self) -> bool:
        return self.seconds < THIN_SECONDS

    @property
    def reactions(self) -> list[Habit]:
        return [habit for habit in self.habits if habit.is_reaction]

    @property
    def summary(self) -> str:
        if self.thin:
            return f"{self.note}."
        attacks = {move: times for move, times in self.moves.items() if move != "parry"}
        if not attacks:
            return f"Never attacks, and {self.traits[0]}."
        move, times = next(iter(attacks.items()))
        verb = "Relies on" if 2 * times > sum(attacks.values()) else "Favours"
        return f"{verb} the {move}, and {self.traits[0]}."

    @property
    def headline(self) -> str:
        """The summary, after the signature run if there is one."""
        return f"Signature: {self.run.words}. {self.summary}" if self.run else self.summary

    @property
    def findings(self) -> list[str]:
        """The habits in words. Where there are too few, the traits fill the room."""
        others = [] if self.thin else [trait.capitalize() for trait in self.traits[1:]]
        return [*(habit.words for habit in self.habits), *others][:HABITS]


def style_card(ghost: Ghost) -> StyleCard:
    return finish(studying_style(ghost))


def studying_style(ghost: Ghost) -> Steps[StyleCard]:
    moves: Counter[str] = Counter()
    bands = np.zeros(len(SPACING), int)
    counts: Counter[str] = Counter()
    recordings: list[Recording] = []
    for recording in recent_play(ghost):
        recordings.insert(0, recording)
        stretch = Columns(recording)
        me = stretch.me
        moves.update(me.move[Deeds(me).move].tolist())
        bands += np.histogram(abs(stretch.opponent.x - me.x), [0, *SPACING.values()])[0]
        counts += count_deeds(stretch)
        yield
    ticks = counts["ticks"]
    seconds = ticks / TICKS_PER_SECOND
    habits = yield from finding_habits(recordings, ghost.takes)
    shown = sorted(habits, key=lambda habit: not habit.is_reaction)[:HABITS_SHOWN]
    yield
    run = signature_run(recordings)
    yield
    move = signature_move(reversed(recordings))
    yield
    return StyleCard(
        seconds,
        dict(moves.most_common()),
        dict(zip(SPACING, (bands / max(ticks, 1)).tolist(), strict=True)),
        (ticks - counts["grounded"]) / max(ticks, 1),
        habits,
        traits(counts),
        _note(ghost, seconds),
        move,
        run,
        run_exhibit(run) if run else _move_exhibit(move),
        tuple(habit_exhibit(habit, recordings) for habit in shown),
    )


def recent_play(ghost: Ghost) -> Iterator[Recording]:
    """Yield the unbroken stretches that a card is drawn from, the latest first."""
    ticks = 0
    for take in reversed(ghost.takes):
        recording = take.unpack()
        for span in reversed(attended_spans(recording)):
            yield recording.clip(span)
            ticks += len(span)
            if ticks >= RECENT_SECONDS * TICKS_PER_SECOND:
                return


def _move_exhibit(best: Signature | None) -> Exhibit | None:
    if not best:
        return None
    words = f"The {best.move}"
    count = f"{best.damage} damage in all"
    return Exhibit.of(words, count, best.recording, best.tick, best.tick)


def _note(ghost: Ghost, seconds: float) -> str:
    if ghost.imported:
        return "An imported table has no recordings to read a style from"
    if seconds < THIN_SECONDS:
        return f"Only {seconds:.0f} s of play: too little to tell a style"
    return ""
