"""Habits: what a player chooses in one situation far more often than in the others."""

import bisect
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.fighter import CLOSE, CORNER, FAR, THREAT
from game.fighter.moves import JUMP_CANCEL, move_named
from game.ghost.recording import Columns, Deeds, Mask, before, begins
from game.intervals import wilson

MOVEMENTS = ("jump", "air jump", "wall jump", "dash in", "dash away")


class Choice(NamedTuple):
    tick: int  # on which it first shows
    action: str  # one of MOVEMENTS, or a move's name
    grounded: bool


def choices(stretch: Columns) -> list[Choice]:
    me, deeds = stretch.me, Deeds(stretch.me)
    inward = me.facing * (stretch.opponent.x - me.x) > 0
    actions = np.full(len(inward), "", dtype=object)
    actions[begins(me.state == "squat")] = "jump"
    actions[deeds.air_jump] = "air jump"
    actions[deeds.wall_jump] = "wall jump"
    actions[deeds.dash & inward] = "dash in"
    actions[deeds.dash & ~inward] = "dash away"
    actions[deeds.move] = me.move[deeds.move]
    last_move, last_tick, grounded = before(me.move), before(me.move_tick), before(me.grounded)
    return [
        Choice(tick, str(actions[tick]), bool(grounded[tick]))
        for tick in np.flatnonzero(actions != "").tolist()
        if not _follows_up(actions[tick], last_move[tick], last_tick[tick])
    ]


def action_words(action: str) -> str:
    """What goes after "you"."""
    return action if action in (*MOVEMENTS, "parry") else f"use the {action}"


def _follows_up(action: str, last_move: str, its_tick: int) -> bool:
    """The next link of a chain, or something that the last move may be cut short into."""
    move, last = move_named(action), move_named(last_move)
    if move and move.follows:
        return True
    cancel = JUMP_CANCEL if action.endswith("jump") else action
    return last is not None and cancel in last.on_hit and its_tick < last.ticks - 1


WINDOW = 36  # ticks in which a choice still belongs to its cue
REACTION = 8  # anything sooner after the opponent's move was not an answer to it
FEWEST_TIMES = 4
LEAST_SHARE = 1 / 3
LUCK = 0.0004  # this strict because some fifty pairs of cue and action are tried on each player
USUAL_OPTIONS = 5  # until its other choices say otherwise, a player picks among this many


class Trigger(NamedTuple):
    id: str
    words: str


class Occasion(NamedTuple):
    stretch: int  # in the order that they were counted
    choice: Choice | None


class Habit(NamedTuple):
    cue: Trigger
    action: str
    occasions: tuple[Occasion, ...]  # on which the player did this
    out_of: int
    luck: float  # the chance of so many, had the cue made no difference

    @property
    def times(self) -> int:
        return len(self.occasions)

    @property
    def stands_out(self) -> bool:
        return self.times >= max(FEWEST_TIMES, LEAST_SHARE * self.out_of) and self.luck < LUCK

    @property
    def claim(self) -> str:
        return f"{self.cue.words.capitalize()} you {action_words(self.action)}"

    @property
    def words(self) -> str:
        return f"{self.claim}, {self.times} times of {self.out_of}"

    @property
    def certainty(self) -> float:
        """Wilson's lower bound on the share, so that 9 of 11 outranks 4 of 4."""
        return wilson(self.times, self.out_of)[0]


class HabitCounter:
    def __init__(self) -> None:
        self.occasions: dict[Trigger, list[Occasion]] = defaultdict(list)
        self._choices: list[Choice] = []
        self._stretches = 0

    def count(self, stretch: Columns) -> list[Choice]:
        """Take in an unbroken stretch, and return the choices that were made in it."""
        made = choices(stretch)
        for cue, choice in (*_in_situations(stretch, made), *_after_events(stretch, made)):
            self.occasions[cue].append(Occasion(self._stretches, choice))
        self._choices += made
        self._stretches += 1
        return made

    def candidates(self) -> Iterator[Habit]:
        """Every action that ever followed a cue. Ask each whether it `stands_out`."""
        for cue, occasions in self.occasions.items():
            made = [choice for _, choice in occasions if choice]
            for action in dict.fromkeys(choice.action for choice in made):
                own = tuple(o for o in occasions if o.choice and o.choice.action == action)
                yield Habit(cue, action, own, len(occasions), self._luck(action, made))

    def most_predictable(self, count: int) -> list[Habit]:
        """The surest first. No cue comes twice, and an action only when there is no other."""
        habits = [habit for habit in self.candidates() if habit.stands_out]
        picked: list[Habit] = []
        while habits and len(picked) < count:
            told = {habit.action for habit in picked}
            best = max(habits, key=lambda habit: (habit.action not in told, habit.certainty))
            picked.append(best)
            habits = [habit for habit in habits if habit.cue != best.cue]
        return sorted(picked, key=lambda habit: -habit.certainty)

    def _luck(self, action: str, made: list[Choice]) -> float:
        """Ground is compared with ground and air with air, as each offers different actions."""
        stances = {choice.grounded for choice in made if choice.action == action}
        here = Counter(c.action == action for c in made if c.grounded in stances)
        if here[True] < FEWEST_TIMES:
            return 1.0
        elsewhere = Counter(c.action == action for c in self._choices if c.grounded in stances)
        elsewhere.subtract(here)
        prior = max(0, elsewhere[True]) + 1, max(0, elsewhere[False]) + USUAL_OPTIONS - 1
        return _beta_binomial_tail(here[True], here.total(), *prior)


