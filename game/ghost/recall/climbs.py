"""How the player got onto platforms, seen from the platform, so that it serves on any stage."""

from collections import deque
from typing import NamedTuple

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS, STRIDE, MomentIndex, Neighbour, Penalty
from game.fighter import TICKS_PER_SECOND, Button, FightView
from game.ghost.recall.features import nearest_platform
from game.ghost.recording import Floats, Number, Ticks
from game.ghost.senses import Percept, sign, size, soft

CLIMB_TICKS = 80  # before a landing
STAY = 2.0  # off the cost of going on with the same climb
RECENT_MOMENTS = 120 * TICKS_PER_SECOND // STRIDE
DWELLER = 0.2  # a player who stands on platforms for less of their time is there by chance
OWED, MOST_OWED = 30, 300  # ticks on platforms by which the ghost is behind its player
GIVING_UP = 5 * TICKS_PER_SECOND  # on a platform that is out of reach


def approach(senses: Percept) -> tuple[Number, list[Number]]:
    """Return the side that the nearest platform is on, and the features of the way to it."""
    me = senses.me
    hands = senses.hands
    ledge = nearest_platform(senses)
    side = sign(ledge.across, otherwise=me.facing)
    return side, [
        10.0 * soft(size(ledge.across), 2),
        6.0 * soft(ledge.up, 2),
        1.5 * soft(me.vx * side, 6),
        3.0 * soft(me.vy, 8),
        2.0 * me.grounded,
        1.0 * (me.air_jumps > 0),
        2.0 * (me.state == "move"),
        1.0 * hands.x * side,
        1.0 * (hands.buttons & int(Button.JUMP) != 0),
    ]


class Step(NamedTuple):
    """One moment on what may turn out to be the way up."""

    tick: int
    side: int
    features: list[float]


class Climbs:
    """The moments that took the player from the floor to a platform."""

    def __init__(self) -> None:
        self._index: MomentIndex | None = None
        self._sides: dict[int, int] = {}
        self._perched = bytearray()  # for each moment
        self._way: deque[Step] = deque(maxlen=CLIMB_TICKS // STRIDE)
        self._from_the_floor = False

    @property
    def share(self) -> float:
        """The share of the player's recent time that was spent on platforms."""
        recent = min(len(self._perched), RECENT_MOMENTS)
        return self._perched.count(1, -recent) / recent if self._index else 0.0

    def study(self, ticks: Ticks, senses: Percept) -> None:
        sides, features = approach(senses)
        steps = map(
            Step, ticks.tolist(), np.array(sides, int).tolist(), np.array(features).T.tolist()
        )
        places = np.array([senses.me.grounded, senses.me.y > 0]).T.tolist()
        for step, (grounded, high) in zip(steps, places, strict=True):
            if self._way and self._way[-1].tick != step.tick - STRIDE:
                self._way.clear()
            self._way.append(step)
            self._perched.append(grounded and high)
            if grounded and high:
                self._arrive()
            if grounded:
                self._from_the_floor = not high

    def propose(
        self, senses: Percept, count: int, age: Penalty, onward: int
    ) -> list[tuple[Neighbour, int]]:
        """Return moments on the way up, each with its side. The one at `onward` is favoured."""
        if self._index is None:
            return []
        side, features = approach(senses)

        def penalty(ticks: Ticks) -> Floats:
            return age(ticks) - np.where(ticks == onward, STAY, 0)

        nearest = self._index.nearest(np.array(features), count, penalty)
        return [(neighbour, int(side) * self._sides[neighbour.tick]) for neighbour in nearest]

    def _arrive(self) -> None:
        if self._from_the_floor and len(self._way) > CLIP_TICKS:
            way = list(self._way)[: -CLIP_TICKS // STRIDE]  # whose clips end before the landing
            ticks = np.array([step.tick for step in way])
            features = np.array([step.features for step in way])
            self._index = self._index or MomentIndex(features.shape[1])
            self._index.add(ticks, features)
            self._sides.update((step.tick, step.side) for step in way)
        self._way.clear()


class PlatformSeeker:
    """Sends a ghost up when it has had less time on platforms than its player would have."""

    def __init__(self) -> None:
        self.at_home = self.to_climb = False
        self._owed = 0.0
        self._trying = 0

    def watch(self, view: FightView, share: float) -> None:
        """Take in a decision's view, and the share of time that the player spends up there."""
        me = view.me
        dweller = share >= DWELLER and bool(view.stage.platforms)
        self.at_home = dweller and me.grounded and me.y > 0
        owed = self._owed + CLIP_TICKS * (share - self.at_home) if dweller else 0
        self._owed = max(-MOST_OWED, min(owed, MOST_OWED))
        if self.at_home or self._owed < OWED:
            self._trying = 0
        elif self._trying > GIVING_UP:
            self._trying = 0
            self._owed = -MOST_OWED
        elif self._trying or me.y < min(platform.y for platform in view.stage.platforms):
            self._trying += CLIP_TICKS
        self.to_climb = self._trying > 0 and not me.stunned
