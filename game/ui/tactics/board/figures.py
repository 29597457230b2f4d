"""Units as the fighter's jointed figures: each class has its stances and its gear."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.tactics import Team, Unit, shipped_roster
from game.ui.core.kit import Canvas, Color, Point, theme
from game.ui.fighter.render import poses
from game.ui.fighter.render.painter import EDGE, Look, Sketch, paint_body
from game.ui.fighter.render.poses import MOVES, STAND, Pose
from game.ui.fighter.render.skeleton import Skeleton, skeleton_of
from game.ui.tactics.style import TEAM_COLORS

HEIGHT = 1.42  # of a figure, in the fighter's units
BELOW = 0.5  # how far its sprite reaches under the feet, in the same units
BLENDS = 4  # between two stances; they are few, so that each is painted only once
WOUNDED = 0.4  # of full life
STEEL = (232, 238, 255)
GOLD = (255, 190, 70)
LIGHT = (255, 244, 150)

Limb = tuple[Sequence[complex], Sequence[float], Color]  # joints, and the radius at each


class Stance(NamedTuple):
    """A body's pose, and the tilt of its weapon."""

    pose: Pose
    tilt: float = 0  # of the weapon, in degrees above level

    def toward(self, other: "Stance", share: float) -> "Stance":
        share = round(BLENDS * min(1, max(0, share))) / BLENDS
        tilt = self.tilt + (other.tilt - self.tilt) * share
        return Stance(self.pose.toward(other.pose, share), tilt)

    def walking(self, steps: float) -> "Stance":
        """Return the stance with its legs running, and its hands still on the weapon."""
        legs = poses.running(round(steps * BLENDS) % (2 * BLENDS) / BLENDS * math.pi)
        hands = self.pose.near_hand + 0.1, self.pose.far_hand + 0.1
        return Stance(legs._replace(near_hand=hands[0], far_hand=hands[1]), self.tilt)

    def sunk(self, depth: float, lean: float = 0) -> "Stance":
        """Return the stance on bent knees: a little for a breath, and far for a wound."""
        pose = self.pose
        drop = depth * 1j
        pose = pose._replace(near_hand=pose.near_hand - drop, far_hand=pose.far_hand - drop)
        return Stance(pose._replace(hip=pose.hip - drop, lean=pose.lean + lean), self.tilt - lean)


class Drill(NamedTuple):
    """The stances in which one kind of weapon is held, aimed and used."""

    ready: Stance
    aim: Stance  # also held on overwatch
    strike: Stance


_UPRIGHT = STAND._replace(hip=0.7j, lean=2, near_hand=0.05 + 0.72j, far_hand=0.44 + 0.92j)
_POINTING = MOVES["jab"].strike
DRILLS = {
    "sword": Drill(
        Stance(STAND._replace(lean=18, near_hand=0.36 + 0.78j, far_hand=0.3 + 0.72j), 58),
        Stance(MOVES["shot"].wind_up._replace(near_hand=-0.2 + 1.42j), 140),
        Stance(MOVES["cross"].strike, -12),
    ),
    "shield": Drill(
        Stance(STAND._replace(far_hand=0.42 + 0.86j)),
        Stance(MOVES["parry"].strike, 12),
        Stance(MOVES["shot"].strike, -14),
    ),
    "bow": Drill(
        Stance(_UPRIGHT._replace(far_hand=0.56 + 0.9j), -12),
        Stance(_POINTING._replace(lean=-4, near_hand=-0.04 + 1.12j), 6),
        Stance(_POINTING._replace(lean=-10, near_hand=-0.46 + 1.2j), 12),
    ),
    "staff": Drill(
        Stance(_UPRIGHT, 88),
        Stance(_UPRIGHT._replace(lean=-12, near_hand=-0.45 + 1j, far_hand=0.36 + 1.3j), 75),
        Stance(MOVES["shot"].strike, 25),
    ),
    "crown": Drill(
        Stance(_UPRIGHT._replace(far_hand=0.2 + 0.74j)), Stance(STAND), Stance(_POINTING)
    ),
}


def wounded(unit: Unit) -> bool:
    return unit.health + unit.barrier <= WOUNDED * (unit.kind.health + unit.kind.barrier)


def gear_of(unit: Unit) -> str:
    """Choose gear by what the class does, so that a class of your own gets fitting gear too.

    A shipped class keeps its gear when it is edited, or a Mage with more range would pass for an
    Archer.
    """
    if unit.is_ward:
        return "crown"
    kind = next((k for k in shipped_roster().fighters if k.name == unit.kind.name), unit.kind)
    if kind.range == 1:
        return "shield" if kind.defence else "sword"
    return "bow" if kind.range > 3 else "staff"


