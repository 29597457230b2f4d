"""Battles against the rusher in which Blue always plays by the newest ratings."""

from game.battles.matchup import Matchup
from game.squad.brain import Brain
from game.squad.catalog import find_squad, learned
from game.tactics.board import Team
from game.ui.tactics.board.heat_map import BALANCE, LEARNED
from game.ui.tactics.board.series import BattleSeries

SPEED = 3
NAME = "The learner"


def against_rusher(name: str, brain: Brain, seed: int) -> BattleSeries:
    """In the game that the brain trains for."""
    return BattleSeries(Matchup(learned(name, brain), find_squad("rusher"), brain.conditions(seed)))


def show_blues_map(series: BattleSeries) -> None:
    """A tactician's own ratings stay up through the rusher's turn."""
    if series.matchup.blue.tactician is None:
        series.show_map(BALANCE)
    elif series.display.seen.me.team is Team.BLUE:
        series.show_map(LEARNED)


class LiveBattles:
    def __init__(self, brain: Brain, seed: int) -> None:
        self.series = against_rusher(NAME, brain, seed)
        self._brain = brain

    def update(self, brain: Brain) -> None:
        series = self.series
        if brain is not self._brain:
            self._brain, squad, runner = brain, learned(NAME, brain), series.display.runner
            series.matchup = series.matchup.with_squad(Team.BLUE, squad)
            runner.squads = squad.make(brain.fights), runner.squads[Team.RED]
        series.update(SPEED)
        if series.finished:
            series.next_battle()
        show_blues_map(series)
