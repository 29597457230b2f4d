"""Follows the fight, keeping both fighters inside a frame on the screen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.fighter import Stage
from game.ui.core.kit import Point

CLOSEST = 4.0  # world units from the floor to the top of the frame, when fully zoomed in
LEAST_SIDE_ROOM, LEAST_HEADROOM = 0.7, 1.6  # held to even while the camera is catching up
FOOTROOM = 0.5  # below the lower fighter, in a shot that leaves the floor
PAST_THE_WALL = 1.1
FOCAL_LENGTH = 2.3  # in heights of the frame
HORIZON = 0.42  # in heights of the frame, above the floor


class Shot(NamedTuple):
    """How tightly the camera frames the fighters. Lengths are in world units."""

    side_room: float  # beside a fighter
    headroom: float  # above its feet
    least_height: float  # of what the frame holds
    push: float  # the share of the way in that it zooms in a tick
    leaves_floor: bool


USUAL = Shot(2.4, 2.2, CLOSEST, 0.025, leaves_floor=False)
COMBO = Shot(1.7, 1.9, 3.7, 0.12, leaves_floor=True)
CLOSE_UP = Shot(1.3, 2.4, 3.1, 0.3, leaves_floor=True)
WINNER = Shot(1.7, 2.7, 3.1, 0.07, leaves_floor=True)


class Camera:
    """Maps the world to the screen, with a place, a zoom and a shake."""

    def __init__(self, stage: Stage, frame: FRect) -> None:
        self.stage = stage
        self.frame = frame  # its bottom edge is the floor, unless the camera has risen
        self.x = 0.0
        self.y = 0.0  # the height that is at the frame's bottom edge
        self.zoom = 0.0  # layout units to the world unit
        self.jolt: Point = 0, 0
        self._shake = self._clock = 0.0

    def follow(self, feet: Sequence[complex], dt: float, shot: Shot = USUAL) -> None:
        left, right = min(f.real for f in feet), max(f.real for f in feet)
        low = min(f.imag for f in feet)
        top = max(f.imag for f in feet)
        base = max(0.0, low - FOOTROOM) if shot.leaves_floor else 0.0
        widest = self.stage.width + 2 * PAST_THE_WALL
        width = min(widest, right - left + 2 * shot.side_room)
        wanted = self._zoom_to_fit(width, max(shot.least_height, top - base + shot.headroom))
        if not self.zoom:
            self.zoom = wanted
            self.x = (left + right) / 2
            self.y = base
        self.y += (base - self.y) * dt * (0.3 if shot.leaves_floor else 0.06)
        self.y = min(self.y, max(0.0, low))
        self.zoom += (wanted - self.zoom) * dt * (0.12 if wanted < self.zoom else shot.push)
        least_width = right - left + 2 * LEAST_SIDE_ROOM
        self.zoom = min(self.zoom, self._zoom_to_fit(least_width, top - self.y + LEAST_HEADROOM))

        half = self.frame.width / 2 / self.zoom
        play = max(0.0, widest / 2 - half)
        self.x += (min(play, max(-play, (left + right) / 2)) - self.x) * max(0.1, shot.push) * dt
        self.x = min(left - LEAST_SIDE_ROOM + half, max(right + LEAST_SIDE_ROOM - half, self.x))
        self._clock += dt
        self._shake *= 0.85**dt
        sway = math.sin(self._clock * 2.1)
        bob = math.cos(self._clock * 2.9) / 2
        self.jolt = self._shake * sway, self._shake * bob

    def show_whole_stage(self) -> None:
        stage = self.stage
        self.x = 0
        self.y = 0
        height = max(CLOSEST, stage.height + PAST_THE_WALL)
        self.zoom = self._zoom_to_fit(stage.width + 3 * PAST_THE_WALL, height)

    def place(self, point: complex, at: Point, zoom: float) -> None:
        """Cut to a still shot that has this point of the world at that place on the screen."""
        self.zoom = zoom
        self.jolt = 0, 0
        self.x = point.real - (at[0] - self.frame.centerx) / zoom
        self.y = point.imag - (self.frame.bottom - at[1]) / zoom

    def shake(self, strength: float) -> None:
        self._shake = max(self._shake, strength)

    def to_screen(self, point: complex) -> Point:
        dx, dy = self.jolt
        x = self.frame.centerx + (point.real - self.x) * self.zoom
        return x + dx, self.frame.bottom - (point.imag - self.y) * self.zoom + dy

    def to_world(self, point: Point) -> complex:
        x, y = self.to_screen(0)
        return complex(point[0] - x, y - point[1]) / self.zoom

    def at_depth(self, depth: float) -> "Camera":
        """Return the same shot, for things so many world units behind the fighters."""
        shrink = 1 / (1 + depth * self.zoom / (FOCAL_LENGTH * self.frame.height))
        there = Camera(self.stage, self.frame)
        there.x = self.x
        there.y = self.y
        there.zoom = self.zoom * shrink
        there.jolt = self.jolt[0], self.jolt[1] - HORIZON * self.frame.height * (1 - shrink)
        return there

    @property
    def closeness(self) -> float:
        """1 when the usual shot is fully zoomed in, falling towards 0."""
        return min(1.0, self.zoom * CLOSEST / self.frame.height)

    def box(self, left: float, bottom: float, right: float, top: float) -> FRect:
        size = (right - left) * self.zoom, (top - bottom) * self.zoom
        return FRect(self.to_screen(complex(left, top)), size)

    def _zoom_to_fit(self, width: float, height: float) -> float:
        return min(self.frame.width / width, self.frame.height / height)
