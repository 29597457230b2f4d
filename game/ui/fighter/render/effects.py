"""Sparks, dust and rings. They follow from events and change nothing."""

import cmath
import math
import random
from dataclasses import dataclass, replace
from typing import Literal

import pygame

from game.fighter import DT, Event, FighterView, move_named
from game.ui.core.kit import Canvas, Color, theme
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.cues import Cue
from game.ui.fighter.render.painter import CHARGE, STALE, Look

SPARK = (255, 240, 200)
DUST = (170, 160, 220)
MOST_PARTICLES = 220
SMOKING_SPEED = 9  # a tumbling fighter this fast leaves a trail
FLAT = 0.16  # a ripple's height, for its width


@dataclass(slots=True)
class Particle:
    """One short-lived shape, such as a spark."""

    shape: Literal["spark", "dust", "ring", "ripple", "flash", "star"]
    at: complex
    size: float
    life: float  # ticks
    color: Color
    velocity: complex = 0  # units a tick; for a star, the way that it points
    age: float = 0


# What each kind of event leaves, placed from where it happens.
MARKS = {
    "knockout": Particle("ring", 0, 3.2, 16, theme.WHITE),
    "bounce": Particle("ring", 0.6j, 1.3, 13, theme.VIOLET),
    "ceiling": Particle("ripple", 0, 0.9, 14, SPARK),
    "punish": Particle("ring", 0, 1.3, 14, theme.RED),
    "stall": Particle("flash", 0.75j, 1.3, 16, theme.RED),
    **dict.fromkeys(("parry", "clash"), Particle("ring", 0, 1.2, 16, theme.GREEN)),
    **dict.fromkeys(("break free", "tech"), Particle("ring", 0.6j, 1.1, 13, theme.GREEN)),
}
SPARKS: dict[str, tuple[complex, int, Color, float]] = {  # place, count, colour and speed
    "bounce": (0.6j, 12, theme.VIOLET, 0.22),
    "ceiling": (0, 8, SPARK, 0.12),
    "charge": (0.9j, 10, CHARGE, 0.14),
    "slip": (0.3j, 6, STALE, 0.1),
    "stall": (0.75j, 10, theme.RED, 0.16),
    **dict.fromkeys(("parry", "clash"), (0, 12, theme.GREEN, 0.2)),
}


