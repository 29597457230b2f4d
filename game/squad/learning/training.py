"""Training: fights through the same rules and the same `Controller` as any other battle."""

import functools
from collections import defaultdict
from collections.abc import Callable
from random import Random

from game.ai.controller import Learner, Outcome
from game.ai.sarsa import Episode, Sarsa
from game.squad.layers.operational import ATTACK, OUTRANGE, Action
from game.squad.layers.scripted import RandomPolicy, Rusher, Veteran
from game.squad.layers.squad import Policy, Situation, Squad
from game.squad.learning.abstraction import State
from game.squad.learning.brain import Brain
from game.squad.learning.rewards import Ledger
from game.squad.learning.settings import Opponent, cooling
from game.store.errors import UserError
from game.tactics.board import Board, Team
from game.tactics.commands import Command
from game.tactics.deploy import deploy
from game.tactics.maps import generate
from game.tactics.runner import BattleRunner
from game.tactics.view import BattleView

MAP_POOL = 64  # maps are reused, because each works out its lines of sight only once
MIX: tuple[Opponent, ...] = ("rusher", "veteran", "veteran", "veteran", "self")
FAINTEST_TRACE = 0.01
RUNAWAY_ERROR = 1e6  # rewards are near 1

Step = tuple[State, int]


class LearningPolicy:
    """A policy that explores and learns through one fight.

    All units share the ratings, but each has its own episode: a unit answers for its own decisions.
    """

    def __init__(self, brain: Brain, start: BattleView, rng: Random) -> None:
        settings, cooled = brain.settings, cooling(brain.fights)
        alpha, epsilon = settings.alpha * cooled, settings.epsilon * cooled
        self.brain = brain
        self.sarsa = Sarsa(
            brain.ratings, alpha, settings.gamma, settings.lam, epsilon, faintest=FAINTEST_TRACE
        )
        self.episodes: dict[int, Episode[State]] = defaultdict(lambda: Episode(self.sarsa))
        self.ledger = Ledger(start, settings.reward)
        self._rng = rng

    def choose(self, situation: Situation) -> Action:
        brain, offered = self.brain, situation.offered
        state = brain.see(situation)
        action = self.sarsa.choose(state, brain.allowed(offered), self._rng)
        if OUTRANGE in offered:  # a free choice
            brain.log.note_visit(brain.cell(state, in_reach=ATTACK in offered), state)
        self.advance(situation.maps.view, situation.unit.id, (state, action))
        return action

    def advance(self, view: BattleView, unit: int, next_step: Step | None) -> float:
        episode = self.episodes[unit]
        episode.reward = self.ledger.collect(unit)
        if abs(error := episode.advance(next_step)) > RUNAWAY_ERROR:
            fight = self.brain.fights + 1
            raise UserError(f"the ratings ran away in fight {fight:,}: train with a lower α or λ")
        return error


class LearningSquad(Squad, Learner):
    policy: LearningPolicy

    def observe(self, outcome: Outcome[BattleView, Command]) -> None:
        self.policy.ledger.record(outcome.events)
        if outcome.done:  # the fallen have waited for this too: it was partly their doing
            for unit in self.policy.episodes:
                self.policy.advance(outcome.next_view, unit, None)


class TrainingFight:
    """The brain's next fight. Its seed and its number decide everything in it."""

    def __init__(
        self,
        brain: Brain,
        make_policy: Callable[[Brain, BattleView, Random], LearningPolicy] = LearningPolicy,
        board: Board | None = None,
    ) -> None:
        settings = brain.settings
        rng = Random(f"training {settings.seed} {brain.fights}")
        board = board or training_map(rng.randrange(MAP_POOL))
        self.start = deploy(board, rng, settings.mode, settings.size)
        self.team = Team(brain.fights % 2)
        self.opponent = rng.choice(MIX) if settings.opponent == "mix" else settings.opponent
        self.policy = make_policy(brain, self.start, rng)
        policies: dict[Opponent, Policy] = {
            "rusher": Rusher(),
            "veteran": Veteran(),
            "random": RandomPolicy(rng),
            "self": self.policy,
        }
        self.squads = LearningSquad(self.policy), Squad(policies[self.opponent])

    def play(self) -> BattleView:
        end = BattleRunner(self.start, self.squads[self.team], self.squads[self.team.other]).play()
        won = None if self.opponent == "self" else end.winner is self.team
        self.policy.brain.log.note_fight(end.turn, won)
        return end


@functools.lru_cache(maxsize=MAP_POOL)
def training_map(number: int) -> Board:
    return generate(Random(f"training map {number}"))


def train(brain: Brain, fights: int) -> None:
    for _ in range(fights):
        TrainingFight(brain).play()
