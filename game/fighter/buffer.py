"""Finds the presses in held input, and keeps each for a few ticks until it can be used."""

from game.fighter import feel
from game.fighter.inputs import NEUTRAL, Button, InputFrame

_PRESSED = [tuple(Button(bits)) for bits in range(1 << len(Button))]  # flag arithmetic is slow


class InputBuffer:
    def __init__(self) -> None:
        self.frame = NEUTRAL
        self.presses: dict[Button, InputFrame] = {}  # each with the stick as it was at the press
        self._ticks_left: dict[Button, int] = {}

    def read(self, frame: InputFrame) -> None:
        if frame.buttons != self.frame.buttons:
            for button in _PRESSED[int(frame.buttons) & ~int(self.frame.buttons)]:
                self.presses[button] = frame
                self._ticks_left[button] = feel.INPUT_BUFFER
        self.frame = frame

    def holds(self, button: Button) -> bool:
        return button in _PRESSED[self.frame.buttons]

    def use(self, button: Button) -> InputFrame:
        return self.presses.pop(button)

    def age(self) -> None:
        """Not called during hitstop, so that a press made in the freeze is never lost."""
        for button in tuple(self.presses):
            self._ticks_left[button] -= 1
            if self._ticks_left[button] < 0:
                del self.presses[button]
