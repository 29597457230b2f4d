"""Looking into a brain: what it does as health and danger vary, and each update of one fight."""

import copy
from dataclasses import dataclass
from random import Random

from game.ai.sarsa import Sarsa
from game.squad.four_actions.brain import (
    GRID_AXES,
    ActionBattle,
    ActionBrain,
    LearningPolicy,
    Step,
    cell_name,
)
from game.squad.layers.operational import ATTACK, Action
from game.squad.layers.state import State
from game.tactics import BattleView, Tile


@dataclass(frozen=True)
class Cell:
    """The state has more values than two, so a cell sums up the latest states met there."""

    visits: int = 0  # 0: training never came here, and the other fields are empty
    action: Action | None = None  # the most common choice
    shares: tuple[float, ...] = ()  # by action: the share of those states in which it is best


@dataclass(frozen=True)
class PolicyGrid:
    """What a squad prefers to do at each level of health and danger."""

    health: tuple[str, ...]  # the names of the levels, lowest first
    danger: tuple[str, ...]
    cells: tuple[tuple[Cell, ...], ...]  # [health][danger]


def policy_grid(brain: ActionBrain, in_reach: bool) -> PolicyGrid:
    """`in_reach`: whether the target can be attacked in this turn."""
    health, danger = (_level_names(brain, reading) for reading in GRID_AXES)
    cells = tuple(
        tuple(_cell(brain, in_reach, row, column) for column in range(len(danger)))
        for row in range(len(health))
    )
    return PolicyGrid(health, danger, cells)


def _level_names(brain: ActionBrain, reading: str) -> tuple[str, ...]:
    for value in brain.abstraction.values:
        if value.reading == reading:
            return tuple(map(value.level_name, range(value.levels)))
    return ("any",)


def _cell(brain: ActionBrain, in_reach: bool, health: int, danger: int) -> Cell:
    visits = brain.log.visits.get(cell_name(in_reach, health, danger))
    if visits is None:
        return Cell()
    offered = brain.allowed([action for action in Action if in_reach or action is not ATTACK])
    rows = [brain.ratings.of(state) for state in visits.states]
    choices = [max(offered, key=row.__getitem__) for row in rows]
    return Cell(
        visits.count,
        max(offered, key=choices.count),
        tuple(choices.count(action) / len(rows) for action in Action),
    )


@dataclass(frozen=True)
class Credit:
    """One earlier decision's part in an update."""

    tile: Tile  # where the unit stood when it decided
    round: int
    action: Action
    relevance: float  # its trace: 1 for the latest decision, then γλ times less for each before
    change: float  # α × error × relevance


@dataclass(frozen=True, eq=False)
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
    """The SARSA updates of one training battle, kept to be shown."""

    opponent: str
    sarsa: Sarsa[State]  # with α as it was in this fight; it falls as training goes on
    updates: list[Update]


class _LoggingPolicy(LearningPolicy):
    def __init__(self, brain: ActionBrain, start: BattleView, rng: Random) -> None:
        super().__init__(brain, start, rng)
        self.updates: list[Update] = []
        self._taken: dict[tuple[int, Step | None], BattleView] = {}  # by unit and step

    def advance(self, view: BattleView, unit: int, next_step: Step | None) -> float:
        episode = self.episodes[unit]
        rate = self.sarsa.rating
        step = episode.step
        reward = self.ledger.earned[unit]
        rating = rate(step)
        next_rating = rate(next_step)
        error = super().advance(view, unit, next_step)
        if step:
            trail = sorted(episode.trace, key=lambda each: -self._taken[unit, each].turn)
            credits = tuple(self._credit(unit, earlier, error) for earlier in trail)
            next_action = Action(next_step[1]) if next_step else None
            terms = reward, rating, next_action, next_rating, error
            self.updates.append(Update(view, unit, Action(step[1]), *terms, rate(step), credits))
        self._taken[unit, next_step] = view
        return error

    def _credit(self, unit: int, step: Step, error: float) -> Credit:
        then = self._taken[unit, step]
        relevance = self.episodes[unit].trace[step]
        change = self.sarsa.alpha * error * relevance
        return Credit(then.me.tile, then.round, Action(step[1]), relevance, change)


def record_updates(brain: ActionBrain, skip: int = 0) -> UpdateLog:
    """Play the brain's next training fight, or a later one, on a copy: the brain is unchanged."""
    copied = copy.deepcopy(brain)
    copied.log.fights += skip
    (fight := ActionBattle(copied, _LoggingPolicy)).play()
    assert isinstance(fight.policy, _LoggingPolicy)
    return UpdateLog(fight.opponent, fight.policy.sarsa, fight.policy.updates)
