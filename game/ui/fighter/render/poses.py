"""Keyed poses for every state and move, for a fighter who faces right with feet at the origin."""

import math
from typing import NamedTuple

from game.fighter.moves import move_named
from game.fighter.view import FighterView
from game.ui.core.kit.theme import ease


class Pose(NamedTuple):
    """Places are complex numbers, forward + up·j. Elbows and knees follow from them."""

    hip: complex
    lean: float  # degrees forward
    near_hand: complex
    far_hand: complex
    near_foot: complex
    far_foot: complex
    spin: float = 0  # degrees forward, of the whole body about the hip

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose._make(a + (b - a) * share for a, b in zip(self, other, strict=True))


# fmt: off
STAND  = Pose(  0.00 + 0.66j,   8,  0.22 + 0.98j,  0.40 + 1.10j, -0.27 + 0.00j,  0.26 + 0.00j)
CROUCH = Pose( -0.04 + 0.40j,  26,  0.30 + 0.62j,  0.46 + 0.74j, -0.30 + 0.00j,  0.28 + 0.00j)
RISE   = Pose(  0.00 + 0.74j,   4, -0.26 + 0.74j,  0.30 + 1.42j, -0.14 + 0.00j,  0.20 + 0.36j)
FALL   = Pose(  0.00 + 0.72j,  -4, -0.38 + 1.30j,  0.42 + 1.26j, -0.20 + 0.18j,  0.20 + 0.04j)
TUCK   = Pose(  0.00 + 0.72j,  38,  0.34 + 0.72j,  0.40 + 0.80j,  0.02 + 0.42j,  0.12 + 0.46j)
DASH   = Pose(  0.00 + 0.56j,  58, -0.16 + 0.86j, -0.10 + 0.98j, -0.66 + 0.22j,  0.16 + 0.10j)
SLIDE  = Pose( -0.02 + 0.68j, -14,  0.28 + 1.42j, -0.42 + 0.92j,  0.27 + 0.10j,  0.27 + 0.42j)
HURT   = Pose( -0.10 + 0.66j, -28,  0.16 + 0.86j,  0.22 + 1.16j, -0.30 + 0.00j,  0.26 + 0.06j)
FLUNG  = Pose(  0.00 + 0.74j, -46,  0.14 + 1.26j,  0.04 + 1.42j,  0.42 + 0.20j,  0.58 + 0.48j)
CHEER  = Pose(  0.00 + 0.73j,  -4,  0.14 + 1.72j,  0.20 + 0.80j, -0.22 + 0.00j,  0.20 + 0.00j)

# For each move, the wind-up and the strike.
MOVES = {
    "jab": (
        Pose(-0.03 + 0.65j,   2,  0.18 + 0.98j,  0.18 + 1.06j, -0.29 + 0.00j,  0.26 + 0.00j),
        Pose( 0.08 + 0.64j,  18,  0.20 + 0.92j,  0.80 + 1.06j, -0.32 + 0.00j,  0.34 + 0.00j)),
    "cross": (
        Pose(-0.05 + 0.63j,  -6, -0.22 + 0.98j,  0.36 + 1.08j, -0.30 + 0.00j,  0.28 + 0.00j),
        Pose( 0.14 + 0.60j,  28,  0.90 + 1.02j,  0.06 + 0.84j, -0.42 + 0.02j,  0.42 + 0.00j)),
    "roundhouse": (
        Pose(-0.02 + 0.70j, -10, -0.24 + 0.92j,  0.26 + 1.16j,  0.06 + 0.48j,  0.02 + 0.00j),
        Pose( 0.16 + 0.76j, -40, -0.52 + 0.74j,  0.14 + 1.22j,  1.06 + 1.06j,  0.06 + 0.00j)),
    "sweep": (
        Pose(-0.06 + 0.34j,  20, -0.10 + 0.20j,  0.36 + 0.58j, -0.30 + 0.00j,  0.18 + 0.00j),
        Pose( 0.12 + 0.18j, -62, -0.48 + 0.04j,  0.16 + 0.56j,  1.02 + 0.10j,  0.36 + 0.00j)),
    "smash": (
        Pose(-0.16 + 0.54j, -20, -0.74 + 0.98j,  0.20 + 1.00j, -0.42 + 0.00j,  0.38 + 0.00j),
        Pose( 0.24 + 0.50j,  46,  1.18 + 0.88j, -0.02 + 0.86j, -0.50 + 0.02j,  0.60 + 0.00j)),
    "uppercut": (
        Pose(-0.02 + 0.38j,  34,  0.02 + 0.30j,  0.44 + 0.80j, -0.32 + 0.00j,  0.30 + 0.00j),
        Pose( 0.14 + 0.92j,  -4,  0.44 + 2.08j, -0.16 + 0.92j, -0.04 + 0.08j,  0.36 + 0.58j)),
    "quake": (
        Pose( 0.00 + 0.92j, -14, -0.10 + 1.90j,  0.04 + 1.92j, -0.20 + 0.26j,  0.22 + 0.34j),
        Pose(-0.08 + 0.34j,  60,  0.36 + 0.04j,  0.46 + 0.04j, -0.48 + 0.00j,  0.22 + 0.00j)),
    "air kick": (
        Pose( 0.00 + 0.74j,  10, -0.20 + 0.92j,  0.30 + 1.14j,  0.14 + 0.50j, -0.12 + 0.30j),
        Pose( 0.10 + 0.76j, -30, -0.52 + 0.92j,  0.24 + 1.16j,  0.90 + 0.36j,  0.02 + 0.44j)),
    "spin kick": (
        Pose( 0.00 + 0.76j,  30,  0.30 + 0.76j,  0.40 + 0.86j,  0.00 + 0.44j,  0.10 + 0.48j, -330),
        Pose( 0.18 + 0.80j, -52, -0.58 + 0.74j,  0.06 + 1.30j,  1.12 + 0.86j,  0.10 + 0.40j)),
    "flip kick": (
        Pose( 0.00 + 0.70j,  30,  0.26 + 0.70j,  0.36 + 0.80j, -0.30 + 0.20j,  0.10 + 0.40j, 20),
        Pose( 0.04 + 1.10j, -30, -0.56 + 1.30j, -0.46 + 1.06j,  1.00 + 1.20j,  0.20 + 0.60j, -72)),
    "dive": (
        Pose( 0.00 + 0.90j,   6, -0.40 + 1.62j,  0.44 + 1.62j,  0.12 + 0.66j, -0.04 + 0.58j),
        Pose( 0.06 + 0.66j, -20, -0.46 + 1.34j,  0.22 + 1.44j,  0.48 - 0.14j,  0.02 + 0.36j)),
    "shot": (
        Pose(-0.08 + 0.60j,  -8, -0.34 + 0.76j, -0.24 + 0.86j, -0.34 + 0.00j,  0.30 + 0.00j),
        Pose( 0.04 + 0.58j,  20,  0.66 + 0.92j,  0.66 + 1.08j, -0.44 + 0.00j,  0.36 + 0.00j)),
    "parry": (
        Pose(-0.04 + 0.60j,   4,  0.28 + 1.14j,  0.32 + 1.00j, -0.32 + 0.00j,  0.28 + 0.00j),
        Pose(-0.07 + 0.56j,  -2,  0.27 + 1.26j,  0.33 + 0.98j, -0.38 + 0.00j,  0.32 + 0.00j)),
}
# fmt: on

