"""The game's state as one 32-bit number. Bit 0 is the least significant."""

import zlib

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.view import FightView
from game.ghost.classic.tweaks import ARTICLE, Tweaks

CLOSE, MEDIUM, FAR, BEHIND = 0b00, 0b01, 0b10, 0b11
PROJECTION_SECONDS = 0.25
JUST = TICKS_PER_SECOND // 4


def distance_to_range(distance: float) -> int:
    distance = abs(distance)
    return CLOSE if distance < 1 else MEDIUM if distance < 4 else FAR


def attack_hash(name: str) -> int:
    """One byte, the same in every process, which Python's own `hash` is not."""
    return zlib.crc32(name.encode()) & 0xFF


def offsets(view: FightView) -> tuple[float, float, float, float]:
    """Where the opponent is from here, and where it will be in a quarter of a second."""
    me, opponent = view.me, view.opponent
    dx, dy = opponent.x - me.x, opponent.y - me.y
    projected_dx = dx + (opponent.vx - me.vx) * PROJECTION_SECONDS
    projected_dy = dy + (opponent.vy - me.vy) * PROJECTION_SECONDS
    return dx, dy, projected_dx, projected_dy


def snapshot(view: FightView, tweaks: Tweaks = ARTICLE) -> int:
    me, opponent = view.me, view.opponent
    dx, dy, projected_dx, projected_dy = offsets(view)
    behind = tweaks.behind and projected_dx * me.facing < 0
    bits = (
        me.attacking << 0
        | opponent.attacking << 1
        | distance_to_range(dx) << 2
        | distance_to_range(dy) << 4
        | (BEHIND if behind else distance_to_range(projected_dx)) << 6
        | distance_to_range(projected_dy) << 8
        | me.grounded << 10
        | me.stunned << 11
        | (me.since_hurt < JUST) << 12
        | opponent.stunned << 13
        | (me.air_jumps > 0) << 14
        | me.dash_ready << 15
        | me.on_wall << 16
        | (attack_hash(me.move) if me.move and me.attacking else 0) << 17
        | (me.since_hit < JUST) << 25
    )
    if tweaks.memory_bits:
        bits |= (me.since_jump < JUST) << 26 | (me.since_landing < JUST) << 27
    return bits
