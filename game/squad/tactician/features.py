"""What each turn would do and where it would leave the unit, read off the influence maps.

All of a unit's turns are read at once, into a matrix with a row for each feature.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from game.squad.maps import Footprint
from game.squad.tactician.survey import Survey
from game.squad.tactician.turns import GUARD, OVERWATCH, Route, Turns, unpack
from game.tactics import BURN_PERCENT, Board, Region, Unit

Array = NDArray[np.float64]

OF_ROUTE = {
    "attack": "Attacks",
    "damage": "Life taken",
    "wound": "Health taken",
    "focus": "Share of target's life",
    "disarm": "Firepower worn down",
    "kill": "Fells the target",
    "rescue": "Blow prevented",
    "set_up": "Allies can finish it",
    "set_up_soon": "Finished before it acts",
    "win": "Wins the battle",
    "ward_damage": "Hurts their ward",
    "shot": "Reaction shot taken",
    "overwatch": "Overwatch",
    "guard": "Guard",
    "barrier": "Barrier restored",
}
OF_TILE = {
    "threat": "Incoming damage",
    "sure_threat": "Damage past our cover",
    "new_threat": "Tempts the enemy",
    # The next five count only on overwatch.
    "crossing": "Attackers cross its sight",
    "ambush": "Ambush damage",
    "stopped": "Attacks shot down",
    "pinned": "Enemies pinned",
    "covering": "Covers an ally",
    "shields": "Shields our ward",
    "watched_over": "Covered by an ally",
    "outside": "Outside the arena",
    "burns_out": "Burns to death",
    "outside_next": "Outside next round",
    "ward_in_reach": "Their ward in reach",
    "next_damage": "Damage next turn",
    "far": "Far from the enemy",
    "apart": "Far from allies",
    "off_centre": "Far from the centre",
}
OF_BOTH = {
    "exposed": "In an enemy's reach",
    "deadly": "Could be felled",
    "surely_deadly": "Felled despite cover",
    "at_risk": "Health at risk",
    "carried": "Points carried over",
}
LABELS = OF_ROUTE | OF_TILE | OF_BOTH
FEATURES = tuple(LABELS)
ROW = {name: row for row, name in enumerate(FEATURES)}

# Multiples of a power of two add up exactly, in whatever order a processor takes them.
_GRAIN = 2.0**-40
_TILE_ROW = {name: row for row, name in enumerate(OF_TILE)}
_CAPPED = slice(ROW["threat"], ROW["crossing"] + 1)
_ON_OVERWATCH = slice(ROW["crossing"], ROW["covering"] + 1)
_TILES = slice(len(OF_ROUTE), len(OF_ROUTE) + len(OF_TILE))


def read_features(survey: Survey, turns: Turns) -> Array:
    """Return the features of every turn, indexed [feature, turn]."""
    me = survey.me
    f = np.empty((len(FEATURES), len(turns)))
    routes = np.array([_read_route(survey, route) for route in turns.routes], np.float64)
    f[: len(OF_ROUTE)] = routes.T.take(turns.route, axis=1)
    f[_TILES] = _TileMaps(survey, turns).read()

    f[_ON_OVERWATCH] *= f[ROW["overwatch"]]
    f[ROW["shields"]] *= f[ROW["guard"]]
    f[ROW["threat"]] -= f[ROW["stopped"]]
    life_left = f[ROW["barrier"]] - f[ROW["shot"]] + (survey.life[me.id] - 1e-9)
    f[ROW["exposed"]] = f[ROW["threat"]] > 1e-9
    f[ROW["deadly"] : ROW["surely_deadly"] + 1] = f[_CAPPED][:2] >= life_left
    f[ROW["carried"]] = turns.carried / 3
    np.minimum(f[_CAPPED], life_left, out=f[_CAPPED])  # nobody can lose more than they have
    health = me.health * 100 / (100 - me.kind.defence) * survey.scale
    np.maximum(f[ROW["threat"]] - (life_left - health), 0, out=f[ROW["at_risk"]])
    return f


def _read_route(survey: Survey, route: Route) -> tuple[float, ...]:
    """Return the route's features, in the order of OF_ROUTE."""
    me = survey.me
    scale = survey.scale
    struck = route.struck
    shot = route.watcher.kind.reaction if route.watcher else 0
    if struck is None:
        guard = route.ending is GUARD
        to_life = 100 / (100 - me.kind.defence)
        missing = me.kind.barrier - me.barrier + shot / to_life
        barrier = min(missing, me.kind.barrier) if guard else 0
        ending = route.ending is OVERWATCH, guard, barrier * to_life * scale
        no_attack = (0,) * ROW["shot"]
        return (*no_attack, shot * scale, *ending)
    kind = struck.kind
    whole = survey.life[struck.id]
    kill = route.share == 1
    rest = whole * (1 - route.share)
    return (
        1,
        whole - rest,
        max(0, route.share * (struck.health + struck.barrier) - struck.barrier) * scale,
        route.share,
        route.share * kind.damage * kind.points / kind.cost * scale,
        kill,
        survey.best_blow[struck.id] if kill else 0,
        not kill and survey.incoming[struck.id] >= rest,
        not kill and survey.incoming_soon[struck.id] >= rest,
        kill and (struck.is_ward or len(survey.enemies) == 1),
        route.share if struck.is_ward else 0,
        shot * scale,
        *(0, 0, 0),  # an attack rules out overwatch and guard, and so restores no barrier
    )


