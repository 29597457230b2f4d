"""The trail of each strike. Its shape names the move, and its front edge is the hitbox's."""

import math
from collections.abc import Callable
from functools import partial

from game.fighter import FighterMove, FighterView
from game.ui.fighter.render.animator import drawn_as

Outline = list[complex]
Smear = Callable[[float], list[Outline]]  # given the share of it that is left, from 1 to 0

LINGERS = 5  # ticks after the hitbox has gone


def outlines(fighter: FighterView, move: FighterMove) -> list[Outline]:
    """Return a strike's trail in the world, which is thick if charged and thin if stale.

    There is none before the strike, or long after it.
    """
    age = (fighter.move_tick - move.startup) / (move.active + LINGERS)
    landed = fighter.grounded and move.where == "air"
    if not (move.hitbox and 0 <= age < 1) or landed:
        return []
    smear = SMEARS[drawn_as(move)]
    feet = complex(fighter.x, fighter.y)
    weight = (1.5 if fighter.charged else 1) * (1 - 0.6 * fighter.stale)
    front = max(point.real for outline in smear(1) for point in outline)
    stretch = fighter.facing * (move.hitbox.x + move.hitbox.width / 2) / front
    return [
        [feet + complex(point.real * stretch, point.imag) for point in outline]
        for outline in smear(weight * (1 - age**2))
    ]


def _arc(middle: complex, radii: complex, start: int, end: int, left: float) -> list[Outline]:
    """Outline a crescent that is thickest near its end, where the limb is."""
    outer = []
    inner = []
    for i in range(17):
        angle = math.radians(end + (start - end) * (1 - i / 16) * (0.5 + 0.5 * min(1, left)))
        spoke = complex(radii.real * math.cos(angle), radii.imag * math.sin(angle))
        outer.append(middle + spoke)
        inner.append(middle + spoke * (1 - 0.3 * left * math.sin(math.pi * (i / 16) ** 2)))
    return [outer + inner[::-1]]


def _streak(tail: complex, tip: complex, width: float, left: float) -> list[Outline]:
    """Outline a comet."""
    along = (tip - tail) / abs(tip - tail)
    across = 0.5j * along * width * left
    side = ((0.25, 0.62), (0.7, 1), (1.3, 0.85))
    edges = [[tip - along * width * back + across * out * s for back, out in side] for s in (1, -1)]
    return [[tip, *edges[0], tip + (tail - tip) * (0.6 + 0.4 * left), *edges[1][::-1]]]


def _punch(tail: complex, tip: complex, width: float, left: float) -> list[Outline]:
    """Outline a comet behind a bow wave."""
    wave = _arc(tip + 0.1 - 1.4 * width, complex(1.4 * width, 1.2 * width), -100, 80, left)
    return _streak(tail, tip, width, left) + wave


def _quake(left: float) -> list[Outline]:
    """Outline shards thrown up on both sides."""
    shards = (0.55, 0.6), (0.85, 0.5), (1.15, 0.42), (1.38, 0.3)
    return [
        [side * (x - 0.16), complex(side * (x + 0.12), height * left), side * (x + 0.08)]
        for x, height in shards
        for side in (-1, 1)
    ]


SMEARS: dict[str, Smear] = {
    "jab": partial(_punch, 0.05 + 1.1j, 0.86 + 1.1j, 0.2),
    "cross": partial(_punch, -0.3 + 0.98j, 1 + 0.98j, 0.32),
    "roundhouse": partial(_arc, 0.1 + 0.8j, 1.05 + 0.85j, -70, 62),
    "sweep": partial(_arc, 0.15 + 0.2j, 0.95 + 0.2j, -170, 70),
    "smash": partial(_punch, -0.5 + 0.86j, 1.3 + 0.86j, 0.56),
    "uppercut": partial(_arc, 0.05 + 1.2j, 0.85 + 1.1j, -70, 88),
    "quake": _quake,
    "air kick": partial(_streak, -0.2 + 0.9j, 1 + 0.44j, 0.34),
    "spin kick": partial(_arc, 0.2 + 0.8j, 1 + 0.42j, -250, 70),
    "flip kick": partial(_arc, 0.05 + 1.15j, 0.9 + 0.98j, -50, 130),
    "dive": partial(_streak, -0.4 + 1.9j, 0.55 - 0.36j, 0.7),
    "shot": partial(_arc, 0.4 + 1j, 0.45 + 0.45j, -85, 85),
}
