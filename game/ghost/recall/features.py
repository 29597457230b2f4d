"""A situation as a point in space, so that moments which are alike lie close together."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.fighter.feel import DT
from game.fighter.inputs import Button
from game.fighter.moves import shipped_moves
from game.ghost.recall.senses import REACTION_TICKS, Number, Situation

Points = NDArray[np.float32]

LEAD_SECONDS = REACTION_TICKS * DT  # people guess where a runner has got to since they saw them
STEPS = 32  # to the unit: sums of whole numbers come out the same on every processor
_BUTTONS = tuple(map(int, Button))


class Description(NamedTuple):
    point: Points
    toward: Number  # the sign of x that leads to the opponent; the point is the same either way
    stance: Number  # 0 free on the ground, 1 free in the air, 2 in a move, 3 stunned


def describe(situation: Situation) -> Description:
    """Each weight says how much a difference matters. `bench ghost` is the judge of them."""
    me: Number = situation.now.me
    foe: Number = situation.seen.opponent
    wall = situation.now.stage.right
    offset = foe.x + foe.vx * LEAD_SECONDS - me.x
    toward = 1 * (offset > 0) - 1 * (offset < 0) + me.facing * (offset == 0)
    features = [
        # The opponent, seen late
        16.0 * _soft(abs(offset), 8),
        3.6 * _soft(foe.y + foe.vy * LEAD_SECONDS / 2 - me.y, 2),
        0.7 * _soft(foe.vx * toward, 6),
        0.5 * _soft(foe.vy, 8),
        0.9 * foe.grounded,
        1.5 * foe.attacking,
        1.5 * foe.attacking * _fading(foe.move_tick, 8),
        0.7 * (foe.move == "parry"),
        1.0 * foe.stunned,
        2.4 * sum(_threat(shot, me) for shot in situation.seen.shots),
        # The stage: the room behind, the room ahead, the height
        1.2 * _soft(wall + me.x * toward, 2),
        0.8 * _soft(wall - me.x * toward, 2),
        1.9 * _soft(me.y, 2),
        # Its own body
        0.9 * _soft(me.vx * toward, 6),
        1.2 * _soft(me.vy, 8),
        0.6 * me.grounded,
        0.3 * (me.air_jumps > 0),
        0.4 * me.dash_ready,
        0.6 * me.on_wall,
        1.1 * (me.state == "dash"),
        0.8 * me.frozen,
        2.0 * _fading(me.since_hit, 15),
        1.8 * _fading(me.since_hurt, 15),
        3.0 * _soft(me.move_tick, 20),
        *(1.2 * (me.move == name) for name in shipped_moves().by_name),
        # Its own hands, which carry a rhythm, a wait or a combo from one clip into the next
        1.8 * situation.x * toward,
        1.7 * situation.y,
        *(1.1 * (situation.buttons & button != 0) for button in _BUTTONS),
        10.0 * _soft(situation.held_for, 40),
        2.5 * _fading(situation.since_press, 12),
        3.0 * _soft(situation.since_press, 40),
    ]
    point = np.rint(np.array(features) * STEPS).astype(np.float32)
    busy = 2 * (me.state == "move") + 3 * (me.state == "stun")
    return Description(point, toward, busy + (busy == 0) * (1 - me.grounded))


def _soft(value: Number, half: float) -> Number:
    """From -1 to 1, and halfway there at `half`: a step matters less the farther out it is."""
    return value / (abs(value) + half)


def _fading(amount: Number, half: float) -> Number:
    """1 at nothing, and a half at `half`."""
    return half / (amount + half)


def _threat(shot: Number, me: Number) -> Number:
    coming = (1 - shot.mine) * ((me.x - shot.x) * shot.vx > 0)
    return coming * _fading(abs(me.x - shot.x), 4)
