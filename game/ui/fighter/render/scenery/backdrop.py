"""What gives a stage its character, and the props that it is built from. It fits any stage."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.fighter.stage import Stage
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.theme import Color
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.scenery.layers import Layer

BACK, FRONT = 1.9, -1.5  # the depths of the floor's edges; the fighters are at 0
LEDGE = 0.75  # the floor runs on this far outside the walls
WALL, CEILING = 0.42, 0.5  # their thickness
FOUNDATION = 12  # deep enough to leave the screen in the widest shot


class _Piece(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    draw: Callable[[Canvas, Camera, float], None]


class Props:
    """Flat shapes in world units, all at one depth behind the fighters."""

    def __init__(self, depth: float) -> None:
        self._depth = depth
        self._pieces: list[_Piece] = []

    def box(self, x: float, bottom: float, width: float, height: float, color: Color) -> None:
        """`x` is its middle."""
        edges = x - width / 2, bottom, x + width / 2, bottom + height

        def draw(canvas: Canvas, camera: Camera, clock: float) -> None:
            left, top, wide, tall = camera.box(*edges)
            thinnest = 1 / canvas.scale  # or a rail would come and go as the camera moves
            canvas.rect((left, top, max(thinnest, wide), max(thinnest, tall)), color)

        self._pieces.append(_Piece(*edges, draw))

    def shape(self, points: Sequence[complex], color: Color) -> None:
        def draw(canvas: Canvas, camera: Camera, clock: float) -> None:
            canvas.shape([*map(camera.to_screen, points)], color)

        self._add(points, 0, draw)

    def symmetric(self, x: float, half: Sequence[complex], color: Color) -> None:
        """A shape from the outline of its right half, measured from `x`."""
        self.shape([x + p for p in half] + [x - p.conjugate() for p in reversed(half)], color)

    def wire(self, points: Sequence[complex], color: Color, width: float = 0) -> None:
        def draw(canvas: Canvas, camera: Camera, clock: float) -> None:
            canvas.lines([*map(camera.to_screen, points)], color, width * camera.zoom)

        self._add(points, width, draw)

    def lamp(self, at: complex, radius: float, color: Color, pulse: float = 0.1) -> None:
        """A bulb in its halo. `pulse` is the share of its light that slowly comes and goes."""

        def draw(canvas: Canvas, camera: Camera, clock: float) -> None:
            place = camera.to_screen(at)
            wave = (1 + math.sin(clock / 22 + 2.4 * at.real)) / 2
            lit = (1 - pulse * wave) * brightness(camera, place[1])
            canvas.glow(place, 6 * radius * camera.zoom, color, 0.42 * lit)
            bulb = theme.mix(theme.NIGHT, color, round(8 * lit) / 8)
            canvas.circle(place, radius * camera.zoom, bulb)

        self._add([at], 6 * radius, draw)

    def draw(self, canvas: Canvas, camera: Camera, clock: float) -> None:
        camera = camera.at_depth(self._depth)
        clip, scale = canvas.surface.get_clip(), canvas.scale
        low = camera.to_world((clip.left / scale - 2, clip.bottom / scale + 2))
        high = camera.to_world((clip.right / scale + 2, clip.top / scale - 2))
        for left, bottom, right, top, draw in self._pieces:
            if right > low.real and left < high.real and top > low.imag and bottom < high.imag:
                draw(canvas, camera, clock)

    def _add(
        self, points: Sequence[complex], pad: float, draw: Callable[[Canvas, Camera, float], None]
    ) -> None:
        xs, ys = [p.real for p in points], [p.imag for p in points]
        edges = min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad
        self._pieces.append(_Piece(*edges, draw))


def brightness(camera: Camera, y: float) -> float:
    """Lights dim above the camera's frame, where they would cut through the health bars."""
    return min(1.0, max(0.2, 1 + (y - camera.frame.top) / 30))


def spaced(left: float, right: float, gap: float) -> list[float]:
    """Places about `gap` apart, with one at each end."""
    count = max(1, round((right - left) / gap))
    return [left + (right - left) * i / count for i in range(count + 1)]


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
