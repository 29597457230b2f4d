"""The position as the active unit finds it: who could hit whom, and how the teams stand."""

import numpy as np
from numpy.typing import NDArray

from game.squad.maps import Maps, life
from game.tactics import BattleView, Region, Team, UnitClass, arena_in_round

BODY = 0.33  # what being alive is worth beside a unit's life, since the wounded still hit as hard
CIRCUMSTANCES = "always", "range", "life", "lead", "enemies", "round", "ward"
# Ours minus theirs, the active unit aside.
MARGINS = (
    *("life", "units", "lost_barrier", "range", "watching", "carried", "outside"),
    *("ward_life", "off_centre"),
)
POSITION = (
    *("constant", "own_life"),
    *(f"more_{name}" for name in MARGINS),
    *(f"{side}_{name}" for name in ("blows", "doomed", "ward_danger") for side in ("our", "their")),
)


class Survey:
    """The facts of a position that all of the active unit's turns share.

    Life and damage are in average units: 1 is the full life of this battle's average unit.
    """

    def __init__(self, view: BattleView) -> None:
        self.view = view
        self.me = view.me
        self.maps = Maps(view)
        me = self.me
        count = len(view.units)
        self.enemies = self.maps.teams[me.team.other]
        self.allies = [unit for unit in self.maps.teams[me.team] if unit is not me]
        self.scale = scale = count / sum([_full_life(unit.kind) for unit in view.units])
        self.life = [life(unit) * scale for unit in view.units]  # by id, like the next three
        self.next_arena = arena_in_round(view.board, view.round + 1).region

        # What the others could do in their next turns, the active unit aside.
        self.best_blow = [0.0] * count
        self.incoming = [0.0] * count
        self.incoming_soon = [0.0] * count  # from those who act before the unit does
        self.enemy_stands: Region = 0  # where enemies would walk to, to hit an ally
        for side, others in ((self.allies, self.enemies), (self.enemies, self.allies)):
            for unit in side:
                shape = self.maps.footprint(unit)
                for other in others if shape.stands else ():
                    if stands := shape.stands[-1][0] & shape.sight[other.tile]:
                        damage = self.maps.damage(unit, other.tile) * scale
                        blow = min(damage, self.life[other.id])
                        self.best_blow[unit.id] = max(self.best_blow[unit.id], blow)
                        self.incoming[other.id] += damage
                        if (unit.id - me.id) % count < (other.id - me.id) % count:
                            self.incoming_soon[other.id] += damage
                        if side is self.enemies:
                            self.enemy_stands |= stands & ~view.occupied

        ours, theirs = ([self.life[u.id] + BODY for u in team] for team in self.maps.teams)
        self.strength: dict[Team, float] = {Team.BLUE: sum(ours), Team.RED: sum(theirs)}
        self.circumstances = self._circumstances()

    def lead(self, team: Team) -> float:
        return self.strength[team] - self.strength[team.other]

    def _circumstances(self) -> NDArray[np.float64]:
        """Return what a feature's worth may depend on, as numbers that suit any class."""
        me = self.me
        numbers = (
            1,
            (min(me.kind.range, 6) - 2.5) / 4,
            min(self.life[me.id], 2) - 0.8,
            1.5 * self.lead(me.team) / sum(self.strength.values()),
            (min(len(self.enemies), 4) - 3) / 3,
            min(self.view.round, 10) / 8 - 0.75,
            me.is_ward,
        )
        return np.array(numbers)

    def position(self) -> list[float]:
        """Return the inputs that all turns share, in the order of POSITION."""
        bit = self.view.board.bit
        lives = self.life
        incoming = self.incoming
        life = barrier = reach = watching = carried = outside = ward = off_centre = 0.0
        right, bottom = self.view.board.width - 1, self.view.board.height - 1
        blows = [0.0, 0.0]
        doomed = [0.0, 0.0]
        ward_danger = [0.0, 0.0]
        for side, sign, units in ((0, 0.5, self.allies), (1, -0.5, self.enemies)):
            for unit in units:
                kind = unit.kind
                own = lives[unit.id]
                life += sign * own
                barrier += sign * (kind.barrier - unit.barrier) * self.scale
                reach += sign * kind.range / 5
                if unit.watching:
                    watching += sign
                carried += sign * (unit.points - kind.points) / 3
                if not bit[unit.tile] & self.next_arena:
                    outside += sign
                x, y = unit.tile
                off_centre += sign * (abs(2 * x - right) + abs(2 * y - bottom)) / (right + bottom)
                blows[side] += self.best_blow[unit.id] / 2
                if incoming[unit.id] >= own:
                    doomed[side] += 0.5
                if unit.is_ward:
                    ward += 3 * sign * own
                    ward_danger[side] = min(1, incoming[unit.id] / own)
        more = (len(self.allies) + 1 - len(self.enemies)) / 2
        margins = life, more, barrier, reach, watching, carried, outside, ward, off_centre
        return [1, lives[self.me.id], *margins, *blows, *doomed, *ward_danger]


def _full_life(kind: UnitClass) -> float:
    return (kind.health + kind.barrier) * 100 / (100 - kind.defence)
