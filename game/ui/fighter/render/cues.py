"""Changes from one view to the next that are worth a sign, and each event's sound and word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pygame import FRect

from game.fighter import Event, FightView, feel
from game.ui.core import Sound
from game.ui.core.kit import Canvas, Color, theme
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.painter import CHARGE, STALE

NOTICEABLY_STALE = 0.4
STALL_WARNING = 0.6  # of the way to a penalty

MEDIUM_DAMAGE = 5
HEAVY_DAMAGE = 9
WIDEST_PAN = 0.8  # so that neither ear is left with nothing


class Cue(NamedTuple):
    """Like an event, but of no account to the rules."""

    kind: Literal["dash back", "ceiling", "stale", "stall warning"]
    side: int
    x: float
    y: float
    direction: int = 0
    power: float = 0


def cues_between(before: FightView, now: FightView) -> Iterator[Cue]:
    highest = now.stage.height - feel.HEIGHT - 0.01
    for side, was, fighter in ((0, before.me, now.me), (1, before.opponent, now.opponent)):
        if fighter.dash_ready and not was.dash_ready and fighter.health:
            yield Cue("dash back", side, fighter.x, fighter.y)
        if fighter.y > highest >= was.y:
            yield Cue("ceiling", side, fighter.x, now.stage.height)
        if fighter.stale > NOTICEABLY_STALE >= was.stale:
            yield Cue("stale", side, fighter.x, fighter.y)
        if fighter.stalling > STALL_WARNING >= was.stalling:
            yield Cue("stall warning", side, fighter.x, fighter.y)


def play_events(sound: Sound, events: Sequence[Event | Cue], camera: Camera | None = None) -> None:
    """Play each event's sound from the side on which a camera shows it, or else from the middle."""
    for event in events:
        place = 2 * camera.to_screen(event.x)[0] / theme.WIDTH - 1 if camera else 0
        sound.play(_sound_of(event), WIDEST_PAN * place)


def _sound_of(event: Event | Cue) -> str:
    heavy = event.power >= HEAVY_DAMAGE
    if event.kind == "hit":
        weight = "heavy" if heavy else "medium" if event.power >= MEDIUM_DAMAGE else "light"
        return f"{weight} hit"
    return "heavy swing" if event.kind == "swing" and heavy else event.kind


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
TICKS = 45
SIZE = 22
PARRY_SIZE = 40


@dataclass
class _Callout:
    text: str
    color: Color
    ticks: int
    size: int
    age: float = 0


class Callouts:
    """A word over a fighter's head, when a rule has just paid off or cost it something."""

    def __init__(self) -> None:
        self._latest: dict[int, _Callout] = {}  # one a fighter, so that they never pile up
        self.kept_clear: list[FRect] = []  # where something else has its words

    def add(self, event: Event | Cue) -> None:
        if event.kind in WORDS:
            text, color = WORDS[event.kind]
            size = PARRY_SIZE if event.kind == "parry" else SIZE
            self.say(event.side, text.format(power=event.power), color, size=size)

    def say(self, side: int, text: str, color: Color, ticks: int = TICKS, size: int = SIZE) -> None:
        """Show words over a fighter. Words that stay longer are not pushed aside by brief ones."""
        if side not in self._latest or self._latest[side].ticks <= ticks:
            self._latest[side] = _Callout(text, color, ticks, size)

    def hush(self, side: int) -> None:
        """Take down the words over this fighter."""
        self._latest.pop(side, None)

    def animate(self, dt: float) -> None:
        for callout in self._latest.values():
            callout.age += dt
        self._latest = {side: c for side, c in self._latest.items() if c.age < c.ticks}

    def draw(self, canvas: Canvas, camera: Camera, feet: list[complex], clearance: float) -> None:
        taken = list(self.kept_clear)
        for side, callout in self._latest.items():
            x, y = camera.to_screen(feet[side] + 1.6j)
            size = callout.size
            width = min(canvas.measure(callout.text, size, "black") + 18, camera.frame.width)
            box = FRect(0, 0, width, size + 6)
            box.midbottom = x, y - clearance + 12 * (1 - theme.ease(callout.age / 10))
            if box.top < camera.frame.top and feet[side].imag > 1:
                box.top = camera.to_screen(feet[side])[1] + 10
            box.clamp_ip(camera.frame)
            for other in sorted(taken, key=lambda each: each.top):
                if box.colliderect(other):
                    box.top = other.bottom + 2
            canvas.rect(box, theme.DEEP, radius=8)
            canvas.text(callout.text, box.center, size, callout.color, "black", "center", width - 8)
            canvas.cover(box)  # it is part of the picture, which panels may be laid over
            taken.append(box)
