"""A squad: the three layers in a row, with a policy that picks among the offered actions."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from game.squad.influence import Maps
from game.squad.operational import Action, offer, plan
from game.squad.readings import Read
from game.squad.strategic import Goal, choose_goal
from game.squad.tactical import Order, give_order
from game.tactics.commands import Command
from game.tactics.units import Unit
from game.tactics.view import BattleView


class Situation(Struct, frozen=True):
    maps: Maps
    unit: Unit
    goal: Goal
    order: Order
    offered: Sequence[Action]
    readings: Sequence[float]  # those that the policy asked for


class Decision(Struct, frozen=True):
    situation: Situation
    action: Action | None  # None when nothing was usable
    commands: Sequence[Command]


class Policy(Protocol):
    """The only part in which scripted and learned squads differ."""

    @property
    def reads(self) -> Sequence[Read]: ...
    def choose(self, situation: Situation) -> Action: ...


class Squad:
    """A `Controller[BattleView, Command]`. It plans a whole turn, then hands it out piecemeal."""

    def __init__(self, policy: Policy, protect: bool = True) -> None:
        self.policy = policy
        self.protect = protect
        self.choices = [0] * len(Action)  # how often it took each action when it had another
        self.last: Decision | None = None
        self._turn = 0
        self._commands: list[Command] = []

    def decide(self, view: BattleView) -> Command:
        if view.turn != self._turn or not self._commands:
            situation = self.assess(view)
            action = self.policy.choose(situation) if situation.offered else None
            if action is not None and len(situation.offered) > 1:
                self.choices[action] += 1
            commands = self.plan(situation, action)
            self.last = Decision(situation, action, commands)
            self._turn, self._commands = view.turn, commands[::-1]
        return self._commands.pop()

    def assess(self, view: BattleView, make_maps: type[Maps] = Maps) -> Situation:
        maps, unit = make_maps(view), view.units[view.active]
        goal = choose_goal(view)
        order = give_order(maps, goal, unit, self.protect)
        readings = [read(maps, unit, order.target) for read in self.policy.reads]
        return Situation(maps, unit, goal, order, offer(maps, goal, unit, order), readings)

    def plan(self, situation: Situation, action: Action | None) -> list[Command]:
        return plan(situation.maps, situation.unit, situation.order, action)