STRIDE = 2.3  # units of ground for two steps
FLIP_TICKS = 20


def pose_of(fighter: FighterView, clock: float = 0) -> Pose:
    rest = STAND if fighter.grounded else _airborne(fighter)
    match fighter.state:
        case "move":
            return _in_move(fighter, rest)
        case "stun" | "out":
            return HURT if fighter.grounded else FLUNG
        case "dash":
            return DASH
        case "squat" | "crouch":
            return CROUCH
        case "slide":
            return SLIDE
        case "run":
            return _running(fighter.x * fighter.facing / STRIDE * math.tau)
        case "air":
            return rest
    return STAND.toward(CROUCH, 0.08 + 0.08 * math.sin(clock / 9))  # breathing


def _airborne(fighter: FighterView) -> Pose:
    if fighter.air_jumps == 0 and fighter.since_jump < FLIP_TICKS and fighter.state == "air":
        return TUCK._replace(spin=360 * (ease(fighter.since_jump / FLIP_TICKS) - 1))
    return FALL.toward(RISE, min(1, max(0, 0.5 + fighter.vy / 12)))


def _running(phase: float) -> Pose:
    def foot(at: float) -> complex:
        return complex(-0.46 * math.cos(at) - 0.04, max(0, 0.3 * math.sin(at + 0.6)))

    swing = math.cos(phase)
    hip = complex(0, 0.63 + 0.04 * math.cos(2 * phase))
    near_hand = complex(0.18 + 0.34 * swing, 0.84 + 0.1 * swing)
    far_hand = complex(0.18 - 0.34 * swing, 0.84 - 0.1 * swing)
    return Pose(hip, 24, near_hand, far_hand, foot(phase), foot(phase + math.pi))


def _in_move(fighter: FighterView, rest: Pose) -> Pose:
    """The strike is fully out on exactly the ticks that the hitbox is."""
    move = move_named(fighter.move)
    wind_up, strike = MOVES.get(fighter.move or "", MOVES["cross"])
    if move is None:  # recorded before the moves were changed
        return strike
    tick = fighter.move_tick
    if tick < move.startup:
        if wind_up.spin < -180:
            return wind_up._replace(spin=wind_up.spin * (1 - tick / move.startup))
        return rest.toward(wind_up, ease(1.6 * (tick + 1) / move.startup))
    recovered = (tick - move.startup - move.active) / max(1, move.recovery)
    if fighter.grounded and move.where == "air":
        strike = CROUCH
    return strike.toward(rest, min(1, max(0, (recovered - 0.3) / 0.7)) ** 1.5)