class _TileMaps:
    """The maps of OF_TILE. Each is a sum of regions, so one matrix product fills in them all."""

    def __init__(self, survey: Survey, turns: Turns) -> None:
        self._survey = survey
        self._turns = turns
        self._layers: list[tuple[int, Region, float, int]] = [(0, 0, 0.0, -1)]
        self._add_ground()
        watched = self._add_allies()
        self._add_approach()
        for enemy in survey.enemies:
            self._add_threat(enemy, watched)

    def read(self) -> Array:
        turns = self._turns
        rows, regions, amounts, owners = zip(*self._layers, strict=True)
        layers = unpack(turns.board, regions).astype(np.float64)
        sums = np.zeros((len(OF_TILE), len(rows)))
        sums[rows, np.arange(len(rows))] = np.rint(np.divide(amounts, _GRAIN)) * _GRAIN
        values: Array = sums.dot(layers).take(turns.place, axis=1)
        for number, route in enumerate(turns.routes):
            if route.struck and route.share == 1:  # the fallen threaten nobody
                first, last = turns.route.searchsorted((number, number + 1))
                without = (sums * np.not_equal(owners, route.struck.id)).dot(layers)
                values[:, first:last] = without.take(turns.place[first:last], axis=1)
        return values

    def _add(self, name: str, region: Region, amount: float = 1.0, owner: int = -1) -> None:
        if region := region & self._turns.reach:
            self._layers.append((_TILE_ROW[name], region, amount, owner))

    def _add_ground(self) -> None:
        view = self._survey.view
        me = self._survey.me
        self._add("outside", ~view.arena.region)
        if me.health <= -(-me.kind.health * BURN_PERCENT // 100):
            self._add("burns_out", ~view.arena.region)
        self._add("outside_next", ~self._survey.next_arena)
        for ring in _rings(view.board.width, view.board.height):
            self._add("off_centre", ring, 0.2)

    def _add_allies(self) -> Region:
        """Add the maps that depend on allies, and return the tiles that they watch."""
        survey = self._survey
        board = self._turns.board
        allies = watched = 0
        for ally in survey.allies:
            allies |= board.bit[ally.tile]
            if ally.watching:
                watched |= self._turns.sight(ally)
            if ally.is_ward and not survey.view.bodyguard(ally):
                danger = min(1, survey.incoming[ally.id] / survey.life[ally.id])
                self._add("shields", board.around(board.bit[ally.tile]), danger)
        self._add("watched_over", watched)
        if allies:
            for near in board.walk(allies, 5)[1::2]:
                self._add("apart", ~near, 0.3)
        if survey.enemy_stands:
            self._add("covering", board.sight[survey.me.kind.range].cover(survey.enemy_stands))
        return watched

    def _add_approach(self) -> None:
        """Add how many steps each tile is from one that the unit could attack from."""
        survey = self._survey
        turns = self._turns
        kind = self._survey.me.kind
        positions = 0
        for enemy in survey.enemies:
            own = turns.firing_positions(enemy)
            positions |= own
            shot = min(kind.reaction * survey.scale, survey.life[enemy.id])
            self._add("pinned", own, shot, enemy.id)
            if enemy.is_ward:
                near = turns.board.walk(own, kind.points - kind.cost, survey.view.occupied)
                self._add("ward_in_reach", near[-1])
        near = turns.board.walk(positions, kind.points - kind.cost)
        for region in near[:: -kind.cost]:
            self._add("next_damage", region, kind.damage * survey.scale)
        least = 0
        for wave in turns.board.waves(positions):
            if not turns.reach & ~wave:
                break
            if wave & turns.reach:
                self._add("far", ~wave, 0.1)
            else:
                least += 1
        self._add("far", turns.reach, 0.1 * min(least, 10))

    def _add_threat(self, enemy: Unit, watched: Region) -> None:
        survey = self._survey
        turns = self._turns
        me = self._survey.me
        who = enemy.id
        here = turns.board.bit[me.tile]
        contours = (shape := survey.maps.footprint(enemy, leaving=here)).contours()
        if not contours or not contours[-1][0] & turns.reach:
            return
        blow = enemy.kind.damage * survey.scale
        reaction = me.kind.reaction * survey.scale
        # Sight is mutual, so an enemy with no more range has to step into ours to strike.
        crosses = ~turns.sight(enemy) if enemy.kind.range <= me.kind.range else 0
        self._add("ambush", contours[-1][0] & crosses, min(reaction, survey.life[who]), who)
        for region, damage in contours:
            self._add("threat", region, blow, who)
            if crosses:
                name = "stopped" if reaction >= survey.life[who] else "crossing"
                self._add(name, region & crosses, blow, who)
            if (more := damage * survey.scale - survey.best_blow[who]) > 0:
                self._add("new_threat", region, min(blow, more), who)
        if survey.incoming_soon[who] < survey.life[who]:
            if watched & shape.stands[-1][0]:
                blocked = survey.view.occupied ^ here | watched
                contours = Footprint(turns.board, enemy, blocked).contours()
            for region, _ in contours:
                self._add("sure_threat", region, blow, who)


@functools.lru_cache(maxsize=8)
def _rings(width: int, height: int) -> list[Region]:
    """Return what lies outside each of five diamonds about the centre."""
    board = Board("", width, height, frozenset(), ((), ()))
    far = {(x, y): abs(2 * x - width + 1) + abs(2 * y - height + 1) for x, y in board.bit}
    limits = [share * (width + height) for share in (0.08, 0.22, 0.36, 0.5, 0.65)]
    return [board.region(tile for tile in far if far[tile] > limit) for limit in limits]
