"""Counts what a player might be doing wrong: habits, moves, punishes and combos."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from game.coach import answers
from game.coach.answers import Answer
from game.coach.chances import Chance, chances, counted_under, cue_words
from game.coach.exchanges import Consequence, Exchanges, first_combo
from game.fighter import feel
from game.fighter.foresight import reach
from game.fighter.moves import move_named, shipped_moves
from game.ghost.habits.choices import Choice, actions, choices
from game.ghost.habits.finder import claim
from game.ghost.habits.telling import HabitTeller, worth_telling
from game.ghost.recording.attention import attended_spans
from game.ghost.recording.columns import Columns, Deeds, begins
from game.ghost.recording.recording import Recording

FaultKind = Literal["habit", "miss", "unsafe", "punish", "combo", "moment"]

REACTION = 14  # ticks that a person needs to see an opening
SLACK = 4  # an opening with less to spare than this is not held against anyone
FEWEST_TIMES = 4
FEWEST_PUNISHED = 3
LEAST_SHARE = 0.5
NOTICEABLY_STALE = 0.25
CAUGHT = 20  # ticks before a hit, from which a player who was doing nothing might have done better
# In standard deviations. A habit has already passed one test of chance, to be called one.
BEYOND_LUCK = {"habit": 0.5, "miss": 1.3, "unsafe": 1.3}


class Occurrence(NamedTuple):
    """One time that a fault was made."""

    take: int  # the recording's place among those that were studied
    tick: int  # the last on which something else could have been pressed
    taken: int = 0
    grounded: bool = True


@dataclass
class Fault:
    """Something that a player may be doing wrong, and each time that they did it."""

    id: str  # such as "habit:cornered:jump": the same for every player, match and release
    kind: FaultKind
    claim: str
    action: str = ""  # the choice or the move that it is about
    of: int = 0  # the chances that there were to make it
    occurrences: list[Occurrence] = field(default_factory=list)
    losses: list[int] = field(default_factory=list)  # taken minus dealt, by each such choice
    is_pattern: bool = True

    @property
    def count(self) -> int:
        return len(self.occurrences)

    @property
    def taken(self) -> int:
        return sum(occurrence.taken for occurrence in self.occurrences)

    @property
    def loss(self) -> int:
        return sum(self.losses)

    @property
    def forgone(self) -> bool:
        """Whether its cost is damage that was not dealt, which only a replay can tell."""
        return self.kind in ("punish", "combo")

    @property
    def suspect(self) -> bool:
        """Frequent and costly enough to be put to the test."""
        if self.count < FEWEST_TIMES or not self.is_pattern:
            return False
        if self.forgone:
            return self.count >= LEAST_SHARE * self.of
        punished = sum(occurrence.taken > 0 for occurrence in self.occurrences)
        noise = math.hypot(*self.losses)  # how far from even the same hits could stray by luck
        return punished >= FEWEST_PUNISHED and self.loss > BEYOND_LUCK[self.kind] * noise

    def alternatives(self, grounded: bool) -> list[Answer]:
        if self.kind == "combo":
            return answers.follow_ups(shipped_moves().by_name[self.action])
        attacks = answers.openings(grounded)
        if self.kind == "punish":
            return [answer for answer in attacks if answer.combo[0].is_attack]
        return [each for each in (*answers.MOVEMENTS, *attacks) if each.action != self.action]


class FaultCounter:
    """Have it `study` recordings and `find_habits`, and then read all the `faults`."""

    def __init__(self) -> None:
        self.ticks = self.stale_ticks = 0  # of active play
        self.dealt = self.taken = 0  # health
        self.moments: list[Fault] = []  # each a single costly one, and no habit
        self._faults: dict[str, Fault] = {}
        self._teller = HabitTeller()
        self._gaps: list[float] = []  # between the fighters, on each tick that was studied
        self._habits: dict[str, Fault] = {}
        self._chances: Counter[str] = Counter()  # by the id of the cue

    def study(self, take: int, recording: Recording, since: int = 0) -> Iterator[None]:
        """Count the faults in a recording, a round at each step."""
        for span in attended_spans(recording):
            if span.stop > since:
                seen = Columns(recording, slice(span.start, span.stop))
                played = recording.clip(span)
                self._teller.study(played)
                self._gaps += abs(seen.opponent.x - seen.me.x).tolist()
                self.ticks += len(span)
                self.dealt += int(seen.opponent.health[0] - seen.opponent.health[-1])
                self.taken += int(seen.me.health[0] - seen.me.health[-1])
                yield
                made = choices(seen)
                exchanges = Exchanges(seen, made)
                stretch = _Stretch(take, span.start, {c: exchanges.consequence(c) for c in made})
                self._count_habits(stretch, chances(played, made))
                yield
                self._count_moves(stretch)
                self._count_punishes(stretch, seen)
                self._count_combos(stretch, seen, exchanges)
                self._note_moments(stretch, seen, exchanges)
                self.stale_ticks += int((seen.me.stale > NOTICEABLY_STALE).sum())
                yield

    def find_habits(self) -> Iterator[None]:
        """Mark as patterns the habits that are worth telling, an action at each step."""
        found = []
        for action in actions():
            found += self._teller.likely_habits(action)
            yield
        for habit in worth_telling(found):
            cue = counted_under(habit, [self._gaps[answer.press] for answer in habit.answers])
            if fault := self._habits.get(fault_id("habit", cue, habit.action)):
                fault.is_pattern = True

    def faults(self) -> dict[str, Fault]:
        """Return, by id, every fault that had a chance to be made."""
        habit_chances = self.habit_chances()
        for name, fault in self._habits.items():
            fault.of = habit_chances[name.rpartition(":")[0]]
        return self._habits | self._faults

    def habit_chances(self) -> dict[str, int]:
        """Return how often each cue came up, by the start of its habits' ids."""
        return {fault_id("habit", cue): times for cue, times in self._chances.items()}

    def _count_habits(self, stretch: "_Stretch", offered: list[Chance]) -> None:
        for cue, choice in offered:
            self._chances[cue] += 1
            if choice:
                name = fault_id("habit", cue, choice.action)
                words = claim(cue_words(cue), choice.action)
                new = Fault(name, "habit", words, choice.action, is_pattern=False)
                fault = self._habits.setdefault(name, new)
                fault.occurrences.append(stretch.occurrence(choice))
                fault.losses.append(stretch.consequences[choice].loss)

    def _fault(self, kind: FaultKind, about: str, claim: str) -> Fault:
        """One more chance to make it."""
        name = fault_id(kind, about)
        fault = self._faults.setdefault(name, Fault(name, kind, claim, about))
        fault.of += 1
        return fault

    def _count_moves(self, stretch: "_Stretch") -> None:
        for choice, consequence in stretch.consequences.items():
            if not (move := move_named(choice.action)):
                continue
            fails = "fails to land" if move.is_attack else "catches nothing"
            miss = self._fault("miss", move.name, f"Your {move.name} {fails}")
            miss.losses.append(-consequence.dealt if consequence.landed else consequence.loss)
            if not consequence.landed:
                miss.occurrences.append(stretch.occurrence(choice))
            elif move.is_attack:
                unsafe = self._fault("unsafe", move.name, f"Your {move.name} lands but is punished")
                unsafe.losses.append(consequence.loss)
                if consequence.taken:
                    unsafe.occurrences.append(stretch.occurrence(choice))

    def _count_punishes(self, stretch: "_Stretch", seen: Columns) -> None:
        claims = {"miss": "You let their miss go unpunished", "parry": "You waste your parry"}
        for about, tick, ticks in _openings(seen):
            fault = self._fault("punish", about, claims[about])
            if seen.opponent.since_hurt[tick : tick + ticks + SLACK].all():
                fault.occurrences.append(Occurrence(stretch.take, stretch.start + tick))

    def _count_combos(self, stretch: "_Stretch", seen: Columns, exchanges: Exchanges) -> None:
        starts = Deeds(seen.me).move
        for hit, following in itertools.pairwise(exchanges.dealt):
            move = move_named(seen.me.move[hit.tick])
            if move and seen.me.frozen[hit.tick] and answers.follow_ups(move):
                fault = self._fault("combo", move.name, f"Your combo ends at the {move.name}")
                if following.opens:
                    began = int(np.flatnonzero(starts[: hit.tick + 1]).max(initial=1))
                    fault.occurrences.append(Occurrence(stretch.take, stretch.start + began - 1))

    def _note_moments(self, stretch: "_Stretch", seen: Columns, exchanges: Exchanges) -> None:
        """Note each choice that was punished, and each combo that began while they made none."""

        def note(claim: str, moment: Occurrence, loss: int) -> None:
            self.moments.append(Fault("moment", "moment", claim, "", 1, [moment], [loss]))

        for choice, consequence in stretch.consequences.items():
            if consequence.loss > 0:
                claim = f"your {choice.action} was punished"
                note(claim, stretch.occurrence(choice), consequence.loss)
        for hit in exchanges.taken:
            tick = hit.tick - CAUGHT
            me = seen.me
            if hit.opens and tick >= 0 and not (me.stunned[tick] or any(me.move[tick : hit.tick])):
                taken = first_combo(exchanges.taken, hit.tick, hit.tick)
                moment = Occurrence(stretch.take, stretch.start + tick, taken, me.grounded[tick])
                note("they caught you first", moment, taken)


