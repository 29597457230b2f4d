"""The baselines. They share the learners' targets and planners, and differ only in choosing."""

from dataclasses import dataclass
from random import Random

from game.squad.operational import ATTACK, ENGAGE, FLEE, OUTRANGE, Action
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


class Veteran:
    """`veteran`: the best rule that we could find."""

    reads = tuple(
        READINGS[name].read
        for name in ("own_health", "damage_on_target", "target_danger", "incoming_damage")
    )

    def choose(self, situation: Situation) -> Action:
        health, damage, target_danger, incoming = situation.readings
        if damage:
            wish = OUTRANGE if target_danger < 0.6 and damage < 0.9 else ATTACK
        elif health < 1:
            wish = FLEE
        elif target_danger > 0.1:
            wish = ENGAGE
        else:
            wish = FLEE if incoming < 0.3 else OUTRANGE
        return wish if wish in situation.offered else situation.offered[0]
