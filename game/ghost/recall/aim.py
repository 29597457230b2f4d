"""Attacks that landed are copied from where they landed, and not from a step too far."""

import array

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS, Array
from game.ghost.recall.senses import LEAD_SECONDS, Number, Percept, bearing

REWARD = 1.5  # off the cost of such a moment, when the opponent is just where they were
MISS_COST = 6.0  # for each squared unit by which they are not
MOST_COST = 12.0


def sighting(senses: Percept) -> list[Number]:
    """Where the opponent is, across and up; and if a blow has just landed, the ticks it took."""
    me: Number = senses.now.me
    foe: Number = senses.seen.opponent
    rise = foe.y + foe.vy * LEAD_SECONDS / 2 - me.y
    return [abs(bearing(senses)[0]), rise, (me.since_hit == 0) * me.frozen * me.move_tick]


class Aim:
    def __init__(self) -> None:
        self._places = array.array("d")  # two numbers for each tick: across and up
        self._landed = bytearray()  # for each tick: an attack that landed begins in its clip
        self._took = 0.0

    def add(self, tick: int, across: float, up: float, took: float) -> None:
        skipped = tick - len(self._landed)
        self._places.extend((0, 0) * skipped + (across, up))
        self._landed.extend(bytes(skipped + 1))
        fresh, self._took = took != self._took, took  # hitstop shows one blow for several ticks
        if took and fresh:
            pressed = tick - int(took)
            for earlier in range(max(0, pressed - CLIP_TICKS), pressed + 1):
                self._landed[earlier] = True

    def costs(self, senses: Percept, ticks: Array) -> Array:
        costs = np.zeros(len(ticks))
        landed = np.frombuffer(self._landed, bool).take(ticks).nonzero()[0]  # only a few
        if len(landed):
            across, up, _ = sighting(senses)
            off = abs(np.frombuffer(self._places, complex)[ticks[landed]] - complex(across, up))
            costs[landed] = np.minimum(MISS_COST * off**2 - REWARD, MOST_COST)
        return costs