def fault_id(*parts: str) -> str:
    return ":".join(parts).replace(" ", "-")


class _Stretch(NamedTuple):
    take: int
    start: int
    consequences: dict[Choice, Consequence]

    def occurrence(self, choice: Choice) -> Occurrence:
        taken = self.consequences[choice].taken
        return Occurrence(self.take, self.start + choice.tick - 1, taken, choice.grounded)


def _openings(seen: Columns) -> Iterator[tuple[str, int, int]]:
    """Yield why, from when and for how long the opponent was helpless and in reach."""
    me, opponent = seen.me, seen.opponent
    able = me.grounded & opponent.grounded & (me.move == "") & ~me.stunned & (me.y == opponent.y)
    able &= ~me.frozen
    moves = shipped_moves().by_name.values()
    strikes = [m for m in moves if m.where != "air" and m.hitbox and not (m.shot or m.follows)]
    chained = {move.follows for move in moves}

    def in_time(tick: int, ticks: int) -> bool:
        if tick + ticks >= len(able) or not able[tick]:
            return False
        gap = abs(opponent.x[tick] - me.x[tick])
        walks = (max(0, gap - reach(m)) / (feel.RUN_SPEED * feel.DT) for m in strikes)
        return any(
            m.startup + walk + SLACK <= ticks for m, walk in zip(strikes, walks, strict=True)
        )

    for began in np.flatnonzero(Deeds(opponent).move).tolist():
        move = move_named(opponent.move[began])
        if move and move.name not in chained:
            # The player may be busy at first, and still be free in time.
            for wait in range(max(REACTION, move.startup + move.active), move.ticks):
                tick = began + wait
                ticks = move.ticks - wait
                if in_time(tick, ticks) and opponent.move_tick[tick] == wait:
                    yield "miss", tick, ticks
                    break
    staggered = begins(opponent.stunned) & opponent.frozen & (opponent.combo == 0)
    for parried in np.flatnonzero(staggered).tolist():
        if in_time(tick := parried + feel.PARRY_HITSTOP, feel.PARRY_STAGGER):
            yield "parry", tick, feel.PARRY_STAGGER
