"""What gives any stage its character: the props that it is built from, and the distance.

The distance is one opaque picture, since each further layer would cost half as much again, with
clouds over it. Both repeat from side to side, and slide as the camera moves. They are painted once,
as they would fill a screen whose floor is at `FLOOR`.
"""

import functools
import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.fighter import Stage
from game.ui.core.kit import WIDTH, Canvas, Color, sprites, theme
from game.ui.fighter.render.camera import Camera

FLOOR = 620
OVERHANG = 12  # of the picture is above the screen, for when the camera shakes
RISE = 190  # of a layer that kept pace with the stage, from the widest shot to the closest


class Sheet(Canvas):
    """What a part of the distance is painted on."""

    def __init__(self, surface: pygame.Surface, seed: str = "") -> None:
        super().__init__(surface)
        self.rng = random.Random(seed)

    def sky(self, *stops: tuple[float, Color], blend: int = 0) -> None:
        """Paint a gradient through colours that are placed by their y."""
        width, height = self.surface.size
        placed = [(y * self.scale / height, color) for y, color in sorted(stops)]
        self.blit(sprites.gradient(width, height, placed), (0, 0), blend=blend)

    def mist(self, color: Color, clear: float, thickest: float, share: float = 1) -> None:
        """Tint what is painted so far: not at all at the y `clear`, by `share` at `thickest`."""
        black = theme.BLACK
        white = theme.WHITE
        kept = theme.mix(white, black, share)
        added = theme.mix(black, color, share)
        self.sky((clear, white), (thickest, kept), blend=pygame.BLEND_RGB_MULT)
        self.sky((clear, black), (thickest, added), blend=pygame.BLEND_RGB_ADD)

    def stars(self, lowest: float) -> None:
        for _ in range(150):
            x, y = self.rng.uniform(3, WIDTH - 3), self.rng.uniform(0, lowest)
            brightest = 0.25 if y < 130 else 0.85  # dim behind the health bars
            ink = theme.fade(theme.TEXT, self.rng.uniform(0.1, brightest))
            self.circle((x, y), self.rng.choice((0.8, 0.8, 1, 1.6)), ink)

    def clouds(self, *banks: tuple[int, Color, Color]) -> None:
        """Paint clouds that are long, flat and lit from below.

        Each bank is a y, a colour and the colour of its rim.
        """
        for i, (y, shade, rim) in enumerate(banks):
            middle = (i * 0.618 + 0.15) % 1 * WIDTH
            for row in range(3):
                width = self.rng.uniform(250, 400) - 80 * row
                left = middle - width / 2 + self.rng.uniform(-60, 60)
                top = y - 11 * row
                for x in self.repeats(left):
                    if not row:
                        self.rect((x + 4, top + 3, width - 8, 15), rim, radius=8)
                    self.rect((x, top, width, 15), shade, radius=8)

    def repeats(self, x: float) -> tuple[float, float]:
        """Return where to paint a thing so that it comes out whole if it crosses the edge."""
        return x, x + (WIDTH if x < WIDTH / 2 else -WIDTH)


class Layer(NamedTuple):
    """One band of the distance, which scrolls at its own rate."""

    paints: tuple[Callable[[Sheet], None], ...]  # from the back forwards
    bottom: int
    parallax: float  # 0 stands still, and 1 keeps pace with the stage
    wind: float = 0  # layout units a tick


def draw_layers(
    canvas: Canvas, camera: Camera, area: FRect, layers: Sequence[Layer], clock: float
) -> None:
    """Draw the distance. The first layer is opaque, and below it there is only darkness."""
    frame = camera.frame
    size = (frame.bottom - area.top) / (FLOOR - OVERHANG)
    tile = round(WIDTH * size * canvas.scale)
    middle, floor = camera.to_screen(0)
    pan = middle - frame.centerx
    lift = floor - frame.bottom - RISE * size * camera.closeness
    lift = min(lift, OVERHANG * size)  # there is no more sky above that
    clip = canvas.surface.get_clip()
    for layer in layers:
        picture = picture_of(layer, tile, opaque=layer is layers[0])
        x = frame.centerx + pan * layer.parallax + (layer.wind * clock - WIDTH / 2) * size
        foot = frame.bottom + (layer.bottom - FLOOR) * size + lift * layer.parallax
        left, bottom = canvas.pixel((x, foot))
        for at in range(clip.left - (clip.left - left) % tile, clip.right, tile):
            canvas.blit(picture, (at, bottom - picture.height))
        if layer is layers[0]:
            canvas.rect((area.left, foot, area.width, area.bottom - foot), theme.DEEP)