def draw_figure(
    canvas: Canvas,
    unit: Unit,
    feet: Point,
    tall: float,
    stance: Stance | None = None,
    facing: int = 1,
    light: int = 0,
) -> None:
    """`light` is added to its colours: above 0 for a flash, and below 0 for shade."""
    gear = gear_of(unit)
    zoom = max(4, round(tall * canvas.scale / HEIGHT))
    look = unit.team, gear, stance or DRILLS[gear].ready, zoom

    def make() -> pygame.Surface:
        painted = canvas.cache.get(look, lambda: _paint(*look))
        sprite = pygame.transform.flip(painted, facing < 0, False)
        if light:
            blend = pygame.BLEND_RGB_ADD if light > 0 else pygame.BLEND_RGB_MULT
            sprite.fill([light % 256] * 3, special_flags=blend)
        return sprite

    sprite = canvas.cache.get((look, facing, light), make)
    x, y = canvas.pixel(feet)
    canvas.blit(sprite, (x - sprite.width // 2, y + round(BELOW * zoom) - sprite.height))


def _paint(team: Team, gear: str, stance: Stance, zoom: int) -> pygame.Surface:
    """Facing right, with the feet in the middle."""
    bones = skeleton_of(stance.pose, 0, 1)
    color = TEAM_COLORS[team]
    body = paint_body(bones, 1, Look(color, theme.mix(color, theme.WHITE, 0.7)), {}, zoom)
    behind, before = (_sketch(limbs, zoom) for limbs in _gear(gear, bones, stance, color))
    layers = [(sketch.finish(), sketch.corner * zoom) for sketch in (behind, body, before)]
    half = max(max(-corner.real, corner.real + layer.width) for layer, corner in layers)
    top = max(corner.imag for _, corner in layers)
    sprite = pygame.Surface((2 * half + 2, top + BELOW * zoom), pygame.SRCALPHA)
    sprite.fblits([(layer, (half + at.real, top - at.imag)) for layer, at in layers])
    return sprite


def _sketch(limbs: Sequence[Limb], zoom: int) -> Sketch:
    widest = max(max(radii) for _, radii, _ in limbs)
    sketch = Sketch([joint for joints, _, _ in limbs for joint in joints], widest + 3 * EDGE, zoom)
    for joints, radii, _ in limbs:
        sketch.limb(joints, radii, theme.NIGHT, 1.5 * EDGE)
    for limb in limbs:
        sketch.limb(*limb)
    return sketch


def _gear(
    gear: str, bones: Skeleton, stance: Stance, color: Color
) -> tuple[list[Limb], list[Limb]]:
    """Return what is behind the body, and what is before it.

    Both are oversized, to be told from afar.
    """
    cloth = theme.mix(color, theme.NIGHT, 0.3)
    pale = theme.mix(color, theme.WHITE, 0.7)
    upright = (bones.head - bones.chest) / abs(bones.head - bones.chest) / 1j
    hand = bones.near_hand if gear == "sword" else bones.far_hand
    way = cmath.rect(1, math.radians(stance.tilt - stance.pose.spin))

    def held(*places: complex) -> list[complex]:
        return [hand + place * way for place in places]

    def worn(*places: complex) -> list[complex]:
        return [bones.head + place * upright for place in places]

    cape: Limb = worn(-0.08 - 0.22j, -0.22 - 1j), (0.13, 0.3), cloth
    if gear == "sword":
        scarf = worn(-0.15j, -0.35 - 0.1j, -0.58 - 0.2j, -0.85 - 0.14j)
        blade: Limb = held(0.16, 0.85, 1.12), (0.075, 0.09, 0.01), STEEL
        hilt: Limb = held(0.14 + 0.19j, 0.14 - 0.19j), (0.045, 0.045), GOLD
        return [(scarf, (0.06, 0.07, 0.06, 0.01), pale)], [blade, hilt]
    if gear == "shield":
        plume = worn(0.04 + 0.2j, -0.14 + 0.27j, -0.36 + 0.06j), (0.07, 0.11, 0.03), pale
        return [plume], [
            (held(0.08j, -0.12j, -0.56j), (0.35, 0.32, 0.04), STEEL),
            (held(0.26j, -0.36j), (0.06, 0.05), cloth),
            (held(-0.19 + 0.06j, 0.19 + 0.06j), (0.055, 0.055), cloth),
        ]
    if gear == "bow":
        arc = held(*(cmath.rect(0.72, turn / 3.6) - 0.68 for turn in range(-4, 5)))
        drawn = stance == DRILLS[gear].aim
        string = arc[0], bones.near_hand if drawn else arc[0], arc[-1]
        arrow: list[Limb] = [((bones.near_hand, *held(0.2, 0.42)), (0.02, 0.04, 0.01), STEEL)]
        bow: Limb = arc, (0.03, 0.05, 0.06, 0.07, 0.075, 0.07, 0.06, 0.05, 0.03), GOLD
        hood = worn(-0.02 + 0.03j, -0.2 - 0.02j, -0.42 - 0.22j), (0.21, 0.14, 0.01), cloth
        return [hood, (string, (0.01,) * 3, STEEL)], [bow, *arrow] if drawn else [bow]
    if gear == "staff":
        return [cape], [
            (worn(0.24j, -0.04 + 0.5j, -0.2 + 0.76j), (0.16, 0.09, 0.01), color),
            (worn(-0.34 + 0.1j, 0.3 + 0.14j), (0.045, 0.045), pale),
            (held(-0.85, 0.7), (0.03, 0.04), pale),
            (held(0.8), (0.18,), LIGHT),
            (held(0.8), (0.1,), theme.WHITE),
        ]
    spikes = [(worn(x + 0.2j, 1.7 * x + 0.52j), (0.09, 0.02), GOLD) for x in (-0.13, 0, 0.13)]
    return [(*cape[:2], STEEL)], [*spikes]
