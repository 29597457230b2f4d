"""A battle and the two controllers that play it."""

from typing import TypeAlias

from game.ai.controller import Controller
from game.plugin import Guarded
from game.tactics.battle import Battle
from game.tactics.commands import Command, IllegalCommandError
from game.tactics.events import Event
from game.tactics.view import BattleView

SquadController: TypeAlias = Controller[BattleView, Command]


class BattleRunner:
    def __init__(self, start: BattleView, blue: SquadController, red: SquadController) -> None:
        self.battle = Battle(start)
        self.squads = blue, red

    @property
    def view(self) -> BattleView:
        return self.battle.view

    def step(self) -> list[Event]:
        """Ask the active unit's squad for one command, and carry it out."""
        view = self.battle.view
        squad = self.squads[view.units[view.active].team]
        command = squad.decide(view)
        try:
            return self.battle.apply(command)
        except IllegalCommandError as error:
            if isinstance(squad, Guarded):
                reason = f"returned {command!r:.80}, which is illegal: {error}"
                raise squad.plugin.blame(reason) from error
            raise

    def play(self) -> BattleView:
        """Every command spends action points or ends a turn, so this always returns."""
        while not self.battle.view.over:
            self.step()
        return self.battle.view

    def rewind(self, view: BattleView) -> None:
        """Go back to an earlier view, to undo a move."""
        self.battle = Battle(view)
