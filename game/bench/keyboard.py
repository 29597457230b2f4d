"""Lets a script play the real game, by pressing the keys that a person would."""

from collections.abc import Callable

import pygame

from game.fighter import NEUTRAL, Button, FighterController, InputFrame
from game.input.devices import KEY_NAMES
from game.ui.core.loop import Loop
from game.ui.fighter.fight import FightScene

SCANCODES = {name: code for code, name in KEY_NAMES.items()}
BUTTON_KEYS = dict(zip(Button, ("space", "l", "j", "k", "u", "i"), strict=True))
ACROSS_KEYS, UPWARD_KEYS = {-1: "a", 1: "d"}, {-1: "s", 1: "w"}


class Keyboard:
    """Sends key events to the game's loop, and runs it without drawing."""

    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.ticks = 0
        self._down: set[str] = set()

    def hold(self, keys: set[str]) -> None:
        """Hold just these keys for a tick."""
        for kind, changed in (pygame.KEYUP, self._down - keys), (pygame.KEYDOWN, keys - self._down):
            for key in sorted(changed):
                self.loop.handle(pygame.Event(kind, scancode=SCANCODES[key], key=0))
        self._down = keys
        self.loop.tick()
        self.ticks += 1

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hold({key})
            self.hold(set())

    def type(self, text: str) -> None:
        self.loop.handle(pygame.Event(pygame.TEXTINPUT, text=text))
        self.wait(1)

    def wait(self, ticks: int) -> None:
        for _ in range(ticks):
            self.hold(set())

    def play(self, scene: FightScene, player: FighterController, until: Callable[[], bool]) -> None:
        """Play the left side of a fight as `player` would, and then let go of the keys."""
        while not until():
            fighting = scene.conductor.phase == "fight"
            self.hold(_keys(player.decide(scene.runner.match.views()[0]) if fighting else NEUTRAL))
        self.hold(set())


def _keys(frame: InputFrame) -> set[str]:
    stick = ACROSS_KEYS.get(frame.x), UPWARD_KEYS.get(frame.y)
    return {key for key in stick if key} | {BUTTON_KEYS[button] for button in frame.buttons}
