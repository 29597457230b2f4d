"""What the tactician has learned, and how it learns: SARSA(λ) over whole turns."""

import copy
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec import UNSET

from game.ai.controller import Explanation, Learner, Outcome
from game.ai.sarsa import Episode, Sarsa
from game.squad.brain import RUNAWAY_ERROR, Brain, SquadFile, TrainingBattle, runaway
from game.squad.tactician.features import FEATURES, Array
from game.squad.tactician.rating import RatedTurns, TurnSquad
from game.squad.tactician.survey import CIRCUMSTANCES, POSITION, Survey
from game.squad.tactician.whitened import Products, WhitenedRatings
from game.squad.training import cooling
from game.store import UserError
from game.tactics import BattleView, Board, Command, Mode, Roster, SquadController, Team

INPUTS = *FEATURES, *POSITION
WEIGHT_NAMES = tuple(f"{name} × {when}" for name in INPUTS for when in CIRCUMSTANCES)
ODDS_NAMES = "odds of lead", "odds of value"
TEAM_STRENGTH = 5  # about that of four fresh units; a reward is a share of it
OTHER_MODE_EVERY = 5  # training fights, so that one squad can play both modes
FAINTEST_TRACE = 0.02


class RewardWeights(NamedTuple):
    """What a reward pays for a change in the lead in strength, and for the result."""

    strength: float
    win: float


REWARDS = {
    "team": RewardWeights(strength=1, win=0.2),
    "damage": RewardWeights(strength=1, win=0),
    "result": RewardWeights(strength=0, win=1),
}


class TacticianBrain(Brain):
    """The tactician's Q: a turn is worth a weighted sum of each input times each circumstance."""

    def _start_ratings(self) -> None:
        self.ratings = WhitenedRatings.blank(len(INPUTS), len(CIRCUMSTANCES))
        self.odds = np.zeros(len(ODDS_NAMES))

    def controller(self, seed: int, protect: bool = True) -> SquadController:
        return Tactician(self)

    def train_one(self) -> None:
        mode = self.settings.mode
        room = self.board is None or min(map(len, self.board.starts)) > self.settings.size
        if self.fights % OTHER_MODE_EVERY == OTHER_MODE_EVERY - 1 and room:
            mode = Mode.ESCORT if mode is Mode.SKIRMISH else Mode.SKIRMISH
        fight = TrainingBattle(self, mode)
        team = fight.team
        rng = fight.rng
        theirs = fight.rival() or LearningTactician(self, team.other, rng)
        with np.errstate(all="ignore"):  # weights that run away are reported after the fight
            fight.run(LearningTactician(self, team, rng), theirs)
        if not abs(self.ratings.weights).max() < RUNAWAY_ERROR:
            raise runaway(self.fights)

    def weigh(self, survey: Survey) -> Array:
        by_circumstance = self.ratings.weights.reshape(len(INPUTS), -1)[: len(FEATURES)]
        weights: Array = by_circumstance.dot(survey.circumstances)
        return weights

    def worth(self, view: BattleView, team: Team) -> float:
        """Return the team's lead, plus what it expects to add if the active unit does its best."""
        if view.over:
            lead, result = _ending(view, team)
            return lead / TEAM_STRENGTH + REWARDS["team"].win * result
        survey, value = self._best(view)
        worth = survey.lead(view.me.team) / TEAM_STRENGTH + value
        return worth if view.me.team is team else -worth

    def _best(self, view: BattleView) -> tuple[Survey, float]:
        rated = RatedTurns(view, self)
        return rated.survey, self.ratings.of(_described(rated, rated.best()))[0]

    def advise(self, view: BattleView) -> Explanation:
        """Return what it would do for the active unit, even in the middle of a turn."""
        rated = RatedTurns(view, self)
        return rated.explain(Tactician(self).choose(rated))

    def chance(self, view: BattleView) -> float:
        """Return Blue's chance of winning, if both sides played as the tactician does."""
        if view.over:
            return 0.5 if view.winner is None else float(view.winner is Team.BLUE)
        chance = float(_logistic(self.odds.dot(_standing(*self._best(view)))))
        return chance if view.me.team is Team.BLUE else 1 - chance

    def for_game(self, board: Board | None, roster: Roster | None) -> "TacticianBrain":
        """Return a copy that keeps what it knows, ready to train on that map and those classes."""
        brain = TacticianBrain(self.settings, board, roster)
        brain.ratings, brain.odds = copy.deepcopy((self.ratings, self.odds))
        brain.log.fights = self.fights
        return brain

    def _pack_ratings(self) -> SquadFile:
        numbers = *self.ratings.weights.tolist(), *self.odds.tolist()
        named = dict(zip(WEIGHT_NAMES + ODDS_NAMES, numbers, strict=True))
        moments = [matrix.tolist() for matrix in self.ratings.moments]
        return SquadFile(self.settings, None, self.log, tactician=named, moments=moments)

    def _load_ratings(self, content: SquadFile) -> None:
        if content.tactician is UNSET or content.table or content.weights:
            raise UserError("a tactician's weights are in `tactician`, not in `table` or `weights`")
        named = content.tactician
        if unknown := named.keys() - {*WEIGHT_NAMES, *ODDS_NAMES}:
            raise UserError(f"there is no weight named {min(unknown)!r:.60} - at `tactician`")
        self.ratings.weights[:] = [named.get(name, 0) for name in WEIGHT_NAMES]
        self.odds[:] = [named.get(name, 0) for name in ODDS_NAMES]
        for matrix, rows in zip(self.ratings.moments, content.moments or (), strict=False):
            square = [len(row) for row in rows] == [len(matrix)] * len(matrix)
            if not square or np.linalg.eigvalsh(np.add(rows, np.transpose(rows))).min() < -1e-6:
                raise UserError("`moments` is damaged; the squad plays as well without that field")
            matrix[:] = rows