class Effects:
    """All the particles of a fight."""

    def __init__(self) -> None:
        self._random = random.Random(0)
        self._particles: list[Particle] = []

    def add(self, event: Event | Cue, look: Look, fighter: FighterView, foe: Look) -> None:
        """Add an event's particles.

        The look and the view are those of the fighter whom the event is about.
        """
        at = complex(event.x, event.y)
        if event.kind == "hit":  # a ring in the striker's colour says whose blow it was
            self._add(Particle("ring", at, 0.6 + 0.04 * event.power, 12, foe.body))
        self._add_particular(event, at, look, fighter)
        if mark := MARKS.get(event.kind):
            self._add(replace(mark, at=at + mark.at))
        if event.kind in SPARKS:
            place, count, color, speed = SPARKS[event.kind]
            self._sparks(at + place, count, color, speed)

    def _add_particular(
        self, event: Event | Cue, at: complex, look: Look, fighter: FighterView
    ) -> None:
        match event.kind:
            case "hit":
                weight = min(1.0, event.power / 12)
                self._burst(at, 0.55 + 0.7 * weight, SPARK)
                count = 7 + round(14 * weight)
                speed = 0.16 + 0.2 * weight
                self._sparks(at, count, SPARK, speed, event.direction)
            case "knockout":
                self._sparks(at, 30, look.body, 0.4)
            case "parry" | "clash":
                self._burst(at, 0.9, theme.GREEN)
                if event.kind == "parry":
                    self._add(Particle("ring", at, 2.6, 22, theme.WHITE))
            case "air jump":
                self._add(Particle("ripple", at + 0.1j, 0.7, 15, look.body))
            case "dash back":
                drift = complex(fighter.vx, fighter.vy) * DT  # to keep up with the fighter
                self._add(Particle("ring", at + 0.8j, 0.85, 11, look.scarf, drift))
            case "dash":
                self._dust(at, 6, -0.07 * event.direction)
            case "jump" | "wall jump" | "get up":
                self._dust(at, 5, 0)
            case "knockdown":
                for side in (-1, 1):
                    self._dust(at + 0.4 * side, 5, 0.06 * side, size=0.13)
            case "land":
                self._add(Particle("ripple", at, 0.3 + 0.04 * event.power, 12, DUST))
                self._dust(at, 3, -0.005 * event.power)
                self._dust(at, 3, 0.005 * event.power)

    def fireworks(self, feet: complex, look: Look) -> None:
        """Set off bursts in a winner's colours, around it."""
        for place, color in ((-1.1 + 1.1j, look.body), (1.1 + 1.1j, look.body), (1.6j, look.scarf)):
            self._add(Particle("ring", feet + place, 0.8, 24, color))
            self._sparks(feet + place, 18, color, 0.16)

    def follow(self, was: FighterView, fighter: FighterView, tumbling: bool) -> None:
        """Add what a fighter leaves behind it on an ordinary tick."""
        if fighter.frozen and was.frozen:
            return
        feet = complex(fighter.x, fighter.y)
        move = move_named(fighter.move)
        if tumbling and math.hypot(fighter.vx, fighter.vy) > SMOKING_SPEED:
            self._dust(feet + 0.7j, 1, 0, size=0.15)
        elif fighter.state == "slide":
            self._dust(feet + 0.28 * fighter.facing + 0.3j, 1, 0, size=0.05)
        elif fighter.grounded and abs(fighter.vx) > 2 and abs(fighter.vx) < abs(was.vx):
            self._dust(feet, 1, fighter.vx / 150)
        strikes = move and was.move_tick < move.startup == fighter.move_tick
        if strikes and move and move.hitbox and move.hitbox.x == 0:  # a shock along the ground
            self._add(Particle("ripple", feet, move.hitbox.width / 2, 14, SPARK))
            for side in (-1, 1):
                self._dust(feet + side * 0.5, 6, 0.1 * side)

    def animate(self, dt: float) -> None:
        for particle in self._particles:
            particle.age += dt
            if particle.shape in ("spark", "dust", "ring"):
                particle.at += particle.velocity * dt
                particle.velocity *= 0.88**dt
        self._particles = [p for p in self._particles if p.age < p.life]

    def draw_behind(self, canvas: Canvas, camera: Camera) -> None:
        """Draw what must not hide a fighter."""
        for p in self._particles:
            at = camera.to_screen(p.at)
            size = p.size * camera.zoom
            left = 1 - p.age / p.life
            if p.shape == "dust":
                canvas.circle(at, size * (1.5 - left), theme.fade(p.color, 0.4 * left))
            elif p.shape == "ripple":
                _ring(canvas, at, size * theme.ease(1.1 - left), p.color, 0.6 * left, FLAT)

    def draw(self, canvas: Canvas, camera: Camera, flashes: bool) -> None:
        for p in self._particles:
            at = camera.to_screen(p.at)
            size = p.size * camera.zoom
            left = 1 - p.age / p.life
            match p.shape:
                case "spark":
                    tail = camera.to_screen(p.at - p.velocity * 2.2)
                    ink = theme.mix(theme.RED, p.color, 0.3 + left)
                    canvas.line(at, tail, ink, 1 + size * left)
                case "ring":
                    _ring(canvas, at, size * theme.ease(1.1 - left), p.color, left)
                case "flash" if flashes:
                    canvas.glow(at, size, p.color, 0.9 * left)
                case "star" if flashes:
                    canvas.shape([*map(camera.to_screen, _star(p, left))], theme.WHITE)

    def _add(self, particle: Particle) -> None:
        if len(self._particles) < MOST_PARTICLES:
            self._particles.append(particle)

    def _burst(self, at: complex, size: float, color: Color) -> None:
        self._add(Particle("flash", at, size, 12, color))
        self._add(Particle("star", at, 0.6 * size, 7, color, cmath.rect(1, self._random.random())))

    def _sparks(self, at: complex, count: int, color: Color, speed: float, way: int = 0) -> None:
        spread = 1.1 if way else math.pi
        for _ in range(count):
            angle = self._random.uniform(-spread, spread)
            strength = self._random.uniform(0.3, 1)
            velocity = cmath.rect(speed * strength, angle) * (way or 1)
            self._add(Particle("spark", at, 0.03, self._random.uniform(10, 22), color, velocity))

    def _dust(self, at: complex, count: int, drift: float, size: float = 0.08) -> None:
        for _ in range(count):
            across = drift + self._random.uniform(-0.06, 0.06)
            up = self._random.random() / 40
            life = self._random.uniform(12, 22)
            self._add(Particle("dust", at + 0.05j, size, life, DUST, complex(across, up)))


def _ring(
    canvas: Canvas, at: theme.Point, radius: float, color: Color, left: float, height: float = 1
) -> None:
    # Its size changes on every frame, so a cached sprite would be wasted.
    width = max(1, round(6 * left * canvas.scale))
    faded = theme.mix(theme.DUSK, color, 0.2 + left)
    box = canvas.pixels((at[0] - radius, at[1] - radius * height, 2 * radius, 2 * radius * height))
    pygame.draw.ellipse(canvas.surface, faded, box, width)


def _star(p: Particle, left: float) -> list[complex]:
    reach = (p.size, 0.22 * p.size * left, 0.55 * p.size, 0.22 * p.size * left)
    return [p.at + p.velocity * cmath.rect(reach[i % 4], i * math.tau / 16) for i in range(16)]
