"""A player: the game asks one for actions, and never asks a device for keys."""

from collections.abc import Callable
from dataclasses import dataclass

from game.fighter.inputs import NO_BUTTONS, Button, InputFrame
from game.fighter.view import FightView
from game.input.controls import KEYBOARD, DeviceKind, belongs_to
from game.input.maps import Bindings

Signal = tuple[int, str]  # a device and one of its controls


@dataclass
class Pointer:
    """The mouse, in layout units."""

    position: tuple[float, float] = (-1, -1)
    moved: bool = False
    clicked: bool = False
    right_clicked: bool = False
    held: bool = False
    wheel: int = 0


class DeviceState:
    def __init__(self) -> None:
        self.tick = 0
        self.down: dict[Signal, int] = {}  # each with the tick on which it went down
        self.tapped: list[Signal] = []  # went down since the last tick, even if up again by now
        self.typed = ""
        self.composing = ""  # text that an input method is still working on
        self.idle_ticks = 0  # since anybody touched anything
        self.pointer = Pointer()

    def press(self, signal: Signal) -> None:
        if signal not in self.down:
            self.down[signal] = self.tick
            self.tapped.append(signal)

    def release(self, signal: Signal) -> None:
        self.down.pop(signal, None)

    def release_all(self, device: int | None = None) -> None:
        self.down = {s: t for s, t in self.down.items() if device not in (None, s[0])}
        self.tapped = [s for s in self.tapped if device not in (None, s[0])]
        if device is None:
            self.pointer.held, self.composing = False, ""

    def swallow(self) -> None:
        """Forget this tick's presses, so that the one that closed a menu is not also a jump."""
        for signal in self.tapped:
            self.release(signal)
        self._clear()

    def take_typed(self) -> str:
        """Each letter is given out once."""
        typed, self.typed = self.typed, ""
        self.idle_ticks = 0 if typed else self.idle_ticks
        return typed

    def end_tick(self) -> None:
        self.tick += 1
        self.idle_ticks += 1
        self._clear()

    def _clear(self) -> None:
        if self.tapped or self.typed or self.pointer.moved or self.pointer.clicked:
            self.idle_ticks = 0
        self.tapped, self.typed = [], ""
        self.pointer = Pointer(self.pointer.position, held=self.pointer.held)


REPEAT_DELAY, REPEAT_EVERY = 20, 5


class Player:
    def __init__(self, state: DeviceState, bindings: Bindings, owns: Callable[[int], bool]) -> None:
        self.bindings = bindings
        self.device_kind: DeviceKind = "key"  # the one in use, for hints
        self._state = state
        self._owns = owns

    def owns(self, device: int) -> bool:
        return device == KEYBOARD or self._owns(device)

    def pressed(self, action: str) -> bool:
        """It went down since the last tick."""
        tapped = self._state.tapped  # nearly always empty
        return bool(tapped) and any(self._drives(signal, action) for signal in tapped)

    def held(self, action: str) -> bool:
        """A tap shorter than a tick counts as held for one."""
        return self._since(action) is not None

    def repeated(self, action: str) -> bool:
        """Pressed, or held long enough to repeat, as in a menu."""
        since = self._since(action)
        if since is None:
            return False
        waited = self._state.tick - since - REPEAT_DELAY
        return self.pressed(action) or (waited >= 0 and waited % REPEAT_EVERY == 0)

    def axis(self, negative: str, positive: str) -> int:
        """With both held the later wins, so that rolling from one key to the other never stalls."""
        back, forth = self._since(negative), self._since(positive)
        if back == forth:
            return 0
        return 1 if back is None or (forth is not None and forth > back) else -1

    def step(self, negative: str, positive: str) -> int:
        """-1, 0 or 1, repeating while held."""
        return self.repeated(positive) - self.repeated(negative)

    def control_for(self, action: str) -> str | None:
        """The action's first control on the device in use."""
        return next((c for c in self.bindings[action] if belongs_to(c, self.device_kind)), None)

    def _since(self, action: str) -> int | None:
        if self.pressed(action):
            return self._state.tick
        ticks = [tick for signal, tick in self._state.down.items() if self._drives(signal, action)]
        return max(ticks, default=None)

    def _drives(self, signal: Signal, action: str) -> bool:
        device, control = signal
        return (control == action or control in self.bindings[action]) and self.owns(device)


BUTTON_ACTIONS = {button: f"fighter.{str(button.name).lower()}" for button in Button}


class Human:
    def __init__(self, player: Player) -> None:
        self.player = player
        self._held = self._owed = NO_BUTTONS

    def decide(self, view: FightView) -> InputFrame:
        held, self._owed = self._owed, NO_BUTTONS
        for button, action in BUTTON_ACTIONS.items():
            if self.player.pressed(action) and button in self._held:
                self._owed |= button  # up and down again within a tick: show the release first
            elif self.player.held(action):
                held |= button
        self._held = held
        x = self.player.axis("fighter.left", "fighter.right")
        y = self.player.axis("fighter.down", "fighter.up")
        return InputFrame(x, y, held)
