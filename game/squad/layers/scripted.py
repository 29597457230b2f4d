"""The baselines. They share the learners' targets and planners, and differ only in choosing."""

from dataclasses import dataclass
from random import Random

from game.squad.layers.operational import ATTACK, ENGAGE, FLEE, OUTRANGE, Action
from game.squad.layers.readings import damage_on_target, incoming_damage, target_danger
from game.squad.layers.squad import Situation
from game.squad.maps.fast_maps import life_percent


@dataclass
class RandomPolicy:
    """`random`: any action on offer."""

    rng: Random

    def choose(self, situation: Situation) -> Action:
        return self.rng.choice(situation.offered)


class Rusher:
    """`rusher`: attack if it can, otherwise engage."""

    def choose(self, situation: Situation) -> Action:
        return situation.offered[0]


class Veteran:
    """`veteran`: the best rule that we could find."""

    def choose(self, situation: Situation) -> Action:
        where = situation.maps, situation.unit, situation.order.target
        if damage := damage_on_target(*where):
            wish = OUTRANGE if damage < 0.9 and target_danger(*where) < 0.6 else ATTACK
        elif life_percent(situation.unit) < 1:
            wish = FLEE
        elif target_danger(*where) > 0.1:
            wish = ENGAGE
        else:
            wish = FLEE if incoming_damage(*where) < 0.3 else OUTRANGE
        return wish if wish in situation.offered else situation.offered[0]
