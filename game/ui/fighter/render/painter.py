"""Paints a skeleton as a body in a fighter's colours: enlarged, then shrunk, to have no seams."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame

from game.ui.core.kit import Color, theme
from game.ui.fighter.render.skeleton import Skeleton


class Look(NamedTuple):
    """A fighter's colours, and whether it is ghostly or horned."""

    body: Color
    scarf: Color
    ghostly: bool = False  # translucent, with afterimages
    horned: bool = False  # tells it from an opponent that differs only in colour


CHARGE = (255, 250, 150)
STALE = (158, 160, 184)

PLAYER = Look(theme.AMBER, theme.RED)
GHOST = Look(theme.CYAN, (84, 128, 255), ghostly=True)
RIVAL = Look((176, 156, 255), theme.PINK)
PARTNER = Look((118, 122, 170), theme.LINE)  # in a recording of someone else
RIVAL_GHOST = Look((255, 150, 214), theme.VIOLET, ghostly=True)
MASKED = Look((226, 230, 250), theme.VIOLET)  # when nothing may give a fighter away

FINEST = 220  # pixels to the world unit; a figure that is large already needs less enlarging
HEAD = 0.165
EDGE = 0.02
HORN = (0.1 + 0.08j, 0.21 + 0.17j, 0.2 + 0.35j)  # from the middle of an upright head
FIST = 0.082
BOOT = 0.062


class Sketch:
    """A scratch picture of a part of the world."""

    def __init__(self, points: Sequence[complex], pad: float, zoom: float) -> None:
        """`zoom` is in pixels to the world unit."""
        xs = [p.real for p in points]
        ys = [p.imag for p in points]
        self.corner = complex(min(xs) - pad, max(ys) + pad)  # top left
        self._size = [int((max(v) - min(v) + 2 * pad) * zoom) + 1 for v in (xs, ys)]
        enlarged = min(2.0, max(1.3, FINEST / zoom))
        self._zoom = zoom * enlarged
        width, height = (round(side * enlarged) for side in self._size)
        self._large = pygame.Surface((width, height), pygame.SRCALPHA)

    def limb(
        self, joints: Sequence[complex], radii: Sequence[float], color: Color, pad: float = 0
    ) -> None:
        """Paint round joints, with tapering bones between them."""
        large = self._large
        zoom = self._zoom
        last = None
        last_radius = 0.0
        for joint, size in zip(joints, radii, strict=False):
            at = (joint - self.corner).conjugate() * zoom
            radius = (size + pad) * zoom
            pygame.draw.circle(large, color, (at.real, at.imag), radius)
            if last is not None:
                across = 1j * (at - last) / (abs(at - last) or 1)
                near = across * last_radius
                far = across * radius
                a = last + near
                b = at + far
                c = at - far
                d = last - near
                corners = (a.real, a.imag), (b.real, b.imag), (c.real, c.imag), (d.real, d.imag)
                pygame.draw.polygon(large, color, corners)
            last = at
            last_radius = radius

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._large, self._size)


def paint_body(
    bones: Skeleton, facing: int, look: Look, swelling: Mapping[str, float], zoom: float
) -> Sketch:
    """Paint a fighter's body.

    `swelling` enlarges hands and feet, by their names in the skeleton.
    """
    body = look.body
    shade = theme.mix(body, theme.DUSK, 0.42)
    light = theme.mix(body, theme.WHITE, 0.6)
    edge = theme.mix(body, theme.NIGHT, 0.8)
    horns = _horns(bones) if look.horned else []
    points = [*bones, *(horn[-1] for horn in horns)]
    sketch = Sketch(points, HEAD * max([1.15, *swelling.values()]) + 2 * EDGE, zoom)

    def part(*limbs: tuple[Sequence[complex], Sequence[float], Color]) -> None:
        """Paint a part with one outline, so that it reads against whatever is behind it."""
        for joints, radii, _ in limbs:
            sketch.limb(joints, radii, edge, EDGE)
        for limb in limbs:
            sketch.limb(*limb)

    def arm(elbow: complex, hand: complex, size: float, color: Color, glove: Color) -> None:
        cuff = hand + _way(hand, elbow) * 0.11
        part(
            ((bones.chest - up * 0.03, elbow, hand), (0.075, 0.054, 0.056), color),
            ((cuff, hand), (0.058, FIST * size), glove),
        )

    def leg(knee: complex, foot: complex, size: float, color: Color, boot: Color) -> None:
        shin = _way(knee, foot)
        # Flat when the leg bears weight, and pointed along the shin when it is raised.
        planted = shin.imag < -0.3 and foot.imag < sole + 0.03
        toe = foot + 0.11 * size * (facing if planted else shin * (0.7 + 0.7j * facing))
        part(
            ((bones.hip, knee, foot), (0.108, 0.082, 0.052), color),
            ((foot - shin * 0.12, foot, toe), (0.062, BOOT * size, 0.045 * size), boot),
        )

    sole = min(bones.near_foot.imag, bones.far_foot.imag)
    up = _way(bones.chest, bones.head)
    spine = bones.chest - bones.hip
    forward = up * -1j * facing
    waist = bones.hip + spine * 0.2
    ribs = bones.hip + spine * 0.78
    far_light = theme.mix(shade, theme.WHITE, 0.35)

    arm(bones.far_elbow, bones.far_hand, swelling.get("far_hand", 1), shade, far_light)
    leg(bones.far_knee, bones.far_foot, swelling.get("far_foot", 1), shade, far_light)
    part(((bones.hip, ribs), (0.108, 0.165), body))
    leg(bones.near_knee, bones.near_foot, swelling.get("near_foot", 1), body, light)
    across = _way(bones.hip, ribs) * 0.1j
    sketch.limb((waist - across, waist + across), (0.036, 0.036), look.scarf)
    collar = bones.chest + up * 0.06
    sketch.limb((collar - forward * 0.09, collar + forward * 0.08), (0.06, 0.055), look.scarf)
    for horn in horns:
        part((horn, (0.06, 0.05, 0.012), theme.WHITE))
    part(((bones.head,), (HEAD,), body))
    sketch.limb((bones.head + up * 0.085 - forward * 0.045,), (0.04,), light)
    eye = bones.head + up * 0.005
    sketch.limb((eye + forward * 0.01, eye + forward * 0.125), (0.036, 0.048), theme.NIGHT)
    sketch.limb(
        (eye + forward * 0.07 + up * 0.006, eye + forward * 0.13), (0.012, 0.016), theme.WHITE
    )
    arm(bones.near_elbow, bones.near_hand, swelling.get("near_hand", 1), body, light)
    return sketch


def _horns(bones: Skeleton) -> list[list[complex]]:
    """Return the joints of each horn, from its root to its tip."""
    turn = _way(bones.chest, bones.head) * -1j
    left = [-point.conjugate() for point in HORN]
    return [[bones.head + point * turn for point in horn] for horn in (HORN, left)]


def _way(start: complex, end: complex) -> complex:
    return (end - start) / (abs(end - start) or 1)
