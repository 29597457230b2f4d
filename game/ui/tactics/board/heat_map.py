"""A map of the board, read for showing: an influence map, or the tactician's ratings."""

import bisect
import math
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from game.squad import MapKind, Maps, balance_map, life, life_percent, team_map, unit_map
from game.tactics import BattleView, Team, Tile, Unit


class LearnedMap(Enum):
    RATING = "Rating"

    @property
    def label(self) -> str:
        return self.value


Layer = MapKind | LearnedMap
BALANCE, LEARNED = MapKind.BALANCE, LearnedMap.RATING
ON_UNITS = MapKind.LIFE, MapKind.LIFE_PERCENT  # these have values only where someone stands
MEANINGS: dict[Layer, str] = {
    MapKind.LIFE: "The damage that it takes to fell a unit",
    MapKind.LIFE_PERCENT: "Health, plus barrier in cyan, as shares of full health",
    MapKind.MOVEMENT: "Action points left after walking there",
    MapKind.DAMAGE: "The most damage dealt there next turn",
    MapKind.INFLUENCE: "Damage times life %: the hurt scare less",
    BALANCE: "Who holds each tile: Blue's influence minus Red's",
    LEARNED: "How much the tactician likes to end the turn on each tile",
}

FAINTEST = 0.1  # a 0 on a map is still on the map

Subject = Unit | Team  # whose map it is


@dataclass(frozen=True, eq=False)
class HeatMap:
    view: BattleView
    layer: Layer | None
    subject: Subject
    values: dict[Tile, float]
    top: int  # the value of the brightest shade

    @property
    def team(self) -> Team:
        return self.subject if isinstance(self.subject, Team) else self.subject.team

    @property
    def owner(self) -> str:
        if self.layer == BALANCE:
            return "Both teams"
        return (
            f"{self.team.name.title()} team"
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
        return (FAINTEST + (1 - FAINTEST) * value / self.top) * (-1 if self.team else 1)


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


def life_percent_parts(unit: Unit) -> tuple[str, str]:
    """Health, and the barrier that can lift the article's Life % above 100."""
    health, barrier = (100 * part / unit.kind.health for part in (unit.health, unit.barrier))
    return f"{health:.0f}%", f"+{barrier:.0f}" if barrier else ""


def tile_values(view: BattleView, subject: Subject, tile: Tile) -> dict[MapKind, float | None]:
    """Every map at one tile, without making any of them whole. None: it is not on that map."""
    if tile not in view.board.bit:
        return dict.fromkeys(MapKind)
    maps, here = Maps(view), view.unit_at(tile)
    units = view.living(subject) if isinstance(subject, Team) else [subject] * subject.alive
    points = [left for unit in units if (left := maps.movement(unit, tile)) is not None]
    influence = sum(maps.damage(unit, tile) * life_percent(unit) for unit in units)
    return {
        MapKind.LIFE: life(here) if here else None,
        MapKind.LIFE_PERCENT: 100 * life_percent(here) if here else None,
        MapKind.MOVEMENT: max(points, default=None),
        MapKind.DAMAGE: sum(maps.damage(unit, tile) for unit in units) or None,
        MapKind.INFLUENCE: influence or None,
        BALANCE: maps.influence(Team.BLUE, tile) - maps.influence(Team.RED, tile),
    }
