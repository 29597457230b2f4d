"""A player: the game asks one for actions, and never asks a device for keys."""

from collections.abc import Callable

from game.input.controls import KEYBOARD, DeviceKind, belongs_to
from game.input.maps import Bindings
from game.input.state import DeviceState, Signal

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
