"""The cues that a player might answer. A cue is an event, a range and the opponent's heading."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from game.fighter import CLOSE, FAR, FighterMove, shipped_moves
from game.ghost.habits.choices import is_free
from game.ghost.recording import Flag, Mask, Number, and_not
from game.ghost.senses import JUST_NOW, Body, Percept, is_coming, size

MOVING = 1.0  # units a second
OVERHEAD = 1.0
A_WHILE = 12  # ticks for which something has just happened
SHOT_DISTANCES = (2, 3, 4, 5, 6.5, 9, math.inf)
WALL_DISTANCES = (1, 1.7, 2.5, 3.5)
PLACE = "their place"  # the id of the event that always holds, which leaves range and heading


class Event(NamedTuple):
    """Something that can be so. Its `id` is stored in players' records, so it never changes."""

    id: str
    words: str
    holds: Callable[[Percept], Flag]
    own: bool = False  # it is the player's own doing, and so no reaction to the opponent
    prior: float = 1  # a plain event is likelier to be what a player looks for


class Range(NamedTuple):
    """A band of distances between the fighters."""

    words: str
    nearest: float
    farthest: float
    prior: float = 0.055


class Heading(NamedTuple):
    """The way that the opponent is moving: -1 is toward the player, and 0 is any way."""

    words: str
    way: int
    prior: float


class Cue(NamedTuple):
    """An event at a range and a heading. It begins when the last of the three becomes true."""

    event: Event
    range: Range
    heading: Heading

    @property
    def words(self) -> str:
        """The cue as the first clause of a sentence."""
        event = self.event.words
        details = " and ".join(part for part in (self.range.words, self.heading.words) if part)
        if self.event.id == PLACE:
            return f"when they are {details}" if details else event
        if not details:
            return event
        if not event.startswith("when they"):
            return f"{event} and they are {details}"
        if not event.startswith("when they are"):
            return f"{event} while {details}"
        has_both = self.range.words and self.heading.words
        return f"{event}, {details}" if has_both else f"{event} and {details}"

    @property
    def log_prior(self) -> float:
        if self.event.own:
            return math.log(self.event.prior / len(events()))
        return math.log(self.event.prior / len(events()) * self.range.prior * self.heading.prior)


RANGES = (
    Range("", 0, math.inf, prior=0.5),
    Range("up close", 0, 1.4),
    Range("up close", 0, 2),
    Range("nearby", 0, 2.8),
    Range("nearby", 0, 4),
    Range("in dashing range", 0, 5.5),
    Range("at medium range", 1.5, 3.5),
    Range("out of reach", 2, math.inf),
    Range("at a distance", 3, math.inf),
    Range("far off", 4.5, math.inf),
)
HEADINGS = (Heading("", 0, 0.7), Heading("coming in", -1, 0.2), Heading("moving away", 1, 0.1))


@functools.cache
def events() -> tuple[Event, ...]:
    return (*_their_doing(), *_their_moves(), *_dangers(), *_own_doing())


@functools.cache
def cues() -> tuple[Cue, ...]:
    """Return every cue. The player's own doing is not split by range or heading."""
    theirs = [event for event in events() if not event.own]
    own = [Cue(event, RANGES[0], HEADINGS[0]) for event in events() if event.own]
    return (*itertools.starmap(Cue, itertools.product(theirs, RANGES, HEADINGS)), *own)


@functools.cache
def situations() -> tuple[Cue, ...]:
    """Return cues that begin anew whenever the player is free to choose in some place.

    The card and the coach ask for these too. The ghost needs none, as it recalls by place anyway.
    """
    places = (
        Event("cornered", "when you are cornered", _is_pinned, prior=3),
        Event("close", "up close", partial(_gap_between, 0, CLOSE), own=True),
        Event("medium", "at medium range", partial(_gap_between, CLOSE, FAR), own=True),
        Event("far", "from far off", partial(_gap_between, FAR, math.inf), own=True),
    )
    free = [place._replace(holds=partial(_is_free_in, place)) for place in places]
    return tuple(Cue(event, RANGES[0], HEADINGS[0]) for event in free)


def when_it_holds(cue: Cue, senses: Percept) -> Mask:
    """Say whether a cue holds on each of many ticks."""
    in_place = _in_range(cue.range, senses) & _is_heading(cue.heading, senses)
    return np.asarray(cue.event.holds(senses) & in_place)


