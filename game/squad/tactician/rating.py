"""Rating whole turns by a weighted sum of their features, and the squads that play the best."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from game.ai.controller import Explainer, Explanation
from game.squad.tactician.features import FEATURES, LABELS, ROW, Array, read_features
from game.squad.tactician.sentence import describe
from game.squad.tactician.survey import Survey
from game.squad.tactician.turns import Turns
from game.tactics import BattleView, Command, PlanningSquad, Tile, Unit, try_out

LAST_WAITING_ROUND = 20  # or two careful squads would watch and guard until it is a draw
CANDIDATES = 7  # the turns that a look ahead tries
TRUST = 0.8  # in what it finds, against the first rating
TIE = 1e-9  # ratings this close are equal


def first_best(ratings: Array) -> int:
    """Return the first of the best turns. Processors round differently, so that must not decide."""
    return int((ratings >= ratings.max() - TIE).argmax())


class Weigher(Protocol):
    """Whatever gives the features their weights: a learned brain or a fixed planner."""

    def weigh(self, survey: Survey) -> Array:
        """Return what each feature is worth in this position."""


class Term(NamedTuple):
    """One feature's part in how far the chosen turn is rated above the average turn."""

    feature: str
    label: str
    value: float
    average: float
    lead: float  # weight × (value − average)


@dataclass(frozen=True, eq=False)
class TurnReasons:
    """The `detail` of the `Explanation` of a squad that chooses whole turns."""

    view: BattleView
    sentence: str  # empty for a quiet turn
    commands: tuple[Command, ...]
    tile: Tile  # where the turn ends
    target: Unit | None
    terms: tuple[Term, ...]  # the largest lead first; together they are the whole lead
    tiles: dict[Tile, float]  # the best turn that ends on each tile, less the average turn


class RatedTurns:
    """Every turn that the active unit could take, with its rating."""

    def __init__(self, view: BattleView, weigher: Weigher) -> None:
        self.survey = survey = Survey(view)
        self.turns = Turns(survey)
        self.features = read_features(survey, self.turns)
        self.weights = weigher.weigh(survey)
        self.ratings: Array = self.weights.dot(self.features)
        self.replies = np.zeros(len(self.turns))  # what a look ahead added to each rating

    def look_ahead(self, worth: Callable[[BattleView], float]) -> None:
        """Play the best few turns on a copy, and rate them again by the `worth` of what results.

        Turns that do the same in the same danger are alike, so only the best of them is tried.
        """
        if not self.features[ROW["exposed"]].any():
            return
        kinds = self.turns.route + 1j * self.features[ROW["threat"]].round(2)
        untried = self.ratings.copy()
        tried = np.zeros(len(self.turns), np.bool_)
        for _ in range(CANDIDATES):
            turn = first_best(untried)
            alike = kinds == kinds[turn]
            after = try_out(self.survey.view, *self.turns.commands(turn)).after
            self.replies[alike] = TRUST * (worth(after) - self.ratings[turn])
            untried[alike] = -np.inf
            tried[alike] = True
            if tried.all():
                break
        self.replies[~tried] = self.replies[tried].min()  # so that none of them comes out on top
        self.ratings += self.replies

    def best(self, noise: Array | None = None) -> int:
        ratings = self.ratings if noise is None else self.ratings + noise
        view = self.survey.view
        if view.round > LAST_WAITING_ROUND and not view.me.is_ward:
            urge = self.features[ROW["attack"]] - self.features[ROW["far"]]
            ratings = np.where(urge == urge.max(), ratings, -np.inf)
        return first_best(ratings)

    def tiles(self) -> dict[Tile, float]:
        order = self.ratings.argsort()  # so that each tile is left with its best
        leads = (self.ratings - self.ratings.mean()).tolist()
        return {self.turns.tile(turn): leads[turn] for turn in order.tolist()}

    def explain(self, turn: int) -> Explanation:
        turns = self.turns
        values = self.features[:, turn]
        averages = self.features.mean(axis=1)
        leads = self.weights * (values - averages)
        rows = zip(FEATURES, values.tolist(), averages.tolist(), leads.tolist(), strict=True)
        terms = [Term(name, LABELS[name], *numbers) for name, *numbers in rows]
        reply = float(self.replies[turn])
        usual = float(self.replies.mean())
        terms.append(Term("reply", "The next unit's reply", reply, usual, reply - usual))
        terms = sorted((term for term in terms if abs(term.lead) > 1e-9), key=lambda t: -t.lead)
        reasons = [(term.feature, term.value > term.average) for term in terms if term.lead > 0]
        words, telling = describe(self.survey, turns, turn, reasons)
        above = (self.ratings - self.ratings.mean()).tolist()
        options = {turns.routes[turns.route[i]].label: above[i] for i in self.ratings.argsort()}
        route = turns.routes[turns.route[turn]]
        commands = tuple(turns.commands(turn))
        sees = [f"{term.label}: {term.lead:+.3f}" for term in terms]
        detail = TurnReasons(
            view=turns.view,
            sentence=words if telling else "",
            commands=commands,
            tile=turns.tile(turn),
            target=route.target,
            terms=tuple(terms),
            tiles=self.tiles(),
        )
        return Explanation(words, options, sees, detail)


