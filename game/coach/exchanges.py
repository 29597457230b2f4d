"""Who hit whom in a stretch of play, and what came of each of the player's choices."""

import bisect
import itertools
from typing import NamedTuple

import numpy as np

from game.fighter import feel
from game.fighter.moves import move_named
from game.ghost.habits.choices import Choice
from game.ghost.recording.columns import BodyColumns, Columns, Deeds, Mask

GRACE = 10  # ticks after a choice has run its course in which a hit is still its punishment
LONGEST_EXPOSURE = 100


class RecordedHit(NamedTuple):
    """One blow that landed in a recording."""

    tick: int  # on which it first shows
    damage: int
    opens: bool  # it is the first of its combo


class Consequence(NamedTuple):
    """What came of one choice: whether it landed, and the damage either way."""

    landed: bool
    dealt: int
    taken: int

    @property
    def loss(self) -> int:
        return self.taken - self.dealt


def hits_on(fighter: BodyColumns) -> list[RecordedHit]:
    lost = Deeds(fighter).lost
    ticks = _ticks((fighter.since_hurt == 0) & (lost > 0))
    return [RecordedHit(tick, int(lost[tick]), bool(fighter.combo[tick] <= 1)) for tick in ticks]


class Exchanges:
    """The hits of a stretch of play, from which each choice's consequence is read."""

    def __init__(self, stretch: Columns, choices: list[Choice]) -> None:
        me = stretch.me
        self.dealt = hits_on(stretch.opponent)
        self.taken = hits_on(me)
        busy = (me.move != "") | me.stunned | np.isin(me.state, ("dash", "squat"))
        self._free = _ticks(~busy)
        self._on_foot = _ticks(~busy & me.grounded)
        self._attacks = [choice.tick for choice in choices if move_named(choice.action)]
        self._ground_choices = [choice.tick for choice in choices if choice.grounded]
        self._parries = _ticks(Deeds(me).parried)

    def consequence(self, choice: Choice) -> Consequence:
        """Return each side's first combo that began while the choice had the player committed."""
        move = move_named(choice.action)
        start = choice.tick
        end = self._exposed_until(choice)
        if move and not move.is_attack and (parried := _next(self._parries, start)) <= end:
            stagger = feel.PARRY_HITSTOP + feel.PARRY_STAGGER
            return Consequence(True, first_combo(self.dealt, start, parried + stagger), 0)
        hits_until = start + move.startup + move.shot.ticks if move and move.shot else end
        dealt = first_combo(self.dealt, start, hits_until)
        return Consequence(dealt > 0, dealt, first_combo(self.taken, start, end))

    def _exposed_until(self, choice: Choice) -> int:
        """A move answers for itself alone; a jump or a dash, also for the attack made out of it."""
        start = choice.tick
        if move_named(choice.action):
            over = _next(self._free, start)
            another = _next(self._attacks, start + 1)
        elif choice.action.endswith("jump"):
            over = _next(self._on_foot, start)
            another = _next(self._ground_choices, start + 1)
        else:
            out_of_it = start + feel.DASH_TICKS + GRACE
            over = _next(self._free, out_of_it)
            another = _next(self._attacks, out_of_it)
        return min(over + GRACE, another, start + LONGEST_EXPOSURE)


def _ticks(holds: Mask) -> list[int]:
    ticks: list[int] = np.flatnonzero(holds).tolist()
    return ticks


def _next(ticks: list[int], start: int) -> int:
    i = bisect.bisect_left(ticks, start)
    return ticks[i] if i < len(ticks) else start + 2 * LONGEST_EXPOSURE


def first_combo(hits: list[RecordedHit], start: int, end: int) -> int:
    """Return the damage of the first hit between these ticks, and of the rest of its combo."""
    i = bisect.bisect_left(hits, start, key=lambda hit: hit.tick)
    if i == len(hits) or hits[i].tick > end:
        return 0
    rest = itertools.takewhile(lambda hit: not hit.opens, hits[i + 1 :])
    return hits[i].damage + sum(hit.damage for hit in rest)
