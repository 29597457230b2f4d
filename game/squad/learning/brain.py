"""What a squad has learned, and the policy that plays by it."""

from bisect import bisect_left
from collections.abc import Sequence
from random import Random

from game.ai.sarsa import RatingTable, best
from game.squad.layers.operational import Action
from game.squad.layers.readings import READINGS
from game.squad.layers.squad import Situation
from game.squad.learning.abstraction import Abstraction, State, load_abstraction
from game.squad.learning.additive import Additive
from game.squad.learning.settings import TrainingSettings
from game.squad.learning.training_log import Trainee
from game.store.errors import UserError

# Attack and Engage start a little ahead, so a blank squad charges and has to learn to wait.
FIRST_RATINGS = (0.0, -0.02, -0.04, -0.04)
DEFAULT_ABSTRACTION = {"additive": "rich", "classic": "article"}
GRID_AXES = "own_health", "own_danger"
MAX_TABLE_STATES = 65_536  # the article's abstraction has 8,192


def cell_name(in_reach: bool, health: int, danger: int) -> str:
    return f"{in_reach:d}{health}{danger}"


class Brain(Trainee):
    """The ratings of the article's four actions."""

    def __init__(self, settings: TrainingSettings, abstraction: Abstraction | None = None) -> None:
        super().__init__(settings)
        self.abstraction = abstraction or load_abstraction(DEFAULT_ABSTRACTION[settings.learner])
        self._senses = [(READINGS[v.reading].read, v.cuts) for v in self.abstraction.values]
        self.ratings: RatingTable[State] | Additive
        if settings.learner == "classic":
            if self.abstraction.size > MAX_TABLE_STATES:
                raise UserError(
                    f"this abstraction has {self.abstraction.size:,} states, and the classic "
                    f"learner's table holds at most {MAX_TABLE_STATES:,}"
                )
            self.ratings = RatingTable(FIRST_RATINGS)
        else:
            self.ratings = Additive([v.levels for v in self.abstraction.values], FIRST_RATINGS)
        names = self.abstraction.names
        self._axes = [names.index(name) if name in names else None for name in GRID_AXES]
        self._barred = {Action[name.upper()] for name in settings.without}

    def see(self, situation: Situation) -> State:
        """Each reading's level is the number of its cuts that it exceeds."""
        maps, me, target = situation.maps, situation.unit, situation.order.target
        return tuple([bisect_left(cuts, read(maps, me, target)) for read, cuts in self._senses])

    def cell(self, state: State, in_reach: bool) -> str:
        """Where the state lies on the policy grid."""
        health, danger = [0 if axis is None else state[axis] for axis in self._axes]
        return cell_name(in_reach, health, danger)

    def allowed(self, offered: Sequence[Action]) -> Sequence[Action]:
        if not self._barred:
            return offered
        return [action for action in offered if action not in self._barred] or offered


class Greedy:
    """Always the best rated action: no exploring and no learning."""

    def __init__(self, brain: Brain, rng: Random) -> None:
        self.brain = brain
        self._rng = rng

    def choose(self, situation: Situation) -> Action:
        brain = self.brain
        ratings = brain.ratings.of(brain.see(situation))
        return best(ratings, brain.allowed(situation.offered), self._rng)
