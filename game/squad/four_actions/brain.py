"""A brain that rates the article's four actions, and how it plays and learns by those ratings."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import ClassVar, NamedTuple

from msgspec import UNSET

from game.ai.controller import Explainer, Explanation, Learner, Outcome
from game.ai.sarsa import Episode, Ratings, Sarsa, best
from game.squad.brain import RUNAWAY_ERROR, Brain, SquadFile, TrainingBattle, runaway
from game.squad.layers.explain import Reasons
from game.squad.layers.operational import ATTACK, OUTRANGE, Action
from game.squad.layers.squad import Situation, Squad
from game.squad.layers.state import READINGS, Abstraction, State, load_abstraction
from game.squad.training import Reward, TrainingSettings, cooling
from game.store import UserError
from game.tactics import BattleView, Board, Roster, SquadController
from game.tactics.commands import BattleEnded, Command, Hit


class Weights(NamedTuple):
    """What a reward pays for. Damage is dealt minus taken, as a share of a team's full health."""

    own: float  # for the unit's own damage
    team: float  # for its whole team's
    barrier: float  # what lost barrier counts for, beside lost health
    win: float  # a loss costs as much


WEIGHTS: dict[Reward, Weights] = {
    "team": Weights(own=0, team=1, barrier=0, win=0.5),
    # The table has too few visits to each state to find its own part in a whole team's luck.
    "damage": Weights(own=1, team=0.5, barrier=0.5, win=0),
    "result": Weights(own=0, team=0, barrier=0, win=1),
}


class Ledger:
    """What each unit earns between two of its decisions."""

    def __init__(self, start: BattleView, reward: Reward) -> None:
        self._weights = WEIGHTS[reward]
        self._teams = [unit.team for unit in start.units]
        self._team_health = sum(unit.kind.health for unit in start.units) / 2
        self.earned = [0.0] * len(start.units)

    def record(self, events: Iterable[object]) -> None:
        weights = self._weights
        for event in events:
            if type(event) is Hit:
                share = (event.damage + weights.barrier * event.absorbed) / self._team_health
                self._share_out(self._teams[event.target], -weights.team * share)
                self.earned[event.target] -= weights.own * share
                if event.attacker is not None:
                    self.earned[event.attacker] += weights.own * share
            elif type(event) is BattleEnded and event.winner is not None:
                self._share_out(event.winner, weights.win)

    def collect(self, unit: int) -> float:
        earned = self.earned[unit]
        self.earned[unit] = 0.0
        return earned

    def _share_out(self, team: int, amount: float) -> None:
        """Pay each unit of the team, and charge each of the others as much."""
        for unit, own_team in enumerate(self._teams):
            self.earned[unit] += amount if own_team == team else -amount


# Attack and Engage start a little ahead, so a blank squad charges and has to learn to wait.
FIRST_RATINGS = (0.0, -0.02, -0.04, -0.04)
GRID_AXES = "own_health", "own_danger"
FAINTEST_TRACE = 0.01

Step = tuple[State, int]


def cell_name(in_reach: bool, health: int, danger: int) -> str:
    return f"{in_reach:d}{health}{danger}"


class ActionBrain(Brain):
    """A brain that rates the four actions. `learners.py` has two ways to keep its ratings."""

    usual_abstraction: ClassVar[str]
    ratings: Ratings[State]

    def __init__(
        self,
        settings: TrainingSettings,
        board: Board | None = None,
        roster: Roster | None = None,
        abstraction: Abstraction | None = None,
    ) -> None:
        self.abstraction = abstraction or load_abstraction(self.usual_abstraction)
        super().__init__(settings, board, roster)
        names = self.abstraction.names
        self._axes = [names.index(name) if name in names else None for name in GRID_AXES]
        self._barred = {Action[name.upper()] for name in settings.without}

    def controller(self, seed: int, protect: bool = True) -> SquadController:
        return TrainedSquad(Greedy(self, Random(seed)), protect)

    def train_one(self) -> None:
        ActionBattle(self).play()

    def see(self, situation: Situation) -> State:
        """Return the unit's state: each reading of the maps, cut into a level."""
        maps = situation.maps
        me = situation.unit
        target = situation.order.target
        values = self.abstraction.values
        return tuple([v.level(READINGS[v.reading].read(maps, me, target)) for v in values])

    def cell(self, state: State, in_reach: bool) -> str:
        """Name the cell of the policy grid in which the state lies."""
        health, danger = [0 if axis is None else state[axis] for axis in self._axes]
        return cell_name(in_reach, health, danger)

    def allowed(self, offered: Sequence[Action]) -> Sequence[Action]:
        if not self._barred:
            return offered
        return [action for action in offered if action not in self._barred] or offered

    def shares(self, state: State) -> dict[tuple[int, ...], list[float]]:
        """Return what each group of the state's values adds to each rating, if ratings are sums."""
        return {}

    def _load_ratings(self, content: SquadFile) -> None:
        if content.abstraction is None or content.tactician is not UNSET:
            raise UserError("a squad of four actions has an `abstraction`, and no `tactician`")
        for cell, visits in content.log.visits.items():
            for state in visits.states:
                self._check(state, f"diary.visits.{cell:.20}")

    def _check(self, state: State, where: str) -> None:
        values = self.abstraction.values
        fits = all(0 <= level < value.levels for level, value in zip(state, values, strict=False))
        if len(state) != len(values) or not fits:
            raise UserError(f"a state does not fit the squad's `abstraction` - at `{where}`")


