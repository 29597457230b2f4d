"""How each trial is done, and what its dummy does.

Each waits for what it sees and counts no ticks of a move, so that retuned moves do not break it.
"""

from game.bots.combos import perform
from game.bots.perception import Perception
from game.bots.plans import press
from game.bots.script import AWAY, DOWN, PATIENCE, TOWARD, Hold, Plan, Steps, until
from game.fighter.foresight import floor_under, height_after
from game.fighter.inputs import DASH, JUMP
from game.fights.practice.dummies import hit_is_coming, parry


def _jump(senses: Perception, x: int = 0) -> Steps:
    """Held to its top."""
    yield Hold(1, x)
    yield from until(lambda: senses.me.since_jump == 0, x, buttons=JUMP)
    yield from until(lambda: senses.me.vy <= 0, x, buttons=JUMP)


def _hit_with(senses: Perception, *names: str) -> Steps:
    yield Hold(1)
    yield from perform(senses, tuple(senses.moves[name] for name in names), PATIENCE)


def _walk_up_and(senses: Perception, *names: str) -> Steps:
    yield from until(lambda: senses.reaches(names[0]) and senses.gap < 1.2, TOWARD)
    yield from _hit_with(senses, *names)


def combo(*names: str) -> Plan:
    return lambda senses: _walk_up_and(senses, *names)


def double_jump(senses: Perception) -> Steps:
    yield from _jump(senses)
    yield from _jump(senses)
    yield from until(lambda: senses.me.grounded, y=DOWN)


def wall_jump(senses: Perception) -> Steps:
    yield from _jump(senses, AWAY)
    yield from until(lambda: senses.me.state == "slide", AWAY)
    yield Hold(12, AWAY)
    yield Hold(6, AWAY, buttons=JUMP)
    yield from until(lambda: senses.me.grounded, TOWARD, DOWN)
    yield from until(lambda: senses.me.y == 0, y=DOWN)
    yield from _walk_up_and(senses, "jab")


def dash_through(senses: Perception) -> Steps:
    yield from until(lambda: hit_is_coming(senses))
    yield Hold(2, TOWARD, buttons=DASH)
    yield from until(lambda: senses.me.state != "dash", TOWARD)
    yield from _walk_up_and(senses, "jab")


def punish(senses: Perception) -> Steps:
    smash = senses.moves["smash"]
    yield from until(lambda: senses.opponent.move)
    yield from until(lambda: not senses.reached_by(smash, 0) or senses.opening, AWAY)
    yield from until(lambda: senses.opening)
    yield from _walk_up_and(senses, "jab")


def parry_and_smash(senses: Perception) -> Steps:
    yield from parry(senses)
    yield from until(lambda: senses.opponent.stunned and not senses.me.frozen)
    yield from _hit_with(senses, "smash")


def tech(senses: Perception) -> Steps:
    def about_to_land() -> bool:
        me, stage = senses.me, senses.stage
        return me.vy < 0 and height_after(me, 6, stage) == floor_under(me.x, me.y, stage)

    yield from until(lambda: senses.me.tumbling)
    yield from until(about_to_land)
    yield Hold(4, buttons=JUMP)


air_combo = combo("jab", "cross", "uppercut", "air kick", "spin kick")


def attacking(name: str, gap: float) -> Plan:
    """A dummy that comes within `gap`, waits a beat, attacks, and then rests."""

    def plan(senses: Perception) -> Steps:
        yield from until(lambda: senses.gap < gap, TOWARD)
        yield Hold(40)
        yield from press(senses, name)
        yield Hold(90)

    return plan
