"""What gives a stage its character. It is fitted to any stage's size and platforms."""

from collections.abc import Callable
from typing import NamedTuple

from game.fighter.stage import Stage
from game.ui.core.kit.theme import Color
from game.ui.fighter.render.scenery.layers import Layer
from game.ui.fighter.render.scenery.props import Props

BACK, FRONT = 1.9, -1.5  # the depths of the floor's edges; the fighters are at 0
LEDGE = 0.75  # the floor runs on this far outside the walls
WALL, CEILING = 0.42, 0.5  # their thickness
FOUNDATION = 12  # deep enough to leave the screen in the widest shot


class Motes(NamedTuple):
    """Specks that drift through the air."""

    color: Color
    velocity: complex  # world units a tick
    radius: float


class Backdrop(NamedTuple):
    layers: tuple[Layer, ...]  # from the sky forwards
    furnish: Callable[[Props, Stage], None]  # what stands along the back of the floor
    build: Callable[[Props, Stage], None]  # the walls and the ceiling
    motes: Motes
    floor: Color
    cable: Color  # platforms hang from the ceiling
    neon: Color  # marks every edge that a fighter can touch
