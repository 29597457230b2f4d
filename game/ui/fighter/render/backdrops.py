"""What lies behind each stage: a sky with distant things in it, and a nearer silhouette."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.ui.core.kit import sprites, theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.theme import WIDTH, Color

SKY_HEIGHT, NEAR_HEIGHT = 640, 250  # both stand on the floor


class Backdrop(NamedTuple):
    top: Color
    horizon: Color
    neon: Color  # the edges of the floor, walls and platforms
    paint_far: Callable[[Canvas, random.Random], None]
    paint_near: Callable[[Canvas, random.Random], None]  # repeats from side to side

    def sky(self, pixels_wide: int) -> pygame.Surface:
        stops = ((0, self.top), (0.4, theme.mix(self.top, self.horizon, 0.22)), (1, self.horizon))
        sky = sprites.gradient(pixels_wide, round(pixels_wide * SKY_HEIGHT / WIDTH), stops)
        self.paint_far(Canvas(sky), random.Random(7))
        return sky

    def near(self, pixels_wide: int) -> pygame.Surface:
        layer = sprites.blank(pixels_wide, round(pixels_wide * NEAR_HEIGHT / WIDTH), theme.NIGHT)
        self.paint_near(Canvas(layer), random.Random(11))
        return sprites.packed(layer)


def _stars(canvas: Canvas, rng: random.Random) -> None:
    for _ in range(130):
        at = rng.uniform(0, WIDTH), rng.uniform(150, 450)  # below the health bars
        canvas.circle(
            at, rng.choice((1, 1, 1, 1.8)), theme.fade(theme.TEXT, rng.uniform(0.15, 0.8))
        )


def _skyline(canvas: Canvas, rng: random.Random, floor: int, tall: int, wall: Color) -> None:
    x = 0
    while x < WIDTH:
        width, height = min(rng.randint(46, 104), WIDTH - x), rng.randint(tall // 3, tall)
        canvas.rect((x, floor - height, width, height), wall)
        if rng.random() < 0.35:
            canvas.rect((x + width / 3, floor - height - 26, 3, 26), wall)
            canvas.rect((x + width / 5, floor - height - 8, width / 2, 8), wall)
        for window_x in range(x + 8, x + width - 10, 13):
            for window_y in range(floor - height + 12, floor - 8, 18):
                if rng.random() < 0.13:
                    lamp = theme.mix(
                        wall, rng.choice((theme.AMBER, theme.PINK)), rng.uniform(0.15, 0.4)
                    )
                    canvas.rect((window_x, window_y, 5, 8), lamp)
        x += width


def _city_far(canvas: Canvas, rng: random.Random) -> None:
    _stars(canvas, rng)
    behind = canvas.surface.copy()
    canvas.circle((640, 390), 150, (118, 52, 98))
    for i in range(7):  # the sun sinks through bands of haze
        band = canvas.pixels((480, 372 + 24 * i, 320, 2 + 1.6 * i))
        canvas.surface.blit(behind, band, band)
    canvas.glow((640, 410), 430, (150, 50, 90), 0.34)
    _skyline(canvas, rng, SKY_HEIGHT, 230, (54, 32, 80))


def _city_near(canvas: Canvas, rng: random.Random) -> None:
    _skyline(canvas, rng, NEAR_HEIGHT, 150, (29, 22, 54))


def _peaks_far(canvas: Canvas, rng: random.Random) -> None:
    _stars(canvas, rng)
    canvas.glow((860, 270), 330, (90, 110, 190), 0.6)
    canvas.circle((860, 270), 74, (178, 190, 232))
    for dx, dy, radius in ((-24, -18, 15), (22, 20, 20), (-14, 34, 8), (30, -32, 7)):
        canvas.circle((860 + dx, 270 + dy), radius, (160, 172, 220))
    for rock, peaks in (
        ((44, 54, 112), ((130, 300), (470, 370), (790, 250), (1130, 320))),
        ((31, 39, 88), ((-20, 190), (290, 210), (650, 170), (960, 220), (1270, 180))),
    ):
        for x, height in peaks:
            top, foot = SKY_HEIGHT - height, 1.15 * height
            canvas.shape(((x - foot, SKY_HEIGHT), (x, top), (x + foot, SKY_HEIGHT)), rock)
            cap = ((-62, 54), (0, 0), (62, 54), (30, 42), (14, 66), (-8, 40), (-30, 62))
            snow = theme.mix(rock, theme.TEXT, 0.2)
            canvas.shape([(x + dx, top + dy) for dx, dy in cap], snow)


def _peaks_near(canvas: Canvas, rng: random.Random) -> None:
    floor, pine, gate = NEAR_HEIGHT, (17, 22, 54), (44, 28, 66)
    for x in (*range(40, 470, 54), *range(830, WIDTH - 30, 54)):
        height = rng.uniform(80, 190)
        for tier in range(4):
            top, half = floor - height * (1 - tier / 4.6), 15 + 7 * tier
            low = top + height / 2.8
            canvas.shape(((x - half, low), (x, top), (x + half, low)), pine)
    for x in (548, 716):
        canvas.rect((x, 44, 16, floor), gate)
    canvas.rect((524, 78, 232, 13), gate)
    canvas.shape(((488, 20), (560, 32), (720, 32), (792, 20), (778, 50), (502, 50)), gate)


def _machine_far(canvas: Canvas, rng: random.Random) -> None:
    steel, core = (16, 40, 46), (60, 190, 130)
    for x in range(20, WIDTH, 124):
        canvas.rect((x, 0, 22, SKY_HEIGHT), theme.fade(steel, 0.6))
    for y in (150, 330):
        canvas.rect((0, y, WIDTH, 16), steel)
    canvas.circle((640, 350), 205, (11, 28, 34))
    for i in range(24):
        way = math.cos(i * math.tau / 24), math.sin(i * math.tau / 24)
        inner, outer = ((640 + r * way[0], 350 + r * way[1]) for r in (150, 192))
        canvas.line(inner, outer, theme.mix(steel, core, 0.2), 9)
    for radius, share in ((205, 0.25), (136, 0.4), (104, 0.25)):
        canvas.circle((640, 350), radius, theme.mix(steel, core, share), border=6)
    canvas.circle((640, 350), 72, theme.mix(steel, core, 0.3))
    canvas.glow((640, 350), 400, core, 0.25)


def _machine_near(canvas: Canvas, rng: random.Random) -> None:
    steel = (12, 28, 36)
    canvas.rect((0, NEAR_HEIGHT - 56, WIDTH, 14), steel)
    for x in range(16, WIDTH - 100, 160):
        height = rng.randint(90, 190)
        canvas.rect((x, NEAR_HEIGHT - height, 96, height + 40), steel, radius=26)
        canvas.rect((x + 40, NEAR_HEIGHT - height - 20, 16, 24), steel)
        for i in range(3):
            lamp = theme.mix(steel, rng.choice((theme.GREEN, theme.GREEN, theme.RED)), 0.45)
            canvas.circle((x + 28 + 20 * i, NEAR_HEIGHT - height + 34), 4, lamp)


BACKDROPS = {
    "city": Backdrop(theme.NIGHT, (84, 40, 96), theme.VIOLET, _city_far, _city_near),
    "peaks": Backdrop((8, 10, 30), (52, 62, 128), (255, 120, 140), _peaks_far, _peaks_near),
    "machine": Backdrop((7, 13, 22), (20, 54, 58), (96, 220, 160), _machine_far, _machine_near),
}
