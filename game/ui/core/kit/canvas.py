"""Draws in layout units onto a surface of any resolution."""

import bisect
import contextlib
import functools
import itertools
import math
import re
from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from game.ui.core.kit import sprites, theme
from game.ui.core.kit.fonts import Weight, font_for
from game.ui.core.kit.theme import Color, Point

Area = FRect | tuple[float, float, float, float]

SPRITE_BUDGET = 64_000_000
LINE_SPACING = 1.3
GLOW_STEP = 1.1
NARROW = 12  # pixels


class Canvas:
    """A surface with methods that draw shapes and text on it in layout units."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.scale = surface.width / theme.WIDTH
        self.cache = sprites.SpriteCache(SPRITE_BUDGET)
        self.texts: list[tuple[str, FRect]] = []  # what this frame says, and where
        self.pixels_drawn = 0  # in this frame; lines are too thin to count
        self.coarse = False  # whether `world` is drawn at half size
        self.drew_world = False

    def scratch(self, area: Area) -> "Canvas":
        """Return a small canvas of that size, at the same scale and with the same sprites."""
        small = Canvas(sprites.opaque(self.pixels(area).size))
        small.scale = self.scale
        small.cache = self.cache
        return small

    def begin_frame(self) -> None:
        self.texts.clear()
        self.pixels_drawn = 0
        self.drew_world = False

    @contextlib.contextmanager
    def world(self, area: Area) -> Iterator["Canvas"]:
        """Yield the canvas for a moving picture that fills `area`.

        On a slow machine it has a quarter of the pixels, and is then enlarged, so draw words
        afterwards on this one.
        """
        self.drew_world = True
        with self.clipped(area):
            box = self.surface.get_clip()
            if not self.coarse or min(box.size) < 2:
                yield self
                return
            half = self._half
            half.begin_frame()
            half.surface.set_clip([number // 2 for number in box])
            yield half
            drawn = half.surface.subsurface(half.surface.get_clip())
            pygame.transform.scale(drawn, box.size, self.surface.subsurface(box))
            self.pixels_drawn += half.pixels_drawn + box.width * box.height

    @functools.cached_property
    def _half(self) -> "Canvas":
        size = self.surface.width // 2, self.surface.height // 2
        return Canvas(pygame.Surface(size, 0, self.surface))

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def pixels(self, area: Area) -> pygame.Rect:
        x, y, width, height = area
        s = self.scale
        left = round(x * s)
        top = round(y * s)
        return pygame.Rect(left, top, round((x + width) * s) - left, round((y + height) * s) - top)

    def blit(
        self,
        sprite: pygame.Surface,
        pixel: tuple[int, int],
        part: tuple[int, int, int, int] | None = None,
        blend: int = 0,
    ) -> None:
        _, _, width, height = self.surface.blit(sprite, pixel, part, blend)
        self.pixels_drawn += width * height

    @contextlib.contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(area).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def backdrop(self) -> None:
        """Draw the plain dusk behind menus."""
        stops = ((0, theme.NIGHT), (0.55, (22, 18, 46)), (1, (48, 28, 68)))
        sky = self.cache.get("dusk", lambda: sprites.gradient(*self.surface.size, stops))
        self.blit(sky, (0, 0))

    def dim(self, strength: float) -> None:
        """Push everything drawn so far into the background."""
        self.rect((0, 0, theme.WIDTH, theme.HEIGHT), theme.fade(theme.DEEP, strength))
        self.texts.clear()

    def cover(self, area: Area) -> None:
        """Note that something is about to be laid, on purpose, over what `area` says."""
        self.texts = [(text, box) for text, box in self.texts if not box.colliderect(area)]

    def rect(self, area: Area, color: Color, radius: float = 0, border: float = 0) -> None:
        """Draw a rectangle: filled, or with `border` only an outline.

        A fourth number in `color` is its opacity.
        """
        box = self.pixels(area)
        if box.width <= 0 or box.height <= 0:
            return
        r = min(round(radius * self.scale), box.width // 2, box.height // 2) if radius else 0
        edge = max(1, round(border * self.scale)) if border else 0
        if r or edge:
            self.blit(self._rounded(box.width, box.height, color, r, edge), box.topleft)
        else:
            self._fill(box.clip(self.surface.get_clip()), color)

    def circle(self, center: Point, radius: float, color: Color, border: float = 0) -> None:
        r = max(1, round(radius * self.scale))
        edge = max(1, round(border * self.scale)) if border else 0
        x, y = self.pixel(center)
        self.blit(self._disc(r, color, edge), (x - r, y - r))

    def line(self, start: Point, end: Point, color: Color, width: float = 1) -> None:
        """Draw an opaque line. To fade one, mix its colour with what is behind it."""
        s = self.scale
        a, b = (start[0] * s, start[1] * s), (end[0] * s, end[1] * s)
        pygame.draw.aaline(self.surface, color[:3], a, b, max(1, round(width * s)))

    def lines(self, points: Sequence[Point], color: Color, width: float = 1) -> None:
        for start, end in itertools.pairwise(points):
            self.line(start, end, color, width)

    def rails(self, points: Sequence[Point], color: Color, width: float) -> None:
        """Draw lines that all run level or upright, as rectangles, which is far quicker."""
        for (x0, y0), (x1, y1) in itertools.pairwise(points):
            corner = min(x0, x1) - width / 2, min(y0, y1) - width / 2
            self.rect((*corner, abs(x1 - x0) + width, abs(y1 - y0) + width), color)

    def polygon(self, points: Sequence[Point], color: Color) -> None:
        """Draw a polygon. It is cached by shape, so one that only moves is cheap."""
        left = min(x for x, _ in points)
        top = min(y for _, y in points)
        s = self.scale
        shape = tuple((round((x - left) * s, 1), round((y - top) * s, 1)) for x, y in points)
        sprite = self.cache.get(("polygon", shape, color), lambda: sprites.polygon(shape, color))
        self.blit(sprite, self.pixel((left, top)))

    def shape(self, points: Sequence[Point], color: Color, smooth: bool = True) -> None:
        """Draw an opaque polygon afresh, for one that is huge or never the same twice."""
        outline = [(x * self.scale, y * self.scale) for x, y in points]
        _, _, width, height = pygame.draw.polygon(self.surface, color, outline)
        self.pixels_drawn += width * height
        if smooth:
            pygame.draw.aalines(self.surface, color, True, outline)

    def glow(self, center: Point, radius: float, color: Color, strength: float = 0.5) -> None:
        # Few sizes and strengths: few sprites.
        r = round(GLOW_STEP ** round(math.log(max(8, radius * self.scale), GLOW_STEP)))
        light = theme.mix(theme.BLACK, color, round(strength * 12) / 12)
        sprite = self.cache.get(("glow", r, light), lambda: sprites.glow(r, light))
        x, y = self.pixel(center)
        self.blit(sprite, (x - r, y - r), blend=pygame.BLEND_RGB_ADD)

    def text(
        self,
        text: str,
        at: Point,
        size: int = theme.BODY,
        color: Color = theme.TEXT,
        weight: Weight = "regular",
        anchor: str = "midleft",
        width: float | None = None,
    ) -> FRect:
        """Draw one line, with its box's `anchor` at `at`. Past `width` it ends in an ellipsis."""
        size = max(size, theme.SMALL)
        if width is not None:
            text = _fitted(text, size, weight, self.scale, width)
        box = FRect(0, 0, self.measure(text, size, weight), size)
        setattr(box, anchor, at)
        if box.width:
            pixels = round(size * self.scale)
            key = ("text", text, pixels, weight, color)
            sprite = self.cache.get(key, lambda: _render(text, pixels, weight, color))
            x, y = self.pixel(box.midleft)
            self.blit(sprite, (x, y - sprite.height // 2))
            self.texts.append((text, box))
        return box

    def measure(self, text: str, size: int = theme.BODY, weight: Weight = "regular") -> float:
        return _measure(text, size, weight, self.scale)

    def paragraph(
        self,
        text: str,
        area: Area,
        size: int = theme.BODY,
        color: Color = theme.TEXT,
        weight: Weight = "regular",
        centered: bool = False,
    ) -> float:
        """Draw text wrapped into `area`, cut if it is too long, and return the y below it."""
        x, y, width, height = area
        step = size * LINE_SPACING
        lines = _wrapped(text, size, weight, self.scale, width, max(1, int(height / step)))
        for i, line in enumerate(lines):
            at = (x + width / 2 if centered else x, y + (i + 0.5) * step)
            self.text(line, at, size, color, weight, "center" if centered else "midleft")
        return y + len(lines) * step

    def count_lines(self, text: str, width: float, most: int, size: int = theme.BODY) -> int:
        """Return how many lines `paragraph` needs for this text."""
        return len(_wrapped(text, size, "regular", self.scale, width, most))

    def _disc(self, radius: int, color: Color, edge: int) -> pygame.Surface:
        key = ("disc", radius, color, edge)
        return self.cache.get(key, lambda: sprites.disc(radius, color, edge))

    def _rounded(self, width: int, height: int, color: Color, r: int, edge: int) -> pygame.Surface:
        return self.cache.get(
            ("rounded", width, height, color, r, edge),
            lambda: sprites.rounded(width, height, color, self._disc(max(r, 1), color, edge), edge),
        )

    def _fill(self, box: pygame.Rect, color: Color) -> None:
        self.pixels_drawn += box.width * box.height
        if box.width <= NARROW and len(color) == 3:
            self.surface.fill(color, box)
            return
        # For anything wider, blitting a strip over and over is up to ten times as quick.
        strip = sprites.strip(64 if box.width <= 64 else 512 * math.ceil(box.width / 512), color)
        for y in range(box.top, box.bottom, strip.height):
            self.surface.blit(strip, (box.left, y), (0, 0, box.width, box.bottom - y))


def around(whole: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    """Return what is left of a rectangle with a hole in it."""
    if not (hole := hole.clip(whole)):
        return [whole]
    bands = (
        pygame.Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    )
    return [band for band in bands if band]


def _render(text: str, pixels: int, weight: Weight, color: Color) -> pygame.Surface:
    font, shown = font_for(text, pixels, weight)
    sprite = font.render(shown, True, color[:3])
    return sprites.thin(sprite, color[3] / 255) if len(color) == 4 else sprite


@functools.lru_cache(maxsize=4096)
def _measure(text: str, size: int, weight: Weight, scale: float) -> float:
    font, shown = font_for(text, max(1, round(size * scale)), weight)
    return font.size(shown)[0] / scale


@functools.lru_cache(maxsize=1024)
def _fitted(text: str, size: int, weight: Weight, scale: float, width: float) -> str:
    if _measure(text, size, weight, scale) <= width:
        return text
    number = re.search(r"( \d{1,4})?$", text)  # all that tells "Long name 2" from "Long name 3"
    ending = "…" + (number[0].strip() if number else "")
    room = width - _measure(ending, size, weight, scale) - 2
    return text[: _longest_start(text, size, weight, scale, room)].rstrip() + ending


def _longest_start(text: str, size: int, weight: Weight, scale: float, width: float) -> int:
    ends = range(1, len(text) + 1)
    return bisect.bisect(ends, width, key=lambda end: _measure(text[:end], size, weight, scale))


@functools.lru_cache(maxsize=256)
def _wrapped(
    text: str, size: int, weight: Weight, scale: float, width: float, most: int
) -> tuple[str, ...]:
    lines: list[str] = []
    while len(lines) < most - 1 and _measure(text, size, weight, scale) > width:
        fits = max(1, _longest_start(text, size, weight, scale, width))
        breaks = text.rfind(" ", 0, fits + 1), *(text.rfind(each, 0, fits) + 1 for each in "/\\")
        cut = next((place for place in breaks if place > 0), fits)  # a path may have no spaces
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return (*lines, _fitted(text, size, weight, scale, width))