def _in_situations(stretch: Columns, made: list[Choice]) -> Iterator[tuple[Trigger, Choice]]:
    """Every choice made on the ground counts for the situation that it was made in."""
    me, opponent = stretch.me, stretch.opponent
    gap, rise = abs(opponent.x - me.x), opponent.y - me.y
    room = stretch.stage.right + me.x * np.sign(opponent.x - me.x)
    situations = {
        Trigger("cornered", "when cornered"): (room < CORNER) & (gap < FAR),
        Trigger("overhead", "when they are overhead"): (rise > 1) & (gap < FAR),
        Trigger("close", "up close"): gap < CLOSE,
        Trigger("medium", "at medium range"): (gap >= CLOSE) & (gap < FAR),
        Trigger("far", "from far off"): gap >= FAR,
    }
    for cue, holds in situations.items():
        yield from ((cue, choice) for choice in made if choice.grounded and holds[choice.tick - 1])


def _after_events(stretch: Columns, made: list[Choice]) -> Iterator[tuple[Trigger, Choice | None]]:
    """The first choice after each event. One that a hit forestalled does not count."""
    ticks, stunned = [choice.tick for choice in made], stretch.me.stunned
    for cue, (happened, delay) in _events(stretch).items():
        answered = None
        for start in (np.flatnonzero(happened) + delay).tolist():
            i = bisect.bisect_left(ticks, start)
            choice = made[i] if i < len(made) and ticks[i] < start + WINDOW else None
            end = choice.tick if choice else start + WINDOW
            if (
                end < len(stunned)
                and not stunned[start:end].any()
                and not (choice and i == answered)
            ):
                answered = i if choice else None
                yield cue, choice


def _events(stretch: Columns) -> dict[Trigger, tuple[Mask, int]]:
    """Each with the ticks that pass before a choice counts."""
    me, opponent = stretch.me, stretch.opponent
    mine, theirs = Deeds(me), Deeds(opponent)
    near, free = abs(opponent.x - me.x) < THREAT, ~me.stunned
    last_move = before(me.move)
    ended = begins(me.move == "") & free
    missed = ended & before(me.attacking) & (me.since_hit > before(me.move_tick) + WINDOW // 3)
    moves = sorted(set(last_move[ended].tolist()))
    return {
        Trigger("hurt", "after being hit"): (begins(free), 0),
        Trigger("miss", "after a miss"): (missed, 0),
        Trigger("landing", "after landing"): (mine.landing & free, 1),
        Trigger("jump", "after a jump"): (mine.jump, 1),
        Trigger("air jump", "after an air jump"): (mine.air_jump, 1),
        Trigger("wall jump", "after a wall jump"): (mine.wall_jump, 1),
        Trigger("dash", "after a dash"): (mine.dash, 1),
        Trigger("their jump", "when they jump"): (theirs.jump & free, REACTION),
        Trigger("their dash", "when they dash"): (theirs.dash & free, REACTION),
        Trigger("their attack", "when they attack up close"): (
            theirs.attack & near & free,
            REACTION,
        ),
        Trigger("their shot", "when they attack from afar"): (
            theirs.attack & ~near & free,
            REACTION,
        ),
        **{Trigger(f"own {m}", f"after your {m}"): (ended & (last_move == m), 0) for m in moves},
    }


def _beta_binomial_tail(least: int, tries: int, yes: int, no: int) -> float:
    """The chance of at least so many successes, at a rate known only from `yes` and `no` others."""

    def log_beta(a: int, b: int) -> float:
        return math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)

    def chance(k: int) -> float:
        ways = -math.log(tries + 1) - log_beta(k + 1, tries - k + 1)
        return math.exp(ways + log_beta(k + yes, tries - k + no) - log_beta(yes, no))

    return sum(map(chance, range(least, tries + 1)))