class Tactician(TurnSquad):
    """The tactician in play, where it also looks at the next unit's reply.

    Training is too short of time for that.
    """

    weigher: TacticianBrain

    def choose(self, rated: RatedTurns) -> int:
        rated.look_ahead(lambda after: self.weigher.worth(after, rated.survey.me.team))
        return rated.best()


class LearningTactician(TurnSquad, Learner):
    """One side of a training fight. The whole team shares one episode."""

    def __init__(self, brain: TacticianBrain, team: Team, rng: Random) -> None:
        super().__init__(brain)
        settings = brain.settings
        cooled = cooling(brain.fights, brain.settings.learner)
        sarsa: Sarsa[Products] = Sarsa(
            brain.ratings,
            alpha=settings.alpha * cooled,
            gamma=settings.gamma,
            lam=settings.lam,
            epsilon=0,  # it explores by a softmax instead: see `choose`
            faintest=FAINTEST_TRACE,
        )
        self._episode = Episode(sarsa)
        self._temperature = settings.temperature * cooled**0.5
        self._brain = brain
        self._team = team
        self._cooled = cooled
        self._noise = np.random.default_rng(rng.getrandbits(64))
        self._lead = 0.0
        self._taken: list[Products] = []
        self._standings: list[tuple[float, float]] = []

    def choose(self, rated: RatedTurns) -> int:
        # Gumbel noise makes a softmax choice: nearly good turns are tried, and bad ones seldom.
        turn = rated.best(self._noise.gumbel(0, self._temperature, len(rated.turns)))
        self._taken.append(_described(rated, turn))
        step = self._taken[-1], 0
        self._earn(rated.survey.lead(self._team))
        self._episode.advance(step)
        self._standings.append(_standing(rated.survey, self._episode.sarsa.rating(step)))
        return turn

    def observe(self, outcome: Outcome[BattleView, Command]) -> None:
        if not outcome.done:
            return
        lead, result = _ending(outcome.next_view, self._team)
        self._earn(lead, result)
        self._episode.advance(None)
        self._brain.ratings.adapt(self._taken)
        self._learn_odds((result + 1) / 2)

    def _earn(self, lead: float, result: int = 0) -> None:
        """Reward the latest turn with the change in the lead since then, and with the result."""
        weights = REWARDS[self._brain.settings.reward]
        gain = lead - self._lead
        self._episode.reward = weights.strength * gain / TEAM_STRENGTH + weights.win * result
        self._lead = lead

    def _learn_odds(self, won: float) -> None:
        """Take one step of logistic regression, from the battle's positions to its result."""
        if self._standings:
            standings = np.array(self._standings)
            odds = self._brain.odds
            errors = won - _logistic(standings.dot(odds))
            odds += 0.5 * self._cooled * errors.dot(standings) / len(errors)


def _ending(end: BattleView, team: Team) -> tuple[float, int]:
    """Return the team's last lead, and 1, 0 or −1 for the result.

    A beaten team has no strength left, or it would pay to spare the enemy's ward for a while.
    """
    if end.winner is None:
        return 0, 0
    result = 1 if end.winner is team else -1
    return result * Survey(end).strength[end.winner], result


def _described(rated: RatedTurns, turn: int) -> Products:
    """Return the chosen turn as the only option, since only it is learned from."""
    inputs = np.concatenate((rated.features[:, turn], rated.survey.position()))
    return Products(inputs, rated.survey.circumstances)


def _standing(survey: Survey, value: float) -> tuple[float, float]:
    """Return the lead so far and the lead to come. Both count for more as fewer units are left."""
    left = sum(survey.strength.values()) / 2
    return 3 * survey.lead(survey.me.team) / left, 3 * value * TEAM_STRENGTH / left


def _logistic(x: Array) -> Array:
    return np.asarray((1 + np.tanh(x / 2)) / 2)
