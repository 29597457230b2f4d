"""The baselines. They share the learners' targets and planners, and differ only in choosing."""

from dataclasses import dataclass
from random import Random

from game.squad.operational import ATTACK, FLEE, OUTRANGE, Action
from game.squad.readings import READINGS
from game.squad.squad import Situation


@dataclass
class Gambler:
    """`random`: any action on offer."""

    rng: Random
    reads = ()

    def choose(self, situation: Situation) -> Action:
        return self.rng.choice(situation.offered)


class Rusher:
    """`rusher`: attack if it can, otherwise engage."""

    reads = ()

    def choose(self, situation: Situation) -> Action:
        return situation.offered[0]


@dataclass
class Veteran:
    """`veteran`: the best rule that we could find."""

    flee_danger: float = 1.0
    reads = tuple(READINGS[name].read for name in ("damage_on_target", "own_danger"))

    def choose(self, situation: Situation) -> Action:
        damage, danger = situation.readings
        if damage >= 1:
            wish = ATTACK
        elif danger > self.flee_danger:
            wish = FLEE
        else:
            wish = ATTACK if damage else OUTRANGE
        return wish if wish in situation.offered else situation.offered[0]
