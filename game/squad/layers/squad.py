"""A squad: the three layers in a row, with a policy that picks among the offered actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from msgspec import Struct

from game.squad.layers.operational import ATTACK, ENGAGE, FLEE, KINDS, OUTRANGE, Action, offer, plan
from game.squad.layers.orders import Goal, Order, choose_goal, give_order
from game.squad.layers.state import damage_on_target, incoming_damage, target_danger
from game.squad.maps import Maps, life_percent
from game.tactics import BattleView, Command, PlanningSquad, Unit


class Situation(Struct, frozen=True):
    """All that a policy is given to choose an action from."""

    maps: Maps
    unit: Unit
    goal: Goal
    order: Order
    offered: Sequence[Action]


class Decision(Struct, frozen=True):
    """A unit's situation, the action chosen in it, and the commands that carry that out."""

    situation: Situation
    action: Action | None  # None when nothing was usable
    commands: list[Command]


class Policy(Protocol):
    """The only part in which scripted and learned squads differ."""

    def choose(self, situation: Situation) -> Action: ...


class Squad(PlanningSquad):
    """A team's AI, which decides each unit's turn in `think`."""

    def __init__(self, policy: Policy, protect: bool = True, make_maps: type[Maps] = Maps) -> None:
        super().__init__()
        self.policy = policy
        self.protect = protect
        self.last: Decision | None = None
        self.make_maps = make_maps

    def plan_turn(self, view: BattleView) -> list[Command]:
        self.last = self.think(view)
        return self.last.commands

    def think(self, view: BattleView) -> Decision:
        """Decide the active unit's turn. This is the whole AI of a squad of four actions."""
        unit = view.units[view.active]

        # Sense: influence maps say what every unit could do to every tile in its next turn.
        maps = self.make_maps(view)

        # Strategy: the team's goal says whom to fell, whom to keep, and whether it may still wait.
        goal = choose_goal(view)

        # Tactics: the unit's order names its target, and perhaps a ward to protect from it.
        order = give_order(maps, goal, unit, self.protect)

        # Operations: of Attack, Engage, Outrange and Flee, only the usable ones are offered.
        offered = offer(maps, goal, unit, order)
        situation = Situation(maps, unit, goal, order, offered)

        # Choose: this step alone is learned. A trained policy cuts its readings of the maps into
        # a state, and takes the action with the highest Q(state, action). A script follows a rule.
        action = self.policy.choose(situation) if offered else None
        if action is not None and len(offered) > 1:
            self.choices[KINDS[action]] += 1

        # Act: the action becomes a walk to the tile that suits it best, and any blows from there.
        commands = plan(maps, unit, order, action)
        return Decision(situation, action, commands)


# The baselines share the learners' targets and planners, and differ only in choosing.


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


SCRIPTS: dict[str, Callable[[Random], Policy]] = {
    "rusher": lambda rng: Rusher(),
    "veteran": lambda rng: Veteran(),
    "random": RandomPolicy,
}
