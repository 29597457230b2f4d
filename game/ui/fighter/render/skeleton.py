"""From a pose to the place of every joint in the world."""

import cmath
import math
from typing import NamedTuple

from game.ui.fighter.render.poses import Pose

TORSO, NECK, ARM, LEG = 0.42, 0.22, 0.27, 0.37  # an arm or a leg is two such bones
ANKLE = 0.055  # above the sole


class Skeleton(NamedTuple):
    hip: complex
    chest: complex
    head: complex
    near_elbow: complex
    near_hand: complex
    far_elbow: complex
    far_hand: complex
    near_knee: complex
    near_foot: complex
    far_knee: complex
    far_foot: complex


def skeleton_of(pose: Pose, at: complex, facing: int, stretch: float = 1) -> Skeleton:
    """`stretch` above 1 makes the body tall and thin, and below 1 squashes it."""
    hip = pose.hip
    chest = hip + cmath.rect(TORSO, math.radians(90 - pose.lean))
    head = chest + cmath.rect(NECK, math.radians(86 - 0.65 * pose.lean))
    near_foot, far_foot = pose.near_foot + ANKLE * 1j, pose.far_foot + ANKLE * 1j
    joints = (
        hip, chest, head,
        _bend(chest, pose.near_hand, ARM, -1), pose.near_hand,
        _bend(chest, pose.far_hand, ARM, -1), pose.far_hand,
        _bend(hip, near_foot, LEG, 1), near_foot,
        _bend(hip, far_foot, LEG, 1), far_foot,
    )  # fmt: skip
    turn = cmath.rect(1, math.radians(-pose.spin))
    turned = (hip + (joint - hip) * turn for joint in joints)
    return Skeleton._make(at + complex(j.real * facing / stretch, j.imag * stretch) for j in turned)


def _bend(root: complex, tip: complex, bone: float, way: int) -> complex:
    """The elbow or knee between two joints. A limb that cannot reach stretches, as in a cartoon."""
    reach = tip - root
    length = abs(reach) or 1e-6
    bulge = math.sqrt(max(0.0, bone**2 - (length / 2) ** 2))
    return root + reach / 2 + way * 1j * reach / length * bulge