class TurnSquad(PlanningSquad, Explainer):
    """A squad that rates every turn that a unit could take, and picks one."""

    def __init__(self, weigher: Weigher) -> None:
        super().__init__()
        self.weigher = weigher
        self._last: tuple[RatedTurns, int] | None = None

    def plan_turn(self, view: BattleView) -> list[Command]:
        """Decide the active unit's turn. This is the whole AI of the tactician and the planners."""
        # List every turn that the unit could take, describe each by features such as the damage
        # dealt and the threat where it ends, and rate it by a weighted sum of those features.
        rated = RatedTurns(view, self.weigher)

        # A planner takes the best turn. The tactician first tries the best few against the next
        # unit's reply, and while it trains it draws one by a softmax instead.
        turn = self.choose(rated)

        self.choices[rated.turns.routes[rated.turns.route[turn]].kind] += 1
        self._last = rated, turn
        return rated.turns.commands(turn)

    def choose(self, rated: RatedTurns) -> int:
        return rated.best()

    def explain(self) -> Explanation | None:
        return self._last[0].explain(self._last[1]) if self._last else None


Weights = dict[str, float]  # by feature; a life taken is worth 1

# First guesses. `bench planner` starts from these.
GUESS: Weights = {
    "attack": 0.03, "damage": 0.7, "wound": 0.15, "focus": 0.15, "disarm": 0.1, "kill": 0.5,
    "rescue": 0.4, "set_up": 0.08, "set_up_soon": 0.2, "win": 5, "ward_damage": 1, "shot": -1,
    "overwatch": 0.03, "barrier": 0.6, "threat": -0.15, "sure_threat": -0.2, "new_threat": -0.2,
    "crossing": 0.1, "ambush": 0.3, "stopped": 0.1, "pinned": 0.05, "covering": 0.1, "shields": 0.5,
    "watched_over": 0.03, "outside": -0.4, "burns_out": -0.4, "outside_next": -0.12,
    "ward_in_reach": 0.1, "next_damage": 0.05, "far": -0.06, "apart": -0.08, "off_centre": -0.06,
    "deadly": -0.2, "surely_deadly": -0.2, "carried": 0.04,
}  # fmt: skip

# From `bench planner`.
THINKER: Weights = {
    "attack": 0.031, "damage": 1.431, "wound": 0.077, "focus": 0.304, "disarm": 0.077,
    "kill": 1.705, "rescue": 0.156, "set_up": 0.117, "set_up_soon": 0.632, "win": 14.609,
    "ward_damage": 0.381, "shot": -1.124, "overwatch": 0.011, "barrier": 1.684, "threat": -0.025,
    "sure_threat": -0.042, "new_threat": -0.147, "crossing": 0.073, "ambush": 0.055,
    "stopped": 0.015, "pinned": 0.021, "covering": 0.046, "shields": 0.178, "watched_over": 0.093,
    "outside": -1.739, "burns_out": -0.863, "outside_next": -0.286, "ward_in_reach": 0.114,
    "next_damage": 0.148, "far": -0.366, "apart": -0.044, "off_centre": -0.567, "deadly": -1.209,
    "surely_deadly": -0.911, "carried": 0.397,
}  # fmt: skip

DANGERS = "threat", "sure_threat", "new_threat", "deadly", "surely_deadly", "shot"


def _fearing(times: float) -> Weights:
    return THINKER | {danger: THINKER[danger] * times for danger in DANGERS}


PLANNERS = {"thinker": THINKER, "bold": _fearing(0.5), "wary": _fearing(2)}


class Planner:
    """A yardstick that looks one turn ahead, with fixed weights. It never learns, nor teaches."""

    def __init__(self, weights: Weights) -> None:
        self._weights = np.array([weights.get(feature, 0.0) for feature in FEATURES])

    def weigh(self, survey: Survey) -> Array:
        return self._weights