class Greedy:
    """A policy that always takes the best rated action, and neither explores nor learns."""

    def __init__(self, brain: ActionBrain, rng: Random) -> None:
        self.brain = brain
        self._rng = rng

    def choose(self, situation: Situation) -> Action:
        brain = self.brain
        ratings = brain.ratings.of(brain.see(situation))
        return best(ratings, brain.allowed(situation.offered), self._rng)


class TrainedSquad(Squad, Explainer):
    """A squad that plays by a brain's ratings, and can show them."""

    policy: Greedy

    def explain(self) -> Explanation | None:
        if self.last is None:
            return None
        brain = self.policy.brain
        situation = self.last.situation
        state = brain.see(situation)
        offered = brain.allowed(situation.offered)
        ratings = tuple(brain.ratings.of(state))
        return Reasons(
            self.last, brain.abstraction, offered, ratings, brain.shares(state)
        ).explain()


class LearningPolicy:
    """A policy that explores and learns through one fight.

    All units share the ratings, but each has its own episode: a unit answers for its own decisions.
    """

    def __init__(self, brain: ActionBrain, start: BattleView, rng: Random) -> None:
        settings = brain.settings
        cooled = cooling(brain.fights, brain.settings.learner)
        self.brain = brain
        self.sarsa = Sarsa(
            brain.ratings,
            alpha=settings.alpha * cooled,
            gamma=settings.gamma,
            lam=settings.lam,
            epsilon=settings.epsilon * cooled,
            faintest=FAINTEST_TRACE,
        )
        self.episodes: dict[int, Episode[State]] = defaultdict(lambda: Episode(self.sarsa))
        self.ledger = Ledger(start, settings.reward)
        self._rng = rng

    def choose(self, situation: Situation) -> Action:
        brain = self.brain
        offered = situation.offered
        state = brain.see(situation)
        action = self.sarsa.choose(state, brain.allowed(offered), self._rng)
        if OUTRANGE in offered:  # a free choice
            brain.log.note_visit(brain.cell(state, in_reach=ATTACK in offered), state)
        self.advance(situation.maps.view, situation.unit.id, (state, action))
        return action

    def advance(self, view: BattleView, unit: int, next_step: Step | None) -> float:
        episode = self.episodes[unit]
        episode.reward = self.ledger.collect(unit)
        td_error = episode.advance(next_step)
        if abs(td_error) > RUNAWAY_ERROR:
            raise runaway(self.brain.fights + 1)
        return td_error


class LearningSquad(Squad, Learner):
    """A squad that passes each outcome on to its learning policy."""

    policy: LearningPolicy

    def observe(self, outcome: Outcome[BattleView, Command]) -> None:
        self.policy.ledger.record(outcome.events)
        if outcome.done:  # the fallen have waited for this too: it was partly their doing
            for unit in self.policy.episodes:
                self.policy.advance(outcome.next_view, unit, None)


class ActionBattle(TrainingBattle):
    """One training battle of a squad of four actions."""

    def __init__(
        self,
        brain: ActionBrain,
        policy: type[LearningPolicy] = LearningPolicy,
        board: Board | None = None,
    ) -> None:
        super().__init__(brain, brain.settings.mode, board)
        self.policy = policy(brain, self.start, self.rng)
        self.squads = LearningSquad(self.policy), self.rival() or Squad(self.policy)

    def play(self) -> BattleView:
        return self.run(*self.squads)
