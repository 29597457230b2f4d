"""A word over a fighter's head, when a rule has just paid off or cost it something."""

from dataclasses import dataclass

from pygame import FRect

from game.fighter.view import Event
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.theme import Color
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.cues import Cue
from game.ui.fighter.render.looks import CHARGE, STALE

WORDS: dict[str, tuple[str, Color]] = {
    "punish": ("PUNISHED", theme.RED),
    "parry": ("PARRY", theme.GREEN),
    "tech": ("TECH", theme.GREEN),
    "break free": ("FREE", theme.GREEN),
    "charge": ("CHARGED", CHARGE),
    "stale": ("STALE", STALE),
    "slip": ("NO GRIP", STALE),
    "stall warning": ("STALLING", theme.ORANGE),
    "stall": ("STALLING −{power:.0f}", theme.RED),
}
TICKS, SIZE = 45, 22


@dataclass
class _Callout:
    text: str
    color: Color
    ticks: int
    age: float = 0


class Callouts:
    def __init__(self) -> None:
        self._latest: dict[int, _Callout] = {}  # one a fighter, so that they never pile up

    def add(self, event: Event | Cue) -> None:
        if event.kind in WORDS:
            text, color = WORDS[event.kind]
            self.say(event.side, text.format(power=event.power), color)

    def say(self, side: int, text: str, color: Color, ticks: int = TICKS) -> None:
        """Words that stay longer are not pushed aside by brief ones."""
        if side not in self._latest or self._latest[side].ticks <= ticks:
            self._latest[side] = _Callout(text, color, ticks)

    def animate(self, dt: float) -> None:
        for callout in self._latest.values():
            callout.age += dt
        self._latest = {side: c for side, c in self._latest.items() if c.age < c.ticks}

    def draw(self, canvas: Canvas, camera: Camera, feet: list[complex], clearance: float) -> None:
        taken = FRect()
        for side, callout in self._latest.items():
            x, y = camera.to_screen(feet[side] + 1.6j)
            box = FRect(0, 0, canvas.measure(callout.text, SIZE, "black") + 18, SIZE + 6)
            box.midbottom = x, y - clearance + 12 * (1 - theme.ease(callout.age / 10))
            if box.top < camera.frame.top and feet[side].imag > 1:
                box.top = camera.to_screen(feet[side])[1] + 10
            box.clamp_ip(camera.frame)
            if box.colliderect(taken):
                box.top = taken.bottom + 2
            canvas.rect(box, theme.DEEP, radius=8)
            canvas.text(callout.text, box.center, SIZE, callout.color, "black", "center")
            canvas.cover(box)  # it is part of the picture, which panels may be laid over
            taken = box
