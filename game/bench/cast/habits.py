"""Players with one plan, as people have after ten minutes, and tricks meant to beat a ghost."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.bench.cast.tricks import USUAL_RHYTHMS
from game.bots.perception import Perception
from game.bots.script import AWAY, DOWN, TOWARD, UP, Hold, Plan, Script, Steps, until
from game.fighter import FighterController
from game.fighter.inputs import DASH, HEAVY, JUMP, LIGHT, PARRY, SHOT

REACTION_TICKS = 14
TIMING_SPREAD = 0.12
TAUNT_CROUCHES = 3


class OnePlan(Script):
    """Sees late, and is a little uneven."""

    def __init__(self, plan: Plan, seed: int) -> None:
        super().__init__(plan, senses=Perception(Random(seed), REACTION_TICKS))

    def _begin(self, hold: Hold) -> int:
        return max(1, round(super()._begin(hold) * self._senses.random.gauss(1, TIMING_SPREAD)))


def _walk_to(senses: Perception, gap: float) -> Steps:
    yield from until(lambda: senses.gap < gap, TOWARD)


def _land(senses: Perception) -> Steps:
    yield from until(lambda: senses.me.grounded and not senses.me.move)
    yield Hold(senses.random.randint(3, 12))


def double_jumper(senses: Perception) -> Steps:
    yield from _walk_to(senses, 4)
    yield from (Hold(16, TOWARD, 0, JUMP), Hold(5), Hold(16, TOWARD, 0, JUMP), Hold(14))
    for _ in range(2):
        yield from (Hold(5, TOWARD, 0, LIGHT), Hold(18, TOWARD))
    yield from _land(senses)


def hopper(senses: Perception) -> Steps:
    yield from _walk_to(senses, 2.8)
    yield from (Hold(8, TOWARD, 0, JUMP), Hold(5, TOWARD, 0, LIGHT), Hold(12, TOWARD))
    yield Hold(5, TOWARD, 0, HEAVY)
    yield from _land(senses)


def boxer(senses: Perception) -> Steps:
    yield from _walk_to(senses, 3.5)
    yield from (Hold(5, TOWARD, 0, DASH), Hold(6, TOWARD))
    for button in LIGHT, LIGHT, HEAVY:
        yield from (Hold(5, 0, 0, button), Hold(7))
    yield from (Hold(25), Hold(22, AWAY))


def sniper(senses: Perception) -> Steps:
    if senses.gap > 2.5:
        yield from (Hold(2, TOWARD), Hold(5, 0, 0, SHOT), Hold(36))
    else:
        yield from (Hold(5, TOWARD, DOWN, LIGHT), Hold(26), Hold(5, AWAY, 0, DASH), Hold(20, AWAY))


def taunter(senses: Perception) -> Steps:
    """Sweeps or uppercuts, and crouches three times at whoever it has knocked down."""
    yield from _walk_to(senses, 1.7)
    y, button = (UP, HEAVY) if senses.rise > 0.8 else (DOWN, LIGHT)
    yield from (Hold(5, TOWARD, y, button), Hold(30))
    if senses.opponent.down or senses.opponent.tumbling:
        yield from until(lambda: not senses.me.move)
        yield from (Hold(7, 0, DOWN), Hold(7)) * TAUNT_CROUCHES
    yield Hold(senses.random.randint(8, 25), AWAY)


def parry_and_wait(senses: Perception) -> Steps:
    yield from until(lambda: senses.gap < 2.2 or senses.shot_arrives_in < 12)
    yield from (Hold(4, 0, 0, PARRY), Hold(12))
    if senses.me.charge:
        yield Hold(4, TOWARD, 0, HEAVY)
    yield Hold(15)


def wall_shooter(senses: Perception) -> Steps:
    yield from until(lambda: senses.room_behind < 1, AWAY)
    yield from (Hold(2, TOWARD), Hold(5, 0, 0, SHOT), Hold(34))


def sweep_and_quake(senses: Perception) -> Steps:
    yield from _walk_to(senses, 1.9)
    yield from (Hold(4, TOWARD, DOWN, LIGHT), Hold(28), Hold(4, 0, DOWN, HEAVY), Hold(45))


def smasher(senses: Perception) -> Steps:
    yield from _walk_to(senses, senses.random.uniform(2.5, 4.5))
    yield from (Hold(4, 0, 0, HEAVY), Hold(55), Hold(senses.random.randint(10, 40), AWAY))


Cast = dict[str, Callable[[int], FighterController]]


def _cast(*plans: Plan) -> Cast:
    return {plan.__name__.replace("_", " "): partial(OnePlan, plan) for plan in plans}


HABITS = _cast(double_jumper, hopper, boxer, sniper, taunter)
PARTNERS = _cast(smasher)
TRICKS = _cast(parry_and_wait, wall_shooter, sweep_and_quake) | {
    name: USUAL_RHYTHMS[number].player
    for name, number in {"dash jab": 0, "hop kick": 2, "jab": 5, "dash hop": 11}.items()
}
