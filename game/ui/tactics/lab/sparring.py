"""Battles against the rusher in which Blue always plays by the newest ratings."""

from random import Random

from game.play.contest import Contest
from game.squad.inspect.explain import TrainedSquad
from game.squad.learning.brain import Brain, Greedy
from game.squad.learning.evaluation import Conditions
from game.squad.roster import Entrant, find_squad
from game.ui.tactics.board.series import BattleSeries

SPEED = 4


class Sparring:
    def __init__(self, brain: Brain, seed: int) -> None:
        self._policy = Greedy(brain, Random(seed))
        learner = Entrant("The learner", lambda seed: TrainedSquad(self._policy))
        conditions = Conditions(seed, brain.settings.mode, brain.settings.size)
        self.series = BattleSeries(Contest(learner, find_squad("rusher"), conditions))

    def update(self, brain: Brain) -> None:
        self._policy.brain = brain
        self.series.play_on(SPEED)