def all_that_hold(senses: Percept) -> Mask:
    """Return a row for each of `cues()`, with a column for each tick that is sensed."""
    theirs = np.array([event.holds(senses) for event in events() if not event.own])
    own = np.array([event.holds(senses) for event in events() if event.own])
    ranges = np.array([_in_range(each, senses) for each in RANGES])
    headings = np.array([_is_heading(each, senses) for each in HEADINGS])
    combined = theirs[:, None, None] & (ranges[:, None] & headings)
    return np.vstack((combined.reshape(-1, own.shape[1]), own))


def holds(cue: Cue, senses: Percept) -> bool:
    """Say whether a cue holds on one tick of a fight."""
    return bool(
        cue.event.holds(senses)
        and _in_range(cue.range, senses)
        and _is_heading(cue.heading, senses)
    )


def _in_range(band: Range, senses: Percept) -> Flag:
    gap = size(senses.foe.x - senses.me.x)
    return (band.nearest <= gap) & (gap < band.farthest)


def _is_heading(heading: Heading, senses: Percept) -> Flag:
    outward = senses.foe.vx * np.sign(senses.foe.x - senses.me.x)
    return (outward * heading.way > MOVING) | (heading.way == 0)


def _their_doing() -> Iterator[Event]:
    yield Event(PLACE, "wherever they are", lambda s: s.gap >= 0, prior=2)
    yield Event("their attack", "when they attack", lambda s: s.foe.attacking, prior=0.7)
    yield Event("their blow", "when they swing", lambda s: _swings(s.foe), prior=0.7)
    yield Event("their miss", "when they miss", lambda s: _has_missed(s.foe, *_blows()), prior=0.7)
    yield Event(
        "their big miss",
        "when they miss a heavy attack",
        lambda s: _has_missed(s.foe, *_heavy()),
        prior=0.7,
    )
    yield Event(
        "their heavy", "when they use a heavy attack", lambda s: _is_in(s.foe, *_heavy()), prior=0.7
    )
    yield Event("their jump", "when they jump", lambda s: _takes_off(s.foe), prior=2)
    yield Event("their flight", "when they are in the air", lambda s: _is_airborne(s.foe), prior=2)
    yield Event("their run", "when they run", lambda s: s.foe.state == "run", prior=3)
    yield Event("their fall", "when they fall", lambda s: _is_airborne(s.foe) & (s.foe.vy < 0))
    yield Event("their landing", "when they land", lambda s: _has_landed(s.foe))
    yield Event("their dash", "when they dash", lambda s: s.foe.state == "dash", prior=2)
    yield Event("their crouch", "when they crouch", lambda s: s.foe.state == "crouch")
    yield Event("their rest", "when they stand still", lambda s: s.foe.state == "stand", prior=0.5)
    yield Event("their stun", "when they are stunned", lambda s: s.foe.stunned)
    yield Event("their launch", "when they are launched", lambda s: s.foe.tumbling)
    yield Event("their knockdown", "when they are knocked down", lambda s: s.foe.down, prior=2)
    yield Event("their rise", "when they get up", _gets_up)
    yield Event("their charge", "when they are charged", lambda s: s.foe.charge >= 1, prior=0.1)
    yield Event("overhead", "when they are above you", lambda s: s.foe.y - s.me.y > OVERHEAD)
    yield Event("below", "when they are below you", lambda s: s.me.y - s.foe.y > OVERHEAD)
    yield Event("their perch", "when they stand on a platform", lambda s: _is_perched(s.foe))


def _their_moves() -> Iterator[Event]:
    for move in shipped_moves().by_name.values():
        words = "shoot" if move.shot else "parry" if not move.is_attack else f"use the {move.name}"
        prior = 1 if move in _blows() else 3
        yield Event(f"their {move.name}", f"when they {words}", partial(_uses, move), prior=prior)
    for move in _heavy():
        if move.where == "ground":
            words = f"when they miss with the {move.name}"
            yield Event(f"their missed {move.name}", words, partial(_misses, move))


def _dangers() -> Iterator[Event]:
    for distance in SHOT_DISTANCES:
        yield Event("their shot", "when they shoot", partial(_shot_within, distance))
    for distance in WALL_DISTANCES:
        words = "when you are cornered" if distance < 2 else "when your back is to a wall"
        yield Event("cornered", words, partial(_wall_within, distance))
    yield Event("their corner", "when they are cornered", lambda s: _room(s.foe, s) < 1.7)


