"""How the player got onto platforms, seen from the platform, so that it serves on any stage."""

from collections import deque
from typing import Any

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS, STRIDE, MomentIndex, Neighbour, Penalty
from game.fighter import TICKS_PER_SECOND, Button, FightView
from game.ghost.recall.senses import Number, Percept, nearest_platform, soft

CLIMB_TICKS = 80  # before a landing
STAY = 2.0  # off the cost of going on with the same climb
RECENT_MOMENTS = 120 * TICKS_PER_SECOND // STRIDE
DWELLER = 0.2  # a player who stands on platforms for less of their time is there by chance
OWED, MOST_OWED = 30, 300  # ticks on platforms by which the ghost is behind its player
GIVING_UP = 5 * TICKS_PER_SECOND  # on a platform that is out of reach


def approach(senses: Percept) -> list[Number]:
    """The side that the nearest platform is on, whether it is on one or the floor, and features."""
    me: Number = senses.now.me
    dx, dy, _ = nearest_platform(senses)
    side = 1 * (dx > 0) - 1 * (dx < 0) + me.facing * (dx == 0)
    return [
        side,
        me.grounded * (me.y > 0),
        me.grounded * (me.y <= 0),
        10.0 * soft(abs(dx), 2),
        6.0 * soft(dy, 2),
        1.5 * soft(me.vx * side, 6),
        3.0 * soft(me.vy, 8),
        2.0 * me.grounded,
        1.0 * (me.air_jumps > 0),
        2.0 * (me.state == "move"),
        1.0 * senses.x * side,
        1.0 * (senses.buttons & int(Button.JUMP) != 0),
    ]


class Climbs:
    def __init__(self) -> None:
        self._index: MomentIndex | None = None
        self._sides: dict[int, int] = {}
        self._perched = bytearray()  # for each moment
        self._way: deque[tuple[int, Any]] = deque(maxlen=CLIMB_TICKS // STRIDE)
        self._from_the_floor = False

    @property
    def share(self) -> float:
        """Of the player's recent time, on platforms."""
        recent = min(len(self._perched), RECENT_MOMENTS)
        return self._perched.count(1, -recent) / recent if self._index else 0.0

    def add(self, tick: int, row: Any) -> None:
        """A moment, as `approach` has it."""
        if self._way and self._way[-1][0] != tick - STRIDE:
            self._way.clear()
        self._way.append((tick, row))
        self._perched.append(bool(row[1]))
        if row[1] and self._from_the_floor and len(self._way) > CLIP_TICKS:
            ticks, rows = map(np.array, zip(*list(self._way)[: -CLIP_TICKS // STRIDE], strict=True))
            self._index = self._index or MomentIndex(rows.shape[1] - 3)
            self._index.add(ticks, rows[:, 3:])
            self._sides.update(zip(ticks.tolist(), rows[:, 0].astype(int).tolist(), strict=True))
        if row[1]:
            self._way.clear()
        self._from_the_floor = not row[1] and (self._from_the_floor or row[2])

    def propose(
        self, senses: Percept, count: int, age: Penalty, onward: int
    ) -> list[tuple[Neighbour, int]]:
        """Moments on the way up, each with its mirror. The one at `onward` is favoured."""
        side, _, _, *row = approach(senses)
        if self._index is None:
            return []
        nearest = self._index.nearest(np.array(row), count, lambda t: age(t) - STAY * (t == onward))
        return [(neighbour, side * self._sides[neighbour.tick]) for neighbour in nearest]


class Urge:
    """Sends a ghost up when it has had less time on platforms than its player would have."""

    def __init__(self) -> None:
        self.at_home = self.to_climb = False
        self._owed = 0.0
        self._trying = 0

    def watch(self, view: FightView, share: float) -> None:
        """Once a decision."""
        me, dweller = view.me, share >= DWELLER and bool(view.stage.platforms)
        self.at_home = dweller and me.grounded and me.y > 0
        owed = self._owed + CLIP_TICKS * (share - self.at_home) if dweller else 0
        self._owed = max(-MOST_OWED, min(owed, MOST_OWED))
        if self.at_home or self._owed < OWED:
            self._trying = 0
        elif self._trying > GIVING_UP:
            self._trying, self._owed = 0, -MOST_OWED
        elif self._trying or me.y < min(platform.y for platform in view.stage.platforms):
            self._trying += CLIP_TICKS
        self.to_climb = self._trying > 0 and not me.stunned
