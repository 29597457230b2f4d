"""Training: fights through the same rules and the same `Controller` as any other battle."""

import functools
from collections.abc import Callable
from random import Random

from game.ai.sarsa import Sarsa
from game.squad.layers.operational import ATTACK, OUTRANGE, Action
from game.squad.layers.scripted import RandomPolicy, Rusher, Veteran
from game.squad.layers.squad import Policy, Situation, Squad
from game.squad.learning.abstraction import State
from game.squad.learning.brain import Brain
from game.squad.learning.rewards import Ledger
from game.squad.learning.settings import Opponent, cooling
from game.store.errors import UserError
from game.tactics.board import Board, Team
from game.tactics.deploy import deploy
from game.tactics.generator import generate
from game.tactics.runner import BattleRunner
from game.tactics.view import BattleView

MAP_POOL = 64  # maps are reused, because each works out its lines of sight only once
MIX: tuple[Opponent, ...] = ("rusher", "veteran", "veteran", "veteran", "self")
FAINTEST_TRACE = 0.01
RUNAWAY_ERROR = 1e6  # rewards are near 1

Step = tuple[State, int]


class LearningPolicy:
    """A policy that explores and learns through one fight.

    All units share the ratings, but each has its own trace: a unit answers for its own decisions.
    """

    def __init__(self, brain: Brain, start: BattleView, rng: Random) -> None:
        settings, cooled = brain.settings, cooling(brain.fights)
        alpha, epsilon = settings.alpha * cooled, settings.epsilon * cooled
        self.brain = brain
        self.sarsa = Sarsa(
            brain.ratings, alpha, settings.gamma, settings.lam, epsilon, faintest=FAINTEST_TRACE
        )
        self.ledger = Ledger(start, settings.reward)
        self.traces: list[dict[Step, float]] = [{} for _ in start.units]
        self.steps: dict[int, Step] = {}
        self._rng = rng

    def choose(self, situation: Situation) -> Action:
        brain, unit, offered = self.brain, situation.unit.id, situation.offered
        state = brain.see(situation)
        action = self.sarsa.choose(state, brain.allowed(offered), self._rng)
        if OUTRANGE in offered:  # a free choice
            brain.diary.note_visit(brain.cell(state, in_reach=ATTACK in offered), state)
        reward = self.ledger.collect(unit)
        if unit in self.steps:
            self.learn(unit, self.steps[unit], reward, (state, action))
        self.steps[unit] = state, action
        return action

    def finish(self, end: BattleView) -> None:
        """The fallen have waited for this too: what their team did next was partly their doing."""
        for unit, step in self.steps.items():
            self.learn(unit, step, self.ledger.collect(unit), None)

    def learn(self, unit: int, step: Step, reward: float, next_step: Step | None) -> float:
        error = self.sarsa.learn(self.traces[unit], step, reward, next_step)
        if abs(error) > RUNAWAY_ERROR:
            fight = self.brain.fights + 1
            raise UserError(f"the ratings ran away in fight {fight:,}: train with a lower α or λ")
        return error


class TrainingFight:
    """The brain's next fight. Its seed and its number decide everything in it."""

    def __init__(
        self,
        brain: Brain,
        make_apprentice: Callable[[Brain, BattleView, Random], LearningPolicy] = LearningPolicy,
        make_squad: Callable[[Policy], Squad] = Squad,
        board: Board | None = None,
    ) -> None:
        settings = brain.settings
        rng = Random(f"training {settings.seed} {brain.fights}")
        board = board or training_map(rng.randrange(MAP_POOL))
        self.start = deploy(board, rng, settings.mode, settings.size)
        self.team = Team(brain.fights % 2)
        self.opponent = rng.choice(MIX) if settings.opponent == "mix" else settings.opponent
        self.apprentice = make_apprentice(brain, self.start, rng)
        policies: dict[Opponent, Policy] = {
            "rusher": Rusher(),
            "veteran": Veteran(),
            "random": RandomPolicy(rng),
            "self": self.apprentice,
        }
        squads = [make_squad(self.apprentice), make_squad(policies[self.opponent])]
        self.match = BattleRunner(self.start, squads[self.team], squads[self.team.other])

    def play(self) -> BattleView:
        match, apprentice = self.match, self.apprentice
        while not match.battle.view.over:
            apprentice.ledger.record(match.step())
        apprentice.finish(match.view)
        won = None if self.opponent == "self" else match.view.winner is self.team
        apprentice.brain.diary.note_fight(match.view.turn, won)
        return match.view


@functools.lru_cache(maxsize=MAP_POOL)
def training_map(number: int) -> Board:
    return generate(Random(f"training map {number}"))


def train(brain: Brain, fights: int) -> None:
    for _ in range(fights):
        TrainingFight(brain).play()
