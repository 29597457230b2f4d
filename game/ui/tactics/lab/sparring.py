"""Battles against the rusher in which Blue always plays by the newest ratings."""

from random import Random

from game.squad.brain import Brain, Greedy
from game.squad.evaluation import Trial
from game.squad.names import Entrant, find_squad
from game.squad.squad import Squad
from game.ui.tactics.board.reel import Contest, Reel

SPEED = 4


class Sparring:
    def __init__(self, brain: Brain, seed: int) -> None:
        self._policy = Greedy(brain, Random(seed))
        learner = Entrant("The learner", lambda seed: Squad(self._policy))
        trial = Trial(seed, brain.settings.mode, brain.settings.size)
        self.reel = Reel(Contest(learner, find_squad("rusher"), trial))

    def update(self, brain: Brain) -> None:
        self._policy.brain = brain
        self.reel.play_on(SPEED)
