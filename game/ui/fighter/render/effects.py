"""Sparks, dust, rings and smears. They follow from events and change nothing."""

import cmath
import math
import random
from dataclasses import dataclass
from typing import Literal

import pygame

from game.fighter.events import Event
from game.fighter.moves import FighterMove
from game.fighter.view import FighterView
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.theme import Color
from game.ui.fighter.render.camera import Camera

SPARK = (255, 240, 200)
DUST = (170, 160, 220)
MOST_PARTICLES = 220


@dataclass(slots=True)
class Particle:
    shape: Literal["spark", "dust", "ring", "flash", "star", "smear"]
    at: complex
    size: float
    life: float  # ticks
    color: Color
    velocity: complex = 0  # units a tick; for a smear, the way that it points
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._random = random.Random(0)
        self._particles: list[Particle] = []

    def add(self, event: Event, color: Color) -> None:
        """`color` is that of the fighter whom the event is about."""
        at = complex(event.x, event.y)
        match event.kind:
            case "hit":
                weight = min(1.0, event.power / 12)
                self._burst(at, 0.55 + 0.7 * weight, SPARK)
                self._sparks(
                    at, 7 + round(14 * weight), SPARK, event.direction, 0.16 + 0.2 * weight
                )
            case "knockout":
                self._add(Particle("ring", at, 3.2, 16, theme.WHITE))
                self._sparks(at, 30, color, 0, 0.4)
            case "parry" | "clash":
                self._burst(at, 0.9, theme.GREEN)
                self._add(Particle("ring", at, 1.2, 16, theme.GREEN))
                self._sparks(at, 12, theme.GREEN, 0, 0.2)
            case "bounce":
                self._add(Particle("ring", at + 0.6j, 1.3, 13, theme.VIOLET))
                self._sparks(at + 0.6j, 12, theme.VIOLET, 0, 0.22)
            case "air jump" | "break free":
                self._add(Particle("ring", at + 0.3j, 0.6, 13, color))
            case "dash":
                self._dust(at, 6, -0.07 * event.direction)
            case "jump" | "wall jump" | "land":
                self._dust(at, 5, 0)

    def smear(self, fighter: FighterView, move: FighterMove, color: Color) -> None:
        """The arc of a strike, as far out as its hitbox reaches."""
        assert move.hitbox
        box, feet = move.hitbox, complex(fighter.x, fighter.y)
        color = theme.mix(color, theme.WHITE, 0.6)
        if box.x == 0:  # a shock along the ground
            for side in (-1, 1):
                self._add(
                    Particle("smear", feet + side * (box.width / 2 - 0.6), 0.6, 10, color, side)
                )
                self._dust(feet + side * 0.5, 7, 0.1 * side)
            return
        middle = feet + complex(box.x * fighter.facing, box.y)
        way = middle - (feet + 0.85j)
        size = 0.3 + 0.035 * move.damage
        tip = middle + way / abs(way or 1) * min(box.width, 1.1 * box.height + 0.3) / 2
        way /= abs(way or 1)
        self._add(Particle("smear", tip - way * size, size, 8, color, way))

    def animate(self, dt: float) -> None:
        for particle in self._particles:
            particle.age += dt
            if particle.shape in ("spark", "dust"):
                particle.at += particle.velocity * dt
                particle.velocity *= 0.88**dt
        self._particles = [p for p in self._particles if p.age < p.life]

    def draw(self, canvas: Canvas, camera: Camera, flashes: bool) -> None:
        for p in self._particles:
            at, size, left = camera.to_screen(p.at), p.size * camera.zoom, 1 - p.age / p.life
            match p.shape:
                case "spark":
                    tail = camera.to_screen(p.at - p.velocity * 2.2)
                    canvas.line(
                        at, tail, theme.mix(theme.RED, p.color, 0.3 + left), 1 + size * left
                    )
                case "dust":
                    canvas.circle(at, size * (1.5 - left), theme.fade(p.color, 0.4 * left))
                case "ring":
                    _ring(canvas, at, size * theme.ease(1.1 - left), p.color, left)
                case "flash" if flashes:
                    canvas.glow(at, size, p.color, 0.9 * left)
                case "star" if flashes:
                    canvas.shape([*map(camera.to_screen, _star(p, left))], theme.WHITE)
                case "smear":
                    canvas.shape([*map(camera.to_screen, _crescent(p, left))], p.color)

    def _add(self, particle: Particle) -> None:
        if len(self._particles) < MOST_PARTICLES:
            self._particles.append(particle)

    def _burst(self, at: complex, size: float, color: Color) -> None:
        self._add(Particle("flash", at, size, 12, color))
        self._add(Particle("star", at, 0.6 * size, 7, color, cmath.rect(1, self._random.random())))

    def _sparks(self, at: complex, count: int, color: Color, direction: int, speed: float) -> None:
        spread = 1.1 if direction else math.pi
        for _ in range(count):
            angle, strength = self._random.uniform(-spread, spread), self._random.uniform(0.3, 1)
            velocity = cmath.rect(speed * strength, angle) * (direction or 1)
            self._add(Particle("spark", at, 0.03, self._random.uniform(10, 22), color, velocity))

    def _dust(self, at: complex, count: int, drift: float) -> None:
        for _ in range(count):
            velocity = complex(
                drift + self._random.uniform(-0.06, 0.06), self._random.random() / 40
            )
            self._add(
                Particle("dust", at + 0.05j, 0.08, self._random.uniform(12, 22), DUST, velocity)
            )


def _ring(canvas: Canvas, at: theme.Point, radius: float, color: Color, left: float) -> None:
    # Its size changes on every frame, so a cached sprite would be wasted.
    width = max(1, round(6 * left * canvas.scale))
    faded = theme.mix(theme.DUSK, color, 0.2 + left)
    pygame.draw.circle(canvas.surface, faded, canvas.pixel(at), radius * canvas.scale, width)


def _star(p: Particle, left: float) -> list[complex]:
    reach = (p.size, 0.22 * p.size * left, 0.55 * p.size, 0.22 * p.size * left)
    return [p.at + p.velocity * cmath.rect(reach[i % 4], i * math.tau / 16) for i in range(16)]


def _crescent(p: Particle, left: float) -> list[complex]:
    angles = [i / 6 * 1.15 for i in range(-6, 7)]
    outer = [cmath.rect(p.size, angle) for angle in angles]
    inner = [
        o - 0.36 * p.size * left * (1 - (a / 1.15) ** 2) for o, a in zip(outer, angles, strict=True)
    ]
    return [p.at + p.velocity * point for point in outer + inner[::-1]]
