"""Draws a stage from the sky forwards: distance, floor, props, walls, ceiling and platforms."""

import itertools
import math
import random

import pygame
from pygame import FRect

from game.fighter import Platform, Stage
from game.ui.core.kit import Canvas, theme
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.scenery.backdrop import Props, dimmed, draw_layers, spaced
from game.ui.fighter.render.scenery.city import CITY
from game.ui.fighter.render.scenery.machine import MACHINE
from game.ui.fighter.render.scenery.peaks import PEAKS

BACKDROPS = {"city": CITY, "peaks": PEAKS, "machine": MACHINE}
BACK, FRONT = 1.9, -1.5  # the depths of the floor's edges; the fighters are at 0
LEDGE = 0.75  # the floor runs on this far outside the walls
FOUNDATION = 12  # deep enough to leave the screen in the widest shot
NEON_WIDTH = 3
FLOOR_BANDS = 5
MOTES = 9  # at each depth
MOTE_DEPTHS = (4, 1)


class Scenery:
    """The picture of one stage, without its fighters."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._backdrop = backdrop = BACKDROPS[stage.backdrop]
        self._behind = Props(BACK)
        self._around = Props(0)
        self._below = Props(FRONT)
        backdrop.furnish(self._behind, stage)
        for platform in stage.platforms:
            self._build_platform(platform)
        backdrop.build(self._around, stage)
        self._build_foundation()
        rng = random.Random(0)
        self._motes = [complex(rng.random(), rng.random()) for _ in range(MOTES)]

    def draw(self, canvas: Canvas, camera: Camera, area: FRect, clock: float) -> None:
        """Draw the stage. `clock` is in ticks, and moves the clouds, the lamps and the motes."""
        edge = self._stage.right + LEDGE
        floor = camera.at_depth(BACK).box(-edge, 0, edge, 0)
        shown = area.copy()
        if floor.left < area.left and floor.right > area.right:  # it hides all that is lower
            shown.height = floor.top + 1 - area.top
        with canvas.clipped(shown):
            draw_layers(canvas, camera, area, self._backdrop.layers, clock)
        self._draw_floor(canvas, camera, area)
        self._below.draw(canvas, camera, clock)
        self._behind.draw(canvas, camera, clock)
        self._draw_motes(canvas, camera, area, clock)
        self._around.draw(canvas, camera, clock)
        self._draw_neon(canvas, camera)

    def _build_platform(self, platform: Platform) -> None:
        """Build a platform, bright inside a dark rim so that it stands out from mere scenery."""
        props = self._around
        neon = self._backdrop.neon
        x = platform.x
        y = platform.y
        half = platform.width / 2
        for end in (platform.left + 0.2, platform.right - 0.2):
            props.box(end, y, 0.022, self._stage.height - y, self._backdrop.cable)
        underside = (complex(half - 0.1, y - 0.2), complex(max(0.1, half - 0.4), y - 0.34))
        props.symmetric(x, underside, theme.mix(theme.DEEP, neon, 0.4))
        props.box(x, y - 0.21, platform.width + 0.06, 0.23, theme.DEEP)
        props.box(x, y - 0.18, platform.width, 0.18, neon, lit=True)
        props.box(x, y - 0.06, platform.width, 0.06, theme.mix(neon, theme.WHITE, 0.7), lit=True)

    def _build_foundation(self) -> None:
        """Build the foundation dark and plain, because the key hints lie over it."""
        floor = self._backdrop.floor
        edge = self._stage.right + LEDGE
        self._below.box(0, -FOUNDATION, 2 * edge, FOUNDATION, theme.DEEP)
        for x in spaced(-edge + 0.15, edge - 0.15, 3):
            self._below.box(x, -FOUNDATION, 0.3, FOUNDATION, theme.mix(theme.DEEP, floor, 0.3))
        self._below.box(0, -0.1, 2 * edge, 0.1, theme.mix(theme.DEEP, floor, 0.6))

    def _draw_floor(self, canvas: Canvas, camera: Camera, area: FRect) -> None:
        color = self._backdrop.floor
        edge = self._stage.right + LEDGE
        depths = [camera.at_depth(z) for z in spaced(BACK, FRONT, (FRONT - BACK) / FLOOR_BANDS)]
        for i, (far, near) in enumerate(itertools.pairwise(depths)):
            corners = ((far, -edge), (far, edge), (near, edge), (near, -edge))
            shade = theme.mix(color, theme.DEEP, 0.55 * i / FLOOR_BANDS)
            canvas.shape([at.to_screen(x) for at, x in corners], shade, smooth=False)
        seam = theme.mix(color, self._backdrop.neon, 0.1)
        for x in spaced(self._stage.left, self._stage.right, 1):  # they show the speed of a run
            start = depths[0].to_screen(x)
            if area.left < start[0] < area.right:
                ends = canvas.pixel(start), canvas.pixel(depths[-1].to_screen(x))
                pygame.draw.line(canvas.surface, seam, *ends, max(1, round(canvas.scale)))

    def _draw_neon(self, canvas: Canvas, camera: Camera) -> None:
        stage = self._stage
        neon = self._backdrop.neon
        width = max(NEON_WIDTH, 1 / canvas.scale)  # a whole pixel, in the smallest picture
        room = camera.box(stage.left, 0, stage.right, stage.height).inflate(2 * width, 2 * width)
        lit = max(room.top, camera.frame.top)
        for x in (room.left, room.right - width):
            canvas.rect((x, room.top, width, lit - room.top), theme.mix(theme.NIGHT, neon, 0.2))
            canvas.rect((x, lit, width, room.bottom - lit), neon)
        canvas.rect((room.left, room.top, room.width, width), dimmed(neon, camera, room.top))
        floor = theme.mix(self._backdrop.floor, neon, 0.45)
        canvas.rect((room.left, room.bottom - width, room.width, width - 1), floor)

    def _draw_motes(self, canvas: Canvas, camera: Camera, area: FRect, clock: float) -> None:
        """Draw the drifting specks, which leave the stage on one side to return on the other."""
        color, velocity, radius = self._backdrop.motes
        width, height = self._stage.width + 4, self._stage.height
        for depth in MOTE_DEPTHS:
            there = camera.at_depth(depth)
            for mote in self._motes:
                sway = 0.2 * math.sin(clock / 50 + 9 * mote.imag)
                drift = velocity * clock * (0.6 + mote.real) + sway
                x = (mote.real * width + drift.real + 3 * depth) % width / width
                y = (mote.imag * height + drift.imag + depth) % height / height
                at = there.to_screen(complex((x - 0.5) * width, y * height))
                if area.collidepoint(at):
                    opacity = min(0.7, 8 * min(x, 1 - x, y, 1 - y))
                    canvas.circle(at, radius * there.zoom, theme.fade(color, opacity))
