"""A battle and the two controllers that play it."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import TypeAlias

from game.ai.controller import Controller, Learner, Outcome
from game.tactics.battle import Battle
from game.tactics.commands import Command, Event, Hit
from game.tactics.view import BattleView

SquadController: TypeAlias = Controller[BattleView, Command]


class PlanningSquad(ABC):
    """A `SquadController` that plans a unit's whole turn, then hands it out piecemeal."""

    def __init__(self) -> None:
        self.choices: Counter[str] = Counter()  # how often it has freely taken each kind of turn
        self._turn = 0
        self._commands: list[Command] = []

    def decide(self, view: BattleView) -> Command:
        if view.turn != self._turn or not self._commands:
            self._commands = self.plan_turn(view)[::-1]
            self._turn = view.turn
        return self._commands.pop()

    @abstractmethod
    def plan_turn(self, view: BattleView) -> list[Command]: ...


class BattleRunner:
    """A battle with its two squads, which it asks for commands in turn."""

    def __init__(self, start: BattleView, blue: SquadController, red: SquadController) -> None:
        self.battle = Battle(start)
        self.squads = blue, red
        self._learners = [(i, s) for i, s in enumerate(self.squads) if isinstance(s, Learner)]

    @property
    def view(self) -> BattleView:
        return self.battle.view

    def step(self) -> list[Event]:
        """Ask the active unit's squad for one command, carry it out, and tell the learners."""
        view = self.battle.view
        acting = view.units[view.active].team
        command = self.squads[acting].decide(view)
        events = self.battle.apply(command)
        after = self.battle.view
        for team, learner in self._learners:
            reward = 0
            for event in events:
                if type(event) is Hit:
                    taken = view.units[event.target].team == team
                    reward += -event.damage if taken else event.damage
            ours, theirs = (command, None) if team == acting else (None, command)
            learner.observe(Outcome(view, ours, reward, after, after.over, view, theirs, events))
        return events

    def play(self) -> BattleView:
        """Play to the end. Every command spends action points or ends a turn, so that comes."""
        while not self.battle.view.over:
            self.step()
        return self.battle.view
