"""Paints a skeleton as a body, enlarged and then shrunk, so that it has no seams."""

from collections.abc import Sequence

import pygame

from game.ui.core.kit import sprites, theme
from game.ui.core.kit.theme import Color
from game.ui.fighter.render.looks import Look
from game.ui.fighter.render.skeleton import Skeleton

FINEST = 260  # pixels to the world unit; a figure that is large already needs less enlarging
HEAD = 0.165
EDGE = 0.016


class Sketch:
    """A scratch picture of a part of the world."""

    def __init__(self, points: Sequence[complex], pad: float, zoom: float, color: Color) -> None:
        """`zoom` is in pixels to the world unit."""
        xs, ys = [p.real for p in points], [p.imag for p in points]
        self.corner = complex(min(xs) - pad, max(ys) + pad)  # top left
        self._size = [int((max(v) - min(v) + 2 * pad) * zoom) + 1 for v in (xs, ys)]
        enlarged = min(2.0, max(1.3, FINEST / zoom))
        self._zoom = zoom * enlarged
        width, height = (round(side * enlarged) for side in self._size)
        self._large = sprites.blank(width, height, color)

    def dot(self, at: complex, radius: float, color: Color) -> None:
        self.limb((at,), (radius,), color)

    def limb(self, joints: Sequence[complex], radii: Sequence[float], color: Color) -> None:
        """Round joints, with tapering bones between them."""
        large, zoom, last, last_radius = self._large, self._zoom, None, 0.0
        for joint, size in zip(joints, radii, strict=False):
            at, radius = (joint - self.corner).conjugate() * zoom, size * zoom
            pygame.draw.circle(large, color, (at.real, at.imag), radius)
            if last is not None:
                across = 1j * (at - last) / (abs(at - last) or 1)
                near, far = across * last_radius, across * radius
                corners = last + near, at + far, at - far, last - near
                pygame.draw.polygon(large, color, [(p.real, p.imag) for p in corners])
            last, last_radius = at, radius

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._large, self._size)


def paint_body(bones: Skeleton, facing: int, look: Look, flash: float, zoom: float) -> Sketch:
    body = theme.mix(look.body, theme.WHITE, flash)
    shade, light = theme.mix(body, theme.DUSK, 0.42), theme.mix(body, theme.WHITE, 0.55)
    edge = theme.mix(body, theme.NIGHT, 0.68)
    sketch = Sketch(bones, HEAD + 2 * EDGE, zoom, edge)

    def part(joints: Sequence[complex], radii: Sequence[float], color: Color, tip: Color) -> None:
        """Outlined, to read against the body behind it. The last radius is the tip's."""
        for grow, ink, tip_ink in ((EDGE, edge, edge), (0, color, tip)):
            sketch.limb(joints, [radius + grow for radius in radii], ink)
            sketch.dot(joints[-1], radii[-1] + grow, tip_ink)

    arm, leg = (0.068, 0.054, 0.046, 0.076), (0.1, 0.074, 0.048, 0.066)
    far_tip = theme.mix(shade, theme.WHITE, 0.3)
    up = (bones.head - bones.chest) / (abs(bones.head - bones.chest) or 1)
    forward = up * -1j * facing
    waist = bones.hip + (bones.chest - bones.hip) * 0.2
    ribs = bones.hip + (bones.chest - bones.hip) * 0.8

    part((bones.chest, bones.far_elbow, bones.far_hand), arm, shade, far_tip)
    part((bones.hip, bones.far_knee, bones.far_foot), leg, shade, far_tip)
    part((bones.hip, ribs), (0.105, 0.15, 0), body, body)
    part((bones.hip, bones.near_knee, bones.near_foot), leg, body, light)
    across = (ribs - bones.hip) / (abs(ribs - bones.hip) or 1) * 0.1j
    sketch.limb((waist - across, waist + across), (0.032, 0.032), look.scarf)
    collar = bones.chest + up * 0.06
    sketch.limb((collar - forward * 0.08, collar + forward * 0.07), (0.055, 0.05), look.scarf)
    part((bones.head,), (0, HEAD), body, body)
    sketch.dot(bones.head + up * 0.085 - forward * 0.045, 0.04, light)
    eye = bones.head + up * 0.005
    sketch.limb((eye + forward * 0.01, eye + forward * 0.125), (0.036, 0.048), theme.NIGHT)
    sketch.limb(
        (eye + forward * 0.07 + up * 0.006, eye + forward * 0.13), (0.012, 0.016), theme.WHITE
    )
    part((bones.chest - up * 0.03, bones.near_elbow, bones.near_hand), arm, body, light)
    return sketch
