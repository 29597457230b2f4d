"""Battles against the rusher in which Blue always plays by the newest ratings."""

from game.battles.contest import Contest
from game.squad.learning.evaluation import Conditions
from game.squad.learning.training import AnyBrain
from game.squad.roster import find_squad, learned
from game.tactics.board import Team
from game.ui.tactics.board.heat_map import BALANCE, LEARNED
from game.ui.tactics.board.series import BattleSeries

SPEED = 3
NAME = "The learner"


def against_rusher(name: str, brain: AnyBrain, seed: int) -> BattleSeries:
    """In the game that the brain trains for."""
    settings = brain.settings
    conditions = Conditions(seed, settings.mode, settings.size, brain.board, brain.roster)
    return BattleSeries(Contest(learned(name, brain), find_squad("rusher"), conditions))


def show_blues_map(series: BattleSeries) -> None:
    """A tactician's own ratings stay up through the rusher's turn."""
    if series.contest.blue.tactician is None:
        series.show_map(BALANCE)
    elif series.display.seen.me.team is Team.BLUE:
        series.show_map(LEARNED)


class Sparring:
    def __init__(self, brain: AnyBrain, seed: int) -> None:
        self.series = against_rusher(NAME, brain, seed)
        self._brain = brain

    def update(self, brain: AnyBrain) -> None:
        series = self.series
        if brain is not self._brain:
            self._brain, squad, runner = brain, learned(NAME, brain), series.display.runner
            series.contest = series.contest.with_squad(Team.BLUE, squad)
            runner.squads = squad.make(brain.fights), runner.squads[Team.RED]
        series.update(SPEED)
        if series.finished:
            series.next_battle()
        show_blues_map(series)
