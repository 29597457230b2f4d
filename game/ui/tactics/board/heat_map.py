"""A map of the board, read for showing: an influence map, a squad's ratings, or danger."""

import bisect
import math
from dataclasses import dataclass, field
from functools import cached_property

from game.ai.controller import Explanation
from game.battles.log import Turn
from game.battles.matchup import Matchup
from game.squad import MapKind, balance_map, team_map, unit_map
from game.squad.tactician.rating import TurnReasons
from game.tactics import BattleView, Team, Tile, Unit
from game.tactics.preview import danger_map

BALANCE = MapKind.BALANCE
LEARNED = MapKind.RATING
DANGER = MapKind.DANGER
ON_UNITS = MapKind.LIFE, MapKind.LIFE_PERCENT  # these have values only where someone stands
MEANINGS: dict[MapKind, str] = {
    MapKind.LIFE: "the damage that it takes to fell a unit",
    MapKind.LIFE_PERCENT: "health + barrier, as shares of full health",
    MapKind.MOVEMENT: "action points left after walking there",
    MapKind.DAMAGE: "the most damage dealt there next turn",
    MapKind.INFLUENCE: "damage times life %, so the hurt scare less",
    MapKind.AMBUSH: "the reaction damage that a step there draws",
    BALANCE: "Blue's influence minus Red's",
    LEARNED: "the brighter, the better an end to the turn",
    DANGER: "where enemies can hit it",
}

VIVID = 2.4  # times the usual brightest shade
FAINTEST = 0.1  # a 0 on a map is still on the map

Subject = Unit | Team  # whose map it is


@dataclass(frozen=True, eq=False)
class HeatMap:
    """One map's value for each tile, ready to be shaded on the board."""

    view: BattleView
    layer: MapKind | None = None
    subject: Subject = Team.BLUE
    values: dict[Tile, float] = field(default_factory=dict)
    top: float = 1  # the value of the brightest shade
    why: Explanation | None = None  # the decision that ratings belong to
    without: Unit | None = None  # who is left out of a team's map
    vivid: bool = False  # for when the map matters more than the units on it

    def updated(
        self, matchup: Matchup, turn: Turn, layer: MapKind | None, subject: Subject
    ) -> "HeatMap":
        """Any map of the board that the turn began on. It is this one, if nothing has changed.

        Ratings are those of the squad that acts. One that rates no tiles gets both teams'
        influence instead, which is what a squad of four actions reads.
        """
        view = turn.start
        why = None
        if layer is LEARNED and not _has_ratings(matchup, turn):
            layer = BALANCE
            subject = Team.BLUE
        elif layer is LEARNED:
            subject = view.me
            why = turn.why
        elif isinstance(subject, Unit):
            subject = view.units[subject.id]
        if (view, layer, subject) == (self.view, self.layer, self.subject) and why is self.why:
            return self
        if layer is LEARNED:
            own = why and why.detail
            tiles = own.tiles if isinstance(own, TurnReasons) else matchup.ratings(view, why)
            return HeatMap(view, layer, subject, tiles, why=why)
        return read_heat_map(view, layer, subject)

    @property
    def team(self) -> Team:
        return self.subject if isinstance(self.subject, Team) else self.subject.team

    @property
    def owner(self) -> str:
        if self.layer == BALANCE:
            return "both teams"
        if self.without:
            return f"{self.without.name}'s allies"
        if isinstance(self.subject, Unit):
            return self.subject.name
        return f"the {self.team.name.title()} team"

    @cached_property
    def _ranked(self) -> list[float]:
        """Ratings are shaded by rank, since one deadly tile would make the rest look alike."""
        return sorted(self.values.values())

    def shade(self, value: float) -> float:
        """Up to 1 for Blue, and down to -1 for Red. Ratings run from 0 to 1."""
        if self.layer is LEARNED:
            return (bisect.bisect_left(self._ranked, value) / max(1, len(self._ranked) - 1)) ** 3
        if self.layer == BALANCE:
            return value / self.top
        team = self.team.other if self.layer is DANGER else self.team
        share = VIVID * (value / self.top) ** 2 if self.vivid else value / self.top
        return (FAINTEST + (1 - FAINTEST) * share) * (-1 if team else 1)


def _has_ratings(matchup: Matchup, turn: Turn) -> bool:
    """Say whether there are ratings to show. A person has the tactician's, as advice."""
    team = turn.start.me.team
    if team in matchup.people or matchup.squad(team).tactician:
        return True
    return turn.why is not None and isinstance(turn.why.detail, TurnReasons)


def read_heat_map(view: BattleView, layer: MapKind | None, subject: Subject) -> HeatMap:
    if layer is None:
        return HeatMap(view, layer, subject)
    if layer is BALANCE:
        values = balance_map(view)
    elif isinstance(subject, Team):
        values = team_map(view, layer, subject)
    elif layer is DANGER:
        values = {**danger_map(view, subject)}
    else:
        values = unit_map(view, layer, subject)
    highest = max(map(abs, values.values()), default=0)
    step = 10 if highest > 10 else 1  # round, so that the scale seldom changes
    return HeatMap(view, layer, subject, values, max(1, step * math.ceil(highest / step)))
