"""A map of the board, read for showing: an influence map, the tactician's ratings, or danger."""

import bisect
import math
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from game.ai.controller import Explanation
from game.battles.matchup import Matchup
from game.squad import MapKind, balance_map, life, team_map, unit_map
from game.tactics import BattleView, Team, Tile, Unit
from game.tactics.preview import danger_map


class OtherMap(Enum):
    RATING = "Rating"
    DANGER = "Danger"

    @property
    def label(self) -> str:
        return self.value


Layer = MapKind | OtherMap
BALANCE, LEARNED, DANGER = MapKind.BALANCE, OtherMap.RATING, OtherMap.DANGER
ON_UNITS = MapKind.LIFE, MapKind.LIFE_PERCENT  # these have values only where someone stands
MEANINGS: dict[Layer, str] = {
    MapKind.LIFE: "the damage that it takes to fell a unit",
    MapKind.LIFE_PERCENT: "health + barrier, as shares of full health",
    MapKind.MOVEMENT: "action points left after walking there",
    MapKind.DAMAGE: "the most damage dealt there next turn",
    MapKind.INFLUENCE: "damage times life %, so the hurt scare less",
    BALANCE: "Blue's influence minus Red's",
    LEARNED: "where the tactician likes to end the turn",
    DANGER: "where enemies can hit it",
}

FAINTEST = 0.1  # a 0 on a map is still on the map

Subject = Unit | Team  # whose map it is


@dataclass(frozen=True, eq=False)
class HeatMap:
    view: BattleView
    layer: Layer | None
    subject: Subject
    values: dict[Tile, float]
    top: float  # the value of the brightest shade

    @property
    def team(self) -> Team:
        return self.subject if isinstance(self.subject, Team) else self.subject.team

    @property
    def owner(self) -> str:
        if self.layer == BALANCE:
            return "both teams"
        return (
            f"the {self.team.name.title()} team"
            if isinstance(self.subject, Team)
            else self.subject.name
        )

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
        return (FAINTEST + (1 - FAINTEST) * value / self.top) * (-1 if team else 1)


def read_heat_map(view: BattleView, layer: MapKind | None, subject: Subject) -> HeatMap:
    if layer is None:
        values = {}
    elif layer == BALANCE:
        values = balance_map(view)
    elif isinstance(subject, Team):
        values = team_map(view, layer, subject)
    else:
        values = unit_map(view, layer, subject)
    highest = max(map(abs, values.values()), default=0)
    step = 10 if highest > 10 else 1  # round, so that the scale seldom changes
    return HeatMap(view, layer, subject, values, max(1, step * math.ceil(highest / step)))


def rating_map(view: BattleView, ratings: dict[Tile, float]) -> HeatMap:
    return HeatMap(view, LEARNED, view.me, ratings, top=1)


def heat_for(
    matchup: Matchup,
    view: BattleView,
    layer: Layer | None,
    subject: Subject,
    why: Explanation | None,
) -> HeatMap:
    """Any map. `why` is the active unit's decision, which may hold its ratings already."""
    if layer is None or isinstance(layer, MapKind):
        return read_heat_map(view, layer, subject)
    if layer is LEARNED:
        return rating_map(view, matchup.ratings(view, why))
    unit = view.me if isinstance(subject, Team) else subject
    dangers = danger_map(view, unit)
    return HeatMap(view, layer, subject, {**dangers}, max([1, life(unit), *dangers.values()]))
