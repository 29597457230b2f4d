"""Describes a situation as a point, so that the nearest points are the most alike."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from game.fighter import Button, shipped_moves
from game.fighter.feel import HALF_WIDTH
from game.ghost.recording import Number
from game.ghost.senses import Body, Percept, fading, size, soft, threat

HITSTOP_SLACK = 2  # ticks by which a hit may seem older than the move that struck it
_BUTTONS = tuple(map(int, Button))


class Stance(IntEnum):
    """What a fighter's body is doing. Only moments in the same stance are compared."""

    GROUND = 0
    AIR = 1
    MOVE = 2
    STUNNED = 3
    MOVE_THAT_LANDED = 4


class Ledge(NamedTuple):
    """The way to a platform's middle, and half of its width."""

    across: Number
    up: Number
    half_width: Number


def features(senses: Percept) -> list[Number]:
    """Return the stance and then the point, which is the same from either side.

    Each weight says how much a difference matters.
    """
    me = senses.me
    foe = senses.foe
    hands = senses.hands
    toward = senses.toward
    wall = senses.stage.right
    ledge = nearest_platform(senses)
    reach = ledge.half_width + HALF_WIDTH
    over_it = (size(ledge.across) < reach) & (ledge.up < 0.01) & (ledge.half_width > 0)
    return [
        _stance(me),
        # The opponent, seen late
        24.0 * soft(senses.gap, 8),
        5.5 * soft(senses.rise, 2),
        0.7 * soft(foe.vx * toward, 6),
        0.5 * soft(foe.vy, 8),
        0.9 * foe.grounded,
        1.5 * foe.attacking,
        1.5 * foe.attacking * fading(foe.move_tick, 8),
        0.7 * (foe.move == "parry"),
        1.0 * foe.stunned,
        1.5 * foe.down,
        2.4 * sum(threat(shot, me) for shot in senses.shots),
        # The stage: the room behind, the room ahead, the height, and any platform underfoot
        1.2 * soft(wall + me.x * toward, 2),
        0.8 * soft(wall - me.x * toward, 2),
        1.9 * soft(me.y, 2),
        2.0 * over_it,
        2.5 * over_it * ledge.across * toward / reach,
        # Its own body
        0.9 * soft(me.vx * toward, 6),
        1.2 * soft(me.vy, 8),
        0.6 * me.grounded,
        0.3 * (me.air_jumps > 0),
        0.4 * me.dash_ready,
        0.6 * me.on_wall,
        1.1 * (me.state == "dash"),
        0.8 * me.frozen,
        1.5 * me.tumbling,
        1.5 * me.down,
        2.0 * me.charge,
        2.0 * fading(me.since_hit, 15),
        1.8 * fading(me.since_hurt, 15),
        3.0 * soft(me.move_tick, 20),
        *(1.2 * (me.move == name) for name in shipped_moves().by_name),
        # Its own hands, which carry a rhythm, a wait or a combo from one clip into the next
        1.8 * hands.x * toward,
        1.7 * hands.y,
        *(1.1 * (hands.buttons & button != 0) for button in _BUTTONS),
        10.0 * soft(hands.held_for, 40),
        2.5 * fading(hands.since_press, 12),
        3.0 * soft(hands.since_press, 40),
    ]


def nearest_platform(senses: Percept) -> Ledge:
    """Return the way to the nearest platform. High ones count as farther."""
    me = senses.me
    platforms = senses.stage.platforms
    if not platforms:
        return Ledge(across=0 * me.x, up=-1 - me.y, half_width=0)
    distances = [size(each.x - me.x) + 2 * size(each.y - me.y) for each in platforms]
    places = np.array([(each.x, each.y, each.width) for each in platforms])
    x, y, width = places[np.array(distances).argmin(axis=0)].T
    return Ledge(across=x - me.x, up=y - me.y, half_width=width / 2)


def _stance(me: Body) -> Number:
    slack = np.where(me.move_tick > HITSTOP_SLACK, HITSTOP_SLACK, 0)
    landed = me.since_hit <= me.move_tick + slack
    stance = np.where(me.grounded, Stance.GROUND, Stance.AIR)
    stance = np.where(me.state == "stun", Stance.STUNNED, stance)
    stance = np.where(me.state == "move", Stance.MOVE, stance)
    return np.where((me.state == "move") & landed, Stance.MOVE_THAT_LANDED, stance)