def _own_doing() -> Iterator[Event]:
    own = partial(Event, own=True)
    yield own("hurt", "after being hit", lambda s: and_not(s.me_just_now.stunned, s.me.stunned))
    yield own("miss", "after a miss", _own_miss)
    yield own("hit", "after landing a hit", lambda s: s.me.since_hit < A_WHILE)
    yield own("charge", "once you are charged", lambda s: s.me.charge >= 1)
    yield own("landing", "after landing", lambda s: _has_landed(s.me))
    yield own("jump", "after a jump", lambda s: s.me_just_now.since_jump < JUST_NOW)
    yield own("air jump", "after an air jump", lambda s: s.me_just_now.air_jumps == 0)
    yield own("dash", "after a dash", lambda s: s.me_just_now.state == "dash")
    for move in shipped_moves().by_name.values():
        yield own(f"own {move.name}", f"after your {move.name}", partial(_own_move_ends, move))


@functools.cache
def _blows() -> tuple[FighterMove, ...]:
    return tuple(m for m in shipped_moves().by_name.values() if m.is_attack and not m.shot)


@functools.cache
def _heavy() -> tuple[FighterMove, ...]:
    return tuple(move for move in _blows() if move.button == "heavy")


def _is_in(fighter: Body, *moves: FighterMove) -> Flag:
    found: Flag = False
    for move in moves:
        found = found | (fighter.move == move.name)
    return found


def _swings(fighter: Body) -> Flag:
    return _is_in(fighter, *_blows())


def _has_missed(fighter: Body, *moves: FighterMove) -> Flag:
    spent: Flag = False
    for move in moves:
        is_over = fighter.move_tick >= move.startup + move.active
        spent = spent | ((fighter.move == move.name) & is_over)
    return spent & (fighter.since_hit > fighter.move_tick + A_WHILE)


def _is_airborne(fighter: Body) -> Flag:
    return (fighter.state == "squat") | and_not(True, fighter.grounded | fighter.stunned)


def _takes_off(fighter: Body) -> Flag:
    return (fighter.state == "squat") | (fighter.since_jump < A_WHILE // 2)


def _has_landed(fighter: Body) -> Flag:
    return and_not(fighter.since_landing < A_WHILE // 2, fighter.stunned)


def _is_perched(fighter: Body) -> Flag:
    return fighter.grounded & (fighter.y > 0)


def _gets_up(senses: Percept) -> Flag:
    return and_not(senses.foe_just_before.down, senses.foe.stunned)


def _uses(move: FighterMove, senses: Percept) -> Flag:
    return senses.foe.move == move.name


def _misses(move: FighterMove, senses: Percept) -> Flag:
    return _has_missed(senses.foe, move)


def _shot_within(distance: float, senses: Percept) -> Flag:
    found: Flag = False
    for shot in senses.shots:
        found = found | (is_coming(shot, senses.me) & (size(shot.x - senses.me.x) < distance))
    return found


def _wall_within(distance: float, senses: Percept) -> Flag:
    return senses.stage.right + senses.me.x * np.sign(senses.foe.x - senses.me.x) < distance


def _is_pinned(senses: Percept) -> Flag:
    return _wall_within(1.5, senses) & (senses.gap < FAR)


def _gap_between(nearest: float, farthest: float, senses: Percept) -> Flag:
    return (nearest <= senses.gap) & (senses.gap < farthest)


def _is_free_in(place: Event, senses: Percept) -> Flag:
    is_ready = is_free(senses.me) | _has_left_its_move(senses)
    return place.holds(senses) & senses.me.grounded & is_ready


def _room(fighter: Body, senses: Percept) -> Number:
    return senses.stage.right - fighter.x * senses.toward


def _own_miss(senses: Percept) -> Flag:
    was = senses.me_just_now
    return _has_missed(was, *_blows()) & _has_left_its_move(senses)


def _own_move_ends(move: FighterMove, senses: Percept) -> Flag:
    return (senses.me_just_now.move == move.name) & _has_left_its_move(senses)


def _has_left_its_move(senses: Percept) -> Flag:
    return and_not(senses.me.move_tick < senses.me_just_now.move_tick, senses.me.stunned)
