"""The partner in a lesson. It varies all but the cue, so that only the cue explains an answer."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.bots.perception import Perception
from game.bots.plans import press
from game.bots.script import AWAY, DOWN, TOWARD, Hold, Script, Steps, until
from game.fighter import THREAT, Button
from game.fighter.sight import CORNER
from game.fights.contestants import Contestant
from game.fights.lessons.topics import Topic
from game.ghost.habits.choices import is_free
from game.ghost.habits.telling import lesson_who

PATIENCE = 70  # ticks for which it seeks its range, and then for which it waits for the player
RANGES = 4
SLACK = 0.25  # either side of the range that it seeks
ANSWER_TICKS = 65  # for which it holds still after a cue


def partner(topic: Topic, seed: int) -> Contestant:
    """Return a partner who gives a topic's cue every few seconds."""
    senses = Perception(Random(seed), reaction_ticks=0)
    plan = partial(_turn, topic, _gaps(topic, senses.random))
    script = Script(plan, senses=senses)
    return Contestant("Lesson partner", "script", script, lesson_who(topic.events))


def _gaps(topic: Topic, random: Random) -> Iterator[float]:
    """Yield ranges such that each few showings span them all, since a ghost keeps to those seen."""
    nearest, farthest = topic.gaps
    gaps = [nearest + (farthest - nearest) * step / (RANGES - 1) for step in range(RANGES)]
    while True:
        yield from random.sample(gaps, RANGES)


def _turn(topic: Topic, gaps: Iterator[float], senses: Perception) -> Steps:
    for _ in range(senses.random.randint(3, 6)):
        yield from _ordinary_play(senses)
    yield from _find_range(senses, next(gaps))
    yield Hold(senses.random.randint(2, 20))
    yield from until(lambda: _both_are_ready(senses), patience=PATIENCE)
    if is_free(senses.me) and senses.me.grounded and senses.gap >= topic.room:
        yield from topic.give(senses)
        yield Hold(ANSWER_TICKS)


def _ordinary_play(senses: Perception) -> Steps:
    """Step, crouch or jab at the air. It lands no hit, which would spoil the next showing."""
    ticks = senses.random.randint(12, 26)
    deed = senses.random.choice(("step", "step", "crouch", "jab"))
    if deed == "jab" and senses.gap > THREAT:
        yield from press(senses, "jab")
        yield Hold(ticks)
    elif deed == "crouch":
        yield Hold(ticks, y=DOWN)
    else:
        yield Hold(ticks, senses.random.choice((TOWARD, AWAY)))


def _find_range(senses: Perception, gap: float) -> Steps:
    if senses.gap + senses.room_behind < gap and senses.gap < THREAT:  # it is cornered
        yield from until(lambda: senses.gap < CORNER, TOWARD, patience=PATIENCE)
        yield Hold(22, TOWARD, buttons=Button.JUMP)
    for _ in range(PATIENCE):
        if abs(senses.gap - gap) < SLACK:
            return
        if senses.gap < gap and senses.room_behind < CORNER / 2:
            return
        yield Hold(1, TOWARD if senses.gap > gap else AWAY)


def _both_are_ready(senses: Perception) -> bool:
    return all(is_free(fighter) and fighter.grounded for fighter in (senses.me, senses.opponent))
