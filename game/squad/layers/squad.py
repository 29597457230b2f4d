"""A squad: the three layers in a row, with a policy that picks among the offered actions."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from game.squad.layers.operational import Action, offer, plan
from game.squad.layers.strategic import Goal, choose_goal
from game.squad.layers.tactical import Order, give_order
from game.squad.maps.fast_maps import Maps
from game.tactics.commands import Command
from game.tactics.units import Unit
from game.tactics.view import BattleView


class Situation(Struct, frozen=True):
    maps: Maps
    unit: Unit
    goal: Goal
    order: Order
    offered: Sequence[Action]


class Decision(Struct, frozen=True):
    situation: Situation
    action: Action | None  # None when nothing was usable
    commands: list[Command]


class Policy(Protocol):
    """The only part in which scripted and learned squads differ."""

    def choose(self, situation: Situation) -> Action: ...


class Squad:
    """A `Controller[BattleView, Command]`. It plans a whole turn, then hands it out piecemeal."""

    def __init__(self, policy: Policy, protect: bool = True, make_maps: type[Maps] = Maps) -> None:
        self.policy = policy
        self.protect = protect
        self.choices: Counter[Action] = Counter()  # those made when it had another
        self.last: Decision | None = None
        self.make_maps = make_maps
        self._turn = 0
        self._commands: list[Command] = []

    def decide(self, view: BattleView) -> Command:
        if view.turn != self._turn or not self._commands:
            self.last = self.think(view)
            self._turn, self._commands = view.turn, self.last.commands[::-1]
        return self._commands.pop()

    def think(self, view: BattleView) -> Decision:
        maps, unit = self.make_maps(view), view.units[view.active]
        goal = choose_goal(view)
        order = give_order(maps, goal, unit, self.protect)
        offered = offer(maps, goal, unit, order)
        situation = Situation(maps, unit, goal, order, offered)
        action = self.policy.choose(situation) if offered else None
        if action is not None and len(offered) > 1:
            self.choices[action] += 1
        return Decision(situation, action, plan(maps, unit, order, action))
