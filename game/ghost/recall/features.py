"""A situation as a point in space, so that moments which are alike lie close together."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ghost.recall.senses import BUTTON_BITS, Number, Situation

Points = NDArray[np.float32]

LEAD_SECONDS = 0.15  # people guess where a runner has got to since they saw them
# Coordinates are whole numbers, whose sums are exact on every processor: a seed gives one fight.
STEPS = 32
STANCES = 4
W = {
    "gap": 6,
    "rise": 2.5,
    "fvx": 0.8,
    "fair": 0.4,
    "fatt": 0.8,
    "ftick": 0.6,
    "fstun": 0.6,
    "shot": 1.2,
    "wall": 2,
    "y": 1.2,
    "vx": 1.0,
    "vy": 1.5,
    "gr": 1.5,
    "aj": 0.5,
    "dr": 0.5,
    "ow": 0.5,
    "mt": 2.5,
    "dash": 1,
    "fr": 0.5,
    "hit": 1.0,
    "hurt": 1.0,
    "land": 0.5,
    "hx": 1.2,
    "hy": 1.0,
    "hb": 1.0,
    "hf": 2.0,
    "sp": 2.0,
    "spk": 15,
    "hfk": 8,
    "gapk": 3,
    "mtk": 20,
}


class Description(NamedTuple):
    point: Points
    toward: Number  # the sign of x that leads to the opponent; the point is the same either way
    stance: Number  # free on the ground, free in the air, in a move, or stunned


def describe(situation: Situation) -> Description:
    me: Number = situation.now.me
    foe: Number = situation.seen.opponent
    offset = foe.x + foe.vx * LEAD_SECONDS - me.x
    toward = 1 * (offset > 0) - 1 * (offset < 0) + me.facing * (offset == 0)
    w = W
    features = [
        w["gap"] * _soft(abs(offset), w["gapk"]),
        w["rise"] * _soft(foe.y - me.y, 2),
        w["fvx"] * _soft(foe.vx * toward, 6),
        w["fair"] * foe.grounded,
        w["fatt"] * foe.attacking,
        w["ftick"] * foe.attacking * _fading(foe.move_tick, 8),
        w["fstun"] * foe.stunned,
        w["shot"] * sum(_threat(shot, me) for shot in situation.seen.shots),
        w["wall"] * _soft(situation.now.stage.right + me.x * toward, 2),
        w["y"] * _soft(me.y, 2),
        w["vx"] * _soft(me.vx * toward, 6),
        w["vy"] * _soft(me.vy, 8),
        w["gr"] * me.grounded,
        w["aj"] * (me.air_jumps > 0),
        w["dr"] * me.dash_ready,
        w["ow"] * me.on_wall,
        w["mt"] * _soft(me.move_tick, w["mtk"]),
        w["dash"] * (me.state == "dash"),
        w["fr"] * me.frozen,
        w["hit"] * _fading(me.since_hit, 15),
        w["hurt"] * _fading(me.since_hurt, 15),
        w["land"] * _fading(me.since_landing, 8),
        w["hx"] * situation.x * toward,
        w["hy"] * situation.y,
        w["hf"] * _soft(situation.held_for, w["hfk"]),
        *(w["hb"] * (situation.buttons & bit != 0) for bit in BUTTON_BITS),
        *(w["sp"] * _fading(ticks, w["spk"]) for ticks in situation.since_press),
    ]
    point = np.rint(np.array(features) * STEPS).astype(np.float32)
    busy = 2 * (me.state == "move") + 3 * me.stunned
    return Description(point, toward, busy + (busy == 0) * (1 - me.grounded))


def _soft(value: Number, half: float) -> Number:
    """From -1 to 1, and halfway there at `half`: a step matters less the farther out it is."""
    return value / (abs(value) + half)


def _fading(ticks: Number, half: float) -> Number:
    """1 for what has just happened, and a half after `half` ticks."""
    return half / (ticks + half)


def _threat(shot: Number, me: Number) -> Number:
    coming = (1 - shot.mine) * ((me.x - shot.x) * shot.vx > 0)
    return coming * _fading(abs(me.x - shot.x), 4)