@functools.lru_cache(maxsize=16)  # too large and slow to paint to share a cache with sprites
def picture_of(layer: Layer, tile: int, opaque: bool) -> pygame.Surface:
    size = tile, round(layer.bottom * tile / WIDTH)
    picture = sprites.opaque(size) if opaque else sprites.blank(*size, theme.DUSK)
    for paint in layer.paints:
        sheet = sprites.blank(*size, theme.DUSK)  # its own, as mist tints all that is on it
        paint(Sheet(sheet, seed=paint.__name__))
        picture.blit(sheet)
    Sheet(picture).mist(theme.BLACK, 190, 90, 0.5)  # behind the health bars
    if opaque:
        return picture
    top = picture.get_bounding_rect().top
    return sprites.packed(picture.subsurface(0, top, tile, picture.height - top).copy())


Draw = Callable[[Canvas, Camera, float], None]  # the last is the clock


class Props:
    """Flat shapes in world units, all at one depth behind the fighters."""

    WALL, CEILING = 0.42, 0.5  # their thickness

    def __init__(self, depth: float) -> None:
        self._depth = depth
        self._pieces: list[tuple[float, float, float, float, Draw]] = []  # with their edges

    def box(
        self, x: float, bottom: float, width: float, height: float, color: Color, lit: bool = False
    ) -> None:
        """Add a box. `x` is its middle. One that is `lit` dims as a lamp does."""
        edges = x - width / 2, bottom, x + width / 2, bottom + height

        def draw(canvas: Canvas, camera: Camera, clock: float) -> None:
            left, top = camera.to_screen(complex(edges[0], edges[3]))
            thinnest = 1 / canvas.scale  # or a rail would come and go as the camera moves
            wide = max(thinnest, width * camera.zoom)
            tall = max(thinnest, height * camera.zoom)
            canvas.rect((left, top, wide, tall), dimmed(color, camera, top) if lit else color)

        self._pieces.append((*edges, draw))

    def shape(self, points: Sequence[complex], color: Color) -> None:
        def draw(canvas: Canvas, camera: Camera, clock: float) -> None:
            canvas.shape([*map(camera.to_screen, points)], color)

        self._add(points, 0, draw)

    def symmetric(self, x: float, half: Sequence[complex], color: Color) -> None:
        """Add a shape from the outline of its right half, measured from `x`."""
        self.shape([x + p for p in half] + [x - p.conjugate() for p in reversed(half)], color)

    def wire(self, points: Sequence[complex], color: Color) -> None:
        def draw(canvas: Canvas, camera: Camera, clock: float) -> None:
            canvas.lines([*map(camera.to_screen, points)], color, width=0)

        self._add(points, 0, draw)

    def lamp(self, at: complex, radius: float, color: Color, pulse: float = 0.1) -> None:
        """Add a bulb in its halo. `pulse` is the share of its light that slowly comes and goes."""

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
        clip = canvas.surface.get_clip()
        scale = canvas.scale
        low = camera.to_world((clip.left / scale - 2, clip.bottom / scale + 2))
        high = camera.to_world((clip.right / scale + 2, clip.top / scale - 2))
        for left, bottom, right, top, draw in self._pieces:
            if right > low.real and left < high.real and top > low.imag and bottom < high.imag:
                draw(canvas, camera, clock)

    def _add(self, points: Sequence[complex], pad: float, draw: Draw) -> None:
        xs = [p.real for p in points]
        ys = [p.imag for p in points]
        edges = min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad
        self._pieces.append((*edges, draw))


def brightness(camera: Camera, y: float) -> float:
    """Return a light's brightness.

    Lights dim above the camera's frame, where they would cut through the health bars.
    """
    return min(1.0, max(0.2, 1 + (y - camera.frame.top) / 30))


def dimmed(color: Color, camera: Camera, y: float) -> Color:
    return theme.mix(theme.NIGHT, color, round(8 * brightness(camera, y)) / 8)


def spaced(left: float, right: float, gap: float) -> list[float]:
    """Return places about `gap` apart, with one at each end."""
    count = max(1, round((right - left) / gap))
    return [left + (right - left) * i / count for i in range(count + 1)]


class Backdrop(NamedTuple):
    """A stage's theme: its distant layers, its props and its colours."""

    layers: tuple[Layer, ...]  # from the sky forwards
    furnish: Callable[[Props, Stage], None]  # what stands along the back of the floor
    build: Callable[[Props, Stage], None]  # the walls and the ceiling
    motes: tuple[Color, complex, float]  # specks in the air: colour, drift in a tick, and radius
    floor: Color
    cable: Color  # platforms hang from the ceiling
    neon: Color  # marks every edge that a fighter can touch
