"""Training: fights through the same rules and the same `Controller` as any other battle."""

import functools
from collections import defaultdict
from collections.abc import Callable
from random import Random

import numpy as np

from game.ai.controller import Learner, Outcome
from game.ai.sarsa import Episode, Sarsa
from game.squad.layers.operational import ATTACK, OUTRANGE, Action
from game.squad.layers.scripted import RandomPolicy, Rusher, Veteran
from game.squad.layers.squad import Policy, Situation, Squad
from game.squad.learning.abstraction import State
from game.squad.learning.brain import Brain
from game.squad.learning.rewards import Ledger
from game.squad.learning.settings import Opponent, cooling
from game.squad.learning.training_log import Trainee
from game.squad.tactician.brain import LearningTactician, TacticianBrain
from game.store.errors import UserError
from game.tactics.board import Board, Team
from game.tactics.commands import Command
from game.tactics.deploy import deploy
from game.tactics.maps import generate
from game.tactics.runner import BattleRunner, SquadController
from game.tactics.view import BattleView, Mode

MAP_POOL = 64  # maps are reused, because each works out its lines of sight only once
MIX: tuple[Opponent, ...] = ("rusher", "veteran", "veteran", "veteran", "self")
OTHER_MODE_EVERY = 5  # fights of the tactician, so that one squad can play both modes
FAINTEST_TRACE = 0.01
RUNAWAY_ERROR = 1e6  # rewards are near 1

Step = tuple[State, int]
AnyBrain = Brain | TacticianBrain


class LearningPolicy:
    """A policy that explores and learns through one fight.

    All units share the ratings, but each has its own episode: a unit answers for its own decisions.
    """

    def __init__(self, brain: Brain, start: BattleView, rng: Random) -> None:
        settings, cooled = brain.settings, cooling(brain.fights, brain.settings.learner)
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
            raise _runaway(self.brain.fights + 1)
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
        rng, self.start, self.opponent = _draw(brain, brain.settings.mode, board)
        self.team = Team(brain.fights % 2)
        self.policy = make_policy(brain, self.start, rng)
        opponent = self.policy if self.opponent == "self" else _script(self.opponent, rng)
        self.squads = LearningSquad(self.policy), Squad(opponent)

    def play(self) -> BattleView:
        return _play(self.policy.brain, self.start, *self.squads, self.opponent)


def _tactician_fight(brain: TacticianBrain) -> None:
    mode, size = brain.settings.mode, brain.settings.size
    room = brain.board is None or min(map(len, brain.board.starts)) > size
    if brain.fights % OTHER_MODE_EVERY == OTHER_MODE_EVERY - 1 and room:
        mode = Mode.ESCORT if mode is Mode.SKIRMISH else Mode.SKIRMISH
    rng, start, opponent = _draw(brain, mode)
    team = Team(brain.fights % 2)
    theirs = (
        LearningTactician(brain, team.other, rng)
        if opponent == "self"
        else Squad(_script(opponent, rng))
    )
    _play(brain, start, LearningTactician(brain, team, rng), theirs, opponent)
    if not abs(brain.ratings.weights).max() < RUNAWAY_ERROR:
        raise _runaway(brain.fights)


def _draw(
    brain: Trainee, mode: Mode, board: Board | None = None
) -> tuple[Random, BattleView, Opponent]:
    settings = brain.settings
    rng = Random(f"training {settings.seed} {brain.fights}")
    board = board or brain.board or training_map(rng.randrange(MAP_POOL))
    start = deploy(board, rng, mode, settings.size, brain.roster)
    return rng, start, rng.choice(MIX) if settings.opponent == "mix" else settings.opponent


def _script(opponent: Opponent, rng: Random) -> Policy:
    scripts: dict[Opponent, Policy] = {"rusher": Rusher(), "veteran": Veteran()}
    return scripts.get(opponent) or RandomPolicy(rng)


def _play(
    brain: Trainee,
    start: BattleView,
    ours: SquadController,
    theirs: SquadController,
    opponent: Opponent,
) -> BattleView:
    team = Team(brain.fights % 2)
    end = BattleRunner(start, *((theirs, ours) if team else (ours, theirs))).play()
    brain.log.note_fight(end.turn, None if opponent == "self" else end.winner is team)
    return end


def _runaway(fight: int) -> UserError:
    return UserError(f"the ratings ran away in fight {fight:,}: train with a lower α or λ")


@functools.lru_cache(maxsize=MAP_POOL)
def training_map(number: int) -> Board:
    return generate(Random(f"training map {number}"))


def train(brain: AnyBrain, fights: int) -> None:
    for _ in range(fights):
        if isinstance(brain, Brain):
            TrainingFight(brain).play()
        else:
            with np.errstate(all="ignore"):  # weights that run away are reported after the fight
                _tactician_fight(brain)
