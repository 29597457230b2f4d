"""Smooth shapes as pixels. pygame's own have jagged edges, so these are drawn large and shrunk."""

import functools
from collections.abc import Callable, Hashable, Sequence

import numpy as np
import pygame

from game.ui.core.kit.theme import Color, Point

SUPERSAMPLE = 3


class SpriteCache:
    """Keeps the most recently used sprites, up to a size in bytes."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self.clear()

    def clear(self) -> None:
        self._sprites: dict[Hashable, pygame.Surface] = {}  # the least recently used first
        self._size = 0

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (sprite := self._sprites.pop(key, None)) is None:
            sprite = make()
            self._size += _cost(sprite)
            while self._size > self._budget and self._sprites:
                self._size -= _cost(self._sprites.pop(next(iter(self._sprites))))
        self._sprites[key] = sprite
        return sprite


def _cost(sprite: pygame.Surface) -> int:
    return 4 * sprite.width * sprite.height + 1000


def blank(width: int, height: int, color: Color) -> pygame.Surface:
    """Return a clear surface in the shape's own colour, or shrinking would darken its edge."""
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.fill((*color[:3], 0))
    return surface


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """Return a surface without alpha, whose rows are of an odd length.

    SDL copies aligned rows past the processor's cache, which doubles the cost of whatever is then
    drawn on top.
    """
    return pygame.Surface((size[0] | 1, size[1]), depth=32).subsurface((0, 0), size)


@functools.lru_cache(maxsize=128)
def strip(length: int, color: Color) -> pygame.Surface:
    size = length, 64 if length <= 64 else 24
    sprite = opaque(size) if len(color) == 3 else pygame.Surface(size, pygame.SRCALPHA)
    sprite.fill(color)
    return sprite


def packed(sprite: pygame.Surface) -> pygame.Surface:
    """Run-length encode a sprite.

    One that is mostly solid or clear then costs little more than a copy.
    """
    sprite.set_alpha(255, pygame.RLEACCEL)
    return sprite


def thin(sprite: pygame.Surface, opacity: float) -> pygame.Surface:
    """Fade its pixels for good. `set_alpha` would send every blit down SDL's slowest path."""
    sprite.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def disc(radius: int, color: Color, border: int) -> pygame.Surface:
    large = blank(2 * radius * SUPERSAMPLE, 2 * radius * SUPERSAMPLE, color)
    middle = radius * SUPERSAMPLE
    pygame.draw.circle(large, color, (middle, middle), middle, border * SUPERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def rounded(
    width: int, height: int, color: Color, corners: pygame.Surface, border: int
) -> pygame.Surface:
    """Return a rectangle whose corners are the four quarters of a disc."""
    sprite = blank(width, height, color)
    pygame.draw.rect(sprite, color, sprite.get_rect(), border)
    r = corners.width // 2
    for x, from_x in ((0, 0), (width - r, r)):
        for y, from_y in ((0, 0), (height - r, r)):
            sprite.fill((0, 0, 0, 0), (x, y, r, r))
            sprite.blit(corners, (x, y), (from_x, from_y, r, r), pygame.BLEND_RGBA_MAX)
    return packed(sprite) if border or len(color) == 3 else sprite


def polygon(points: Sequence[Point], color: Color) -> pygame.Surface:
    """Return a smooth polygon. `points` are in pixels from the sprite's top left."""
    width, height = (int(max(point[i] for point in points)) + 2 for i in (0, 1))
    large = blank(width * SUPERSAMPLE, height * SUPERSAMPLE, color)
    pygame.draw.polygon(large, color, [(x * SUPERSAMPLE, y * SUPERSAMPLE) for x, y in points])
    return pygame.transform.smoothscale(large, (width, height))


def glow(radius: int, color: Color) -> pygame.Surface:
    """Return light, to be added to what is behind it."""
    return pygame.transform.smoothscale(_small_glow(color), (2 * radius, 2 * radius))


@functools.lru_cache(maxsize=128)
def _small_glow(color: Color) -> pygame.Surface:
    across = np.linspace(-1, 1, 48)
    falloff = np.clip(1 - np.hypot(across[:, None], across), 0, 1) ** 2
    small = pygame.Surface((48, 48), depth=32)
    pygame.surfarray.blit_array(small, (falloff[..., None] * color[:3]).astype(np.uint8))
    return small


def gradient(width: int, height: int, stops: Sequence[tuple[float, Color]]) -> pygame.Surface:
    """Return a gradient from top to bottom, through colours placed from 0 to 1."""
    down = np.linspace(0, 1, height)
    places = [place for place, _ in stops]
    channels = [np.interp(down, places, [color[i] for _, color in stops]) for i in range(3)]
    column = pygame.Surface((1, height), depth=32)
    pygame.surfarray.blit_array(column, np.stack(channels, axis=-1)[None].round().astype(np.uint8))
    return pygame.transform.scale(column, (width, height), opaque((width, height)))
