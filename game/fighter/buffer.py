"""Finds the presses in held input, and keeps each for a few ticks until it can be used."""

from msgspec import Struct, field

from game.fighter import feel
from game.fighter.inputs import NEUTRAL, Button, InputFrame

_PRESSED = [tuple(Button(bits)) for bits in range(1 << len(Button))]  # flag arithmetic is slow


class InputBuffer(Struct):
    frame: InputFrame = NEUTRAL
    presses: dict[Button, InputFrame] = field(default_factory=dict)  # with the stick as it was then
    ticks_left: dict[Button, int] = field(default_factory=dict)

    def read(self, frame: InputFrame) -> tuple[Button, ...]:
        """The buttons that went down on this tick."""
        pressed = _PRESSED[int(frame.buttons) & ~int(self.frame.buttons)]
        for button in pressed:
            self.presses[button] = frame
            self.ticks_left[button] = feel.INPUT_BUFFER
        self.frame = frame
        return pressed

    def holds(self, button: Button) -> bool:
        return button in _PRESSED[self.frame.buttons]

    def use(self, button: Button) -> InputFrame:
        del self.ticks_left[button]
        return self.presses.pop(button)

    def age(self) -> None:
        """Not called during hitstop, so that a press made in the freeze is never lost."""
        for button in tuple(self.presses):
            self.ticks_left[button] -= 1
            if self.ticks_left[button] < 0:
                self.use(button)

    def copy(self) -> "InputBuffer":
        return InputBuffer(self.frame, dict(self.presses), dict(self.ticks_left))
