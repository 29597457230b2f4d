"""One training fight with every update written down, to be stepped through on the board."""

import copy
from dataclasses import dataclass
from random import Random

from game.squad.layers.operational import Action
from game.squad.layers.squad import Situation
from game.squad.learning.brain import Brain
from game.squad.learning.files import pack, unpack
from game.squad.learning.training import LearningPolicy, Step, TrainingFight
from game.tactics.board import Team, Tile
from game.tactics.view import BattleView


@dataclass(frozen=True)
class Credit:
    """One earlier decision's part in an update."""

    tile: Tile  # where the unit stood when it decided
    round: int
    action: Action
    relevance: float  # its trace: 1 for the latest decision, then γλ times less for each before
    change: float  # α × error × relevance


@dataclass(frozen=True)
class Update:
    """error = reward + γ × next_rating − rating."""

    view: BattleView  # the board when the update was made
    unit: int
    action: Action  # the decision being rated
    reward: float
    rating: float
    next_action: Action | None  # None once the battle is over
    next_rating: float
    error: float
    new_rating: float
    credits: tuple[Credit, ...]  # the latest decision first


@dataclass(frozen=True)
class UpdateLog:
    team: Team
    opponent: str
    alpha: float  # as it was in this fight; it falls as training goes on
    gamma: float
    lam: float
    updates: tuple[Update, ...]
    end: BattleView


class _Scribe(LearningPolicy):
    def __init__(self, brain: Brain, start: BattleView, rng: Random) -> None:
        super().__init__(brain, start, rng)
        self.updates: list[Update] = []
        self._view = start
        self._taken: dict[tuple[int, Step], tuple[int, Tile, int]] = {}  # turn, tile, round

    def choose(self, situation: Situation) -> Action:
        self._view = view = situation.maps.view
        action = super().choose(situation)
        unit = situation.unit
        self._taken[unit.id, self.steps[unit.id]] = view.turn, unit.tile, view.round
        return action

    def finish(self, end: BattleView) -> None:
        self._view = end
        super().finish(end)

    def learn(self, unit: int, step: Step, reward: float, next_step: Step | None) -> float:
        rating, next_rating = self._rating(step), self._rating(next_step)
        error = super().learn(unit, step, reward, next_step)
        trace = self.traces[unit]
        credits = []
        for earlier in sorted(trace, key=lambda each: self._taken[unit, each], reverse=True):
            _, tile, round_number = self._taken[unit, earlier]
            change = self.sarsa.alpha * error * trace[earlier]
            credits.append(Credit(tile, round_number, Action(earlier[1]), trace[earlier], change))
        self.updates.append(
            Update(
                view=self._view,
                unit=unit,
                action=Action(step[1]),
                reward=reward,
                rating=rating,
                next_action=Action(next_step[1]) if next_step else None,
                next_rating=next_rating,
                error=error,
                new_rating=self._rating(step),
                credits=tuple(credits),
            )
        )
        return error

    def _rating(self, step: Step | None) -> float:
        return self.brain.ratings.of(step[0])[step[1]] if step else 0.0


def record_updates(brain: Brain, skip: int = 0) -> UpdateLog:
    """Play the brain's next training fight, or a later one, on a copy: the brain is unchanged."""
    pupil = unpack(copy.deepcopy(pack(brain)))
    pupil.diary.fights += skip
    fight = TrainingFight(pupil, _Scribe)
    end = fight.play()
    scribe = fight.apprentice
    assert isinstance(scribe, _Scribe)
    rates = scribe.sarsa.alpha, scribe.sarsa.gamma, scribe.sarsa.lam
    return UpdateLog(fight.team, fight.opponent, *rates, tuple(scribe.updates), end)
