"""Keyed poses for every state and move, for a fighter who faces right with feet at the origin."""

import math
from typing import NamedTuple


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

    def turned_like(self, other: "Pose") -> "Pose":
        """Return the same pose give or take whole turns, so that a blend never unwinds a flip."""
        return self._replace(spin=self.spin + 360 * round((other.spin - self.spin) / 360))


class MovePoses(NamedTuple):
    """The three key poses of a move, and the part of the body that strikes."""

    striker: str  # the hand or foot that swells as it strikes
    wind_up: Pose
    strike: Pose
    follow_through: Pose  # off balance, to show that the fighter is open


# fmt: off
STAND   = Pose( 0.00 + 0.64j,   9,  0.24 + 0.96j,  0.44 + 1.08j, -0.30 + 0.00j,  0.29 + 0.00j)
CROUCH  = Pose(-0.04 + 0.40j,  26,  0.30 + 0.62j,  0.46 + 0.74j, -0.30 + 0.00j,  0.28 + 0.00j)
BRAKE   = Pose(-0.06 + 0.52j, -16, -0.46 + 0.78j,  0.26 + 0.98j, -0.16 + 0.00j,  0.48 + 0.00j)
PIVOT   = Pose( 0.02 + 0.46j,  44, -0.20 + 0.80j,  0.52 + 0.42j, -0.58 + 0.00j,  0.16 + 0.00j)
RISE    = Pose( 0.00 + 0.74j,   4, -0.42 + 0.78j,  0.34 + 1.46j, -0.12 + 0.00j,  0.20 + 0.38j)
FALL    = Pose( 0.00 + 0.72j,  -4, -0.56 + 1.20j,  0.46 + 1.30j, -0.20 + 0.20j,  0.20 + 0.02j)
PLUNGE  = Pose( 0.00 + 0.74j,   2, -0.36 + 1.56j,  0.26 + 1.62j, -0.05 + 0.00j,  0.07 + 0.02j)
TUCK    = Pose( 0.00 + 0.72j,  38,  0.34 + 0.72j,  0.40 + 0.80j,  0.02 + 0.42j,  0.12 + 0.46j)
ROLL    = Pose( 0.00 + 0.42j,  58,  0.30 + 0.34j,  0.36 + 0.42j,  0.02 + 0.14j,  0.10 + 0.18j)
LAND    = Pose(-0.08 + 0.32j,  52, -0.26 + 0.74j,  0.40 + 0.07j, -0.48 + 0.00j,  0.20 + 0.00j)
DASH    = Pose( 0.00 + 0.54j,  64, -0.20 + 0.86j, -0.12 + 0.98j, -0.70 + 0.30j,  0.10 + 0.12j)
SLIDE   = Pose(-0.02 + 0.68j, -14,  0.28 + 1.42j, -0.42 + 0.92j,  0.27 + 0.10j,  0.27 + 0.42j)
HURT    = Pose(-0.06 + 0.66j, -34,  0.18 + 0.82j,  0.20 + 1.22j, -0.30 + 0.00j,  0.30 + 0.10j)
WINDED  = Pose(-0.20 + 0.62j,  46,  0.10 + 0.66j,  0.34 + 0.46j, -0.34 + 0.00j,  0.14 + 0.00j)
STAGGER = Pose(-0.04 + 0.64j, -26, -0.68 + 0.84j,  0.16 + 1.46j, -0.22 + 0.00j,  0.40 + 0.20j)
FOLDED  = Pose(-0.14 + 0.76j,  50,  0.62 + 0.78j,  0.66 + 0.98j,  0.44 + 0.30j,  0.52 + 0.48j)
FLUNG   = Pose( 0.00 + 0.74j, -30, -0.72 + 1.24j,  0.14 + 1.52j, -0.30 + 0.10j,  0.42 + 0.18j)
FLAIL   = Pose( 0.00 + 0.74j, -14, -0.60 + 0.84j,  0.40 + 1.30j,  0.30 + 0.10j, -0.22 + 0.26j)
LYING   = Pose( 0.12 + 0.14j,   8,  0.06 + 0.04j,  0.06 + 1.06j,  0.06 - 0.58j,  0.06 - 0.36j, -90)
CHEER   = Pose( 0.00 + 0.73j,  -4, -0.16 + 0.78j,  0.42 + 1.66j, -0.24 + 0.00j,  0.22 + 0.00j)
SLUMP   = Pose(-0.04 + 0.66j,  42,  0.22 + 0.46j,  0.32 + 0.48j, -0.18 + 0.00j,  0.14 + 0.00j)

