"""The place of every joint in the world: from a pose, or limp after a knock-out."""

import cmath
import math
from typing import NamedTuple

import pymunk

from game.fighter import Stage
from game.ui.core.kit import Point
from game.ui.fighter.render.poses import Pose

TORSO, NECK, ARM, LEG = 0.42, 0.22, 0.27, 0.37  # an arm or a leg is two such bones
ANKLE = 0.055  # above the sole

_BONES = (
    ("hip", "chest", TORSO), ("chest", "head", NECK),
    ("chest", "near_elbow", ARM), ("near_elbow", "near_hand", ARM),
    ("chest", "far_elbow", ARM), ("far_elbow", "far_hand", ARM),
    ("hip", "near_knee", LEG), ("near_knee", "near_foot", LEG),
    ("hip", "far_knee", LEG), ("far_knee", "far_foot", LEG),
)  # fmt: skip
# Joints that keep their distance, or the body would fold up flat.
_BRACES = (
    ("hip", "head", 0.6), ("chest", "near_knee", 0.55), ("chest", "far_knee", 0.55),
    ("hip", "near_foot", 0.4), ("hip", "far_foot", 0.4),
)  # fmt: skip
_RADII = {"head": 0.165, "chest": 0.14, "hip": 0.11}
_WALL = 2.0  # thick, so that nothing tunnels
_SUBSTEPS = 3


class Skeleton(NamedTuple):
    """The place of each of a fighter's joints in the world."""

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
    """Place the joints for a pose.

    `stretch` above 1 makes the body tall and thin, and below 1 squashes it.
    """
    hip = pose.hip
    chest = hip + cmath.rect(TORSO, math.radians(90 - pose.lean))
    head = chest + cmath.rect(NECK, math.radians(86 - 0.65 * pose.lean))
    near_foot = pose.near_foot + ANKLE * 1j
    far_foot = pose.far_foot + ANKLE * 1j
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
    """Return the elbow or knee between two joints.

    A limb that cannot reach stretches, as in a cartoon.
    """
    reach = tip - root
    length = abs(reach) or 1e-6
    bulge = math.sqrt(max(0.0, bone**2 - (length / 2) ** 2))
    return root + reach / 2 + way * 1j * reach / length * bulge


_UPRIGHT = 0.4  # the head's height above the hip
_SLUMPED = 0.2  # how near the chest may then come to a knee


class Ragdoll:
    """A skeleton that falls limply after a knock-out."""

    def __init__(self, bones: Skeleton, velocity: complex, stage: Stage) -> None:
        self._space = pymunk.Space()
        self._space.gravity = (0, -26)
        self._space.damping = 0.6
        self._build_stage(stage)
        self._joints = {
            name: self._add_joint(name, at, velocity, bones.hip)
            for name, at in zip(bones._fields, bones, strict=True)
        }
        for a, b, length in _BONES:
            self._link(a, b, length, length)
        self._braces = [self._link(a, b, shortest, 1.0) for a, b, shortest in _BRACES]

    def step(self, seconds: float) -> Skeleton:
        for _ in range(_SUBSTEPS):
            # A platform holds only a body that is above it, or one could hang there by a foot.
            lowest = min(self._joints[name].position.y for name in _RADII)
            for platform in self._platforms:
                platform.sensor = lowest < platform.a.y
            self._topple()
            self._space.step(seconds / _SUBSTEPS)
        return Skeleton._make(complex(*joint.position) for joint in self._joints.values())

    def _topple(self) -> None:
        """Let a body that has come to sit upright slump, since its legs could prop it up."""
        head, hip = self._joints["head"], self._joints["hip"]
        if head.position.y - hip.position.y > _UPRIGHT and hip.velocity.length < 1:
            for brace in self._braces:
                if brace.a is self._joints["chest"]:
                    brace.min = _SLUMPED

    def _link(self, a: str, b: str, shortest: float, longest: float) -> pymunk.SlideJoint:
        ends = self._joints[a], self._joints[b]
        self._space.add(link := pymunk.SlideJoint(*ends, (0, 0), (0, 0), shortest, longest))
        return link

    def _add_joint(self, name: str, at: complex, velocity: complex, hip: complex) -> pymunk.Body:
        body = pymunk.Body(3 if name in _RADII else 1, float("inf"))
        tumble = (at - hip) * -0.7j * velocity.real  # head over heels, away from the blow
        body.position = at.real, at.imag
        body.velocity = (velocity + tumble).real, (velocity + tumble).imag
        shape = pymunk.Circle(body, _RADII.get(name, 0.07))
        shape.friction = 0.7
        shape.elasticity = 0.55
        shape.filter = pymunk.ShapeFilter(group=1)  # it does not collide with itself
        self._space.add(body, shape)
        return body

    def _build_stage(self, stage: Stage) -> None:
        self._space.collision_slop = 0.005  # the default suits pixels, not bodies 1.5 tall
        left = stage.left - _WALL
        right = stage.right + _WALL
        top = stage.height + _WALL
        corners = ((left, -_WALL), (right, -_WALL), (right, top), (left, top))
        walls = [self._edge(corners[i - 1], corners[i], _WALL) for i in range(4)]
        self._platforms = [
            self._edge((p.left, p.y - 0.1), (p.right, p.y - 0.1), 0.1) for p in stage.platforms
        ]
        self._space.add(*walls, *self._platforms)

    def _edge(self, start: Point, end: Point, radius: float) -> pymunk.Segment:
        edge = pymunk.Segment(self._space.static_body, start, end, radius)
        edge.friction = 0.8
        edge.elasticity = 0.7
        return edge
