"""Follows the fight, keeping both fighters and the floor inside a frame on the screen."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.fighter import Stage
from game.ui.core.kit import Point

CLOSEST = 4.0  # world units from the floor to the top of the frame, when fully zoomed in
SIDE_ROOM, HEADROOM = 2.4, 2.2  # wanted beside a fighter, and above its feet
LEAST_SIDE_ROOM, LEAST_HEADROOM = 0.7, 1.6  # held to even while the camera is catching up
PAST_THE_WALL = 1.1
FOCAL_LENGTH, HORIZON = 2.3, 0.42  # in heights of the frame; the horizon is above the floor


class Camera:
    def __init__(self, stage: Stage, frame: FRect) -> None:
        self.stage = stage
        self.frame = frame  # its bottom edge is the floor
        self.x = 0.0
        self.zoom = 0.0  # layout units to the world unit
        self.jolt: Point = 0, 0
        self._shake = self._clock = 0.0

    def follow(self, feet: Sequence[complex], dt: float) -> None:
        left, right = min(f.real for f in feet), max(f.real for f in feet)
        top = max(f.imag for f in feet)
        widest = self.stage.width + 2 * PAST_THE_WALL
        wanted = self._zoom_to_fit(min(widest, right - left + 2 * SIDE_ROOM), top + HEADROOM)
        if not self.zoom:
            self.zoom, self.x = wanted, (left + right) / 2
        self.zoom += (wanted - self.zoom) * dt * (0.12 if wanted < self.zoom else 0.025)
        needed = self._zoom_to_fit(right - left + 2 * LEAST_SIDE_ROOM, top + LEAST_HEADROOM)
        self.zoom = min(self.zoom, needed)

        half = self.frame.width / 2 / self.zoom
        play = max(0.0, widest / 2 - half)
        self.x += (min(play, max(-play, (left + right) / 2)) - self.x) * 0.1 * dt
        self.x = min(left - LEAST_SIDE_ROOM + half, max(right + LEAST_SIDE_ROOM - half, self.x))
        self._clock += dt
        self._shake *= 0.85**dt
        sway, bob = math.sin(self._clock * 2.1), math.cos(self._clock * 2.9) / 2
        self.jolt = self._shake * sway, self._shake * bob

    def show_whole_stage(self) -> None:
        stage = self.stage
        self.x = 0
        self.zoom = self._zoom_to_fit(stage.width + 3 * PAST_THE_WALL, stage.height + PAST_THE_WALL)

    def shake(self, strength: float) -> None:
        self._shake = max(self._shake, strength)

    def to_screen(self, point: complex) -> Point:
        dx, dy = self.jolt
        x = self.frame.centerx + (point.real - self.x) * self.zoom
        return x + dx, self.frame.bottom - point.imag * self.zoom + dy

    def to_world(self, point: Point) -> complex:
        x, y = self.to_screen(0)
        return complex(point[0] - x, y - point[1]) / self.zoom

    def at_depth(self, depth: float) -> "Camera":
        """The same shot, for things so many world units behind the fighters."""
        shrink = 1 / (1 + depth * self.zoom / (FOCAL_LENGTH * self.frame.height))
        there = Camera(self.stage, self.frame)
        there.x, there.zoom = self.x, self.zoom * shrink
        there.jolt = self.jolt[0], self.jolt[1] - HORIZON * self.frame.height * (1 - shrink)
        return there

    @property
    def closeness(self) -> float:
        """1 when fully zoomed in, falling towards 0."""
        return self.zoom * CLOSEST / self.frame.height

    def box(self, left: float, bottom: float, right: float, top: float) -> FRect:
        size = (right - left) * self.zoom, (top - bottom) * self.zoom
        return FRect(self.to_screen(complex(left, top)), size)

    def _zoom_to_fit(self, width: float, height: float) -> float:
        return min(self.frame.width / width, self.frame.height / max(height, CLOSEST))