MOVES = {
    "jab": MovePoses("far_hand",
        Pose(-0.03 + 0.65j,   2,  0.18 + 0.98j,  0.18 + 1.06j, -0.29 + 0.00j,  0.26 + 0.00j),
        Pose( 0.06 + 0.68j,  10,  0.20 + 1.00j,  0.72 + 1.10j, -0.24 + 0.00j,  0.30 + 0.00j),
        Pose( 0.05 + 0.66j,  12,  0.22 + 0.98j,  0.58 + 1.04j, -0.26 + 0.00j,  0.30 + 0.00j)),
    "cross": MovePoses("near_hand",
        Pose(-0.06 + 0.62j, -10, -0.12 + 0.76j,  0.40 + 1.06j, -0.30 + 0.00j,  0.28 + 0.00j),
        Pose( 0.10 + 0.54j,  34,  0.82 + 0.98j, -0.12 + 0.78j, -0.52 + 0.06j,  0.40 + 0.00j),
        Pose( 0.10 + 0.54j,  40,  0.72 + 0.70j, -0.04 + 0.80j, -0.44 + 0.02j,  0.40 + 0.00j)),
    "roundhouse": MovePoses("near_foot",
        Pose(-0.02 + 0.70j, -10, -0.36 + 0.90j,  0.26 + 1.16j,  0.04 + 0.52j,  0.02 + 0.00j),
        Pose( 0.16 + 0.76j, -52, -0.56 + 0.62j,  0.10 + 1.26j,  1.00 + 1.20j,  0.08 + 0.00j),
        Pose( 0.06 + 0.70j, -22, -0.52 + 0.92j,  0.20 + 1.16j,  0.46 + 0.46j,  0.02 + 0.00j)),
    "sweep": MovePoses("near_foot",
        Pose(-0.06 + 0.34j,  20, -0.10 + 0.20j,  0.36 + 0.58j, -0.30 + 0.00j,  0.18 + 0.00j),
        Pose( 0.12 + 0.18j, -66, -0.52 + 0.06j,  0.10 + 0.58j,  0.98 + 0.08j,  0.36 + 0.00j),
        Pose( 0.02 + 0.24j, -24, -0.40 + 0.08j,  0.32 + 0.56j,  0.72 + 0.00j,  0.12 + 0.00j)),
    "smash": MovePoses("near_hand",
        Pose(-0.18 + 0.66j, -30, -0.88 + 1.26j,  0.16 + 1.14j, -0.28 + 0.00j,  0.22 + 0.40j),
        Pose( 0.20 + 0.52j,  64,  1.06 + 0.86j,  0.04 + 0.94j, -0.54 + 0.42j,  0.50 + 0.00j),
        Pose( 0.16 + 0.44j,  66,  0.78 + 0.16j,  0.10 + 0.90j, -0.52 + 0.00j,  0.46 + 0.00j)),
    "uppercut": MovePoses("near_hand",
        Pose(-0.02 + 0.36j,  38, -0.14 + 0.30j,  0.46 + 0.78j, -0.34 + 0.00j,  0.30 + 0.00j),
        Pose( 0.14 + 0.92j,  -6,  0.44 + 2.04j, -0.22 + 0.90j,  0.00 + 0.14j,  0.34 + 0.62j),
        Pose( 0.06 + 0.76j, -20,  0.10 + 1.72j, -0.46 + 0.86j, -0.10 + 0.00j,  0.28 + 0.26j)),
    "quake": MovePoses("near_hand",
        Pose( 0.00 + 1.00j, -20, -0.46 + 1.90j, -0.34 + 1.96j, -0.32 + 0.44j, -0.10 + 0.40j),
        Pose(-0.10 + 0.36j,  70,  0.38 + 0.12j,  0.50 + 0.08j, -0.58 + 0.00j,  0.12 + 0.00j),
        Pose(-0.10 + 0.38j,  52,  0.34 + 0.10j,  0.44 + 0.10j, -0.50 + 0.00j,  0.14 + 0.00j)),
    "air kick": MovePoses("near_foot",
        Pose( 0.00 + 0.74j,  10, -0.20 + 0.92j,  0.30 + 1.14j,  0.14 + 0.50j, -0.12 + 0.30j),
        Pose( 0.08 + 0.76j, -24, -0.56 + 0.96j,  0.28 + 1.12j,  0.86 + 0.44j, -0.02 + 0.46j),
        Pose( 0.04 + 0.74j, -14, -0.48 + 1.06j,  0.30 + 1.16j,  0.50 + 0.22j, -0.08 + 0.36j)),
    "spin kick": MovePoses("near_foot",
        Pose( 0.00 + 0.76j,  30,  0.30 + 0.76j,  0.40 + 0.86j,  0.00 + 0.44j,  0.10 + 0.48j, -330),
        Pose( 0.20 + 0.78j,  -6, -0.30 + 1.46j,  0.60 + 1.46j,  1.06 + 0.78j, -0.56 + 0.72j),
        Pose( 0.06 + 0.76j,  16, -0.40 + 1.20j,  0.62 + 1.16j,  0.48 + 0.22j, -0.52 + 0.34j, 20)),
    "flip kick": MovePoses("near_foot",
        Pose( 0.00 + 0.70j,  30,  0.26 + 0.70j,  0.36 + 0.80j, -0.30 + 0.20j,  0.10 + 0.40j, 20),
        Pose( 0.04 + 1.16j, -30, -0.56 + 1.56j, -0.48 + 1.30j,  0.80 + 0.80j, -0.10 + 0.66j, -100),
        Pose( 0.00 + 0.90j,  20,  0.36 + 0.96j,  0.42 + 1.06j,  0.20 + 0.40j,  0.02 + 0.50j, -265)),
    "dive": MovePoses("near_foot",
        Pose( 0.00 + 0.90j,   6, -0.52 + 1.52j,  0.56 + 1.52j,  0.12 + 0.66j, -0.04 + 0.58j),
        Pose( 0.06 + 0.62j, -22, -0.50 + 1.42j,  0.02 + 1.56j,  0.42 - 0.14j,  0.26 + 0.02j),
        Pose( 0.02 + 0.68j,  -8, -0.50 + 1.26j,  0.40 + 1.36j,  0.28 + 0.00j, -0.06 + 0.24j)),
    "shot": MovePoses("near_hand",
        Pose(-0.10 + 0.56j, -10, -0.46 + 0.72j, -0.38 + 0.88j, -0.38 + 0.00j,  0.34 + 0.00j),
        Pose( 0.02 + 0.56j,  22,  0.66 + 0.90j,  0.66 + 1.10j, -0.50 + 0.00j,  0.38 + 0.00j),
        Pose(-0.08 + 0.58j,  -6,  0.38 + 1.04j,  0.32 + 1.28j, -0.44 + 0.00j,  0.34 + 0.00j)),
    "parry": MovePoses("",
        Pose(-0.04 + 0.60j,   4,  0.28 + 1.14j,  0.32 + 1.00j, -0.32 + 0.00j,  0.28 + 0.00j),
        Pose(-0.10 + 0.50j,   6,  0.24 + 1.20j,  0.34 + 0.94j, -0.48 + 0.00j,  0.36 + 0.00j),
        Pose(-0.04 + 0.62j, -12, -0.52 + 0.70j,  0.36 + 0.72j, -0.36 + 0.00j,  0.30 + 0.00j)),
}
# fmt: on


def running(phase: float) -> Pose:
    """Return a running pose. A whole turn of `phase` is two steps."""

    def foot(at: float) -> complex:
        return complex(-0.5 * math.cos(at) - 0.08, max(0, 0.36 * math.sin(at + 0.6)))

    swing = math.cos(phase)
    hip = complex(0, 0.62 + 0.04 * math.cos(2 * phase))
    near_hand = complex(0.2 + 0.38 * swing, 0.82 + 0.12 * swing)
    far_hand = complex(0.2 - 0.38 * swing, 0.82 - 0.12 * swing)
    return Pose(hip, 28, near_hand, far_hand, foot(phase), foot(phase + math.pi))
