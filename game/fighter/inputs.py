"""The one small record through which every player reaches the rules, and the presses in it."""

import enum
import functools

from msgspec import Struct, field

from game.fighter import feel


class Button(enum.IntFlag):
    """The six buttons, as flags that can be combined."""

    JUMP = enum.auto()
    DASH = enum.auto()
    LIGHT = enum.auto()
    HEAVY = enum.auto()
    SHOT = enum.auto()
    PARRY = enum.auto()


JUMP, DASH, LIGHT, HEAVY, SHOT, PARRY = Button
NO_BUTTONS = Button(0)
ALL_BUTTONS = ~NO_BUTTONS
ATTACKS = Button.LIGHT | Button.HEAVY | Button.SHOT


class InputFrame(Struct, frozen=True):
    """One tick of input. `buttons` is what is held; the rules find the presses."""

    x: int = 0  # -1, 0 or 1; right is positive
    y: int = 0  # up is positive
    buttons: Button = NO_BUTTONS


NEUTRAL = InputFrame()


def check_frame(frame: object) -> InputFrame:
    """Return an outside controller's answer as a clean frame, or raise ValueError saying why."""
    if not isinstance(frame, InputFrame):
        raise ValueError("decide must return an InputFrame")
    try:
        if frame.x not in (-1, 0, 1) or frame.y not in (-1, 0, 1):
            raise ValueError("x and y must be -1, 0 or 1")
        if frame.buttons not in range(ALL_BUTTONS + 1):
            raise ValueError("buttons must be made of Button flags")
        return InputFrame(int(frame.x), int(frame.y), Button(int(frame.buttons)))
    except TypeError as error:
        raise ValueError("x, y and buttons must be numbers") from error


_PRESSED = [tuple(Button(bits)) for bits in range(1 << len(Button))]  # flag arithmetic is slow


class InputBuffer(Struct):
    """A fighter's latest input, and the recent presses that wait for a chance to act."""

    frame: InputFrame = NEUTRAL
    presses: dict[Button, InputFrame] = field(default_factory=dict)  # with the stick as it was then
    ticks_left: dict[Button, int] = field(default_factory=dict)

    def read(self, frame: InputFrame) -> tuple[Button, ...]:
        """Take in this tick's input, and return the buttons that went down."""
        pressed = _PRESSED[int(frame.buttons) & ~int(self.frame.buttons)]
        for button in pressed:
            self.presses[button] = frame
            self.ticks_left[button] = feel.INPUT_BUFFER
        self.frame = frame
        return pressed

    def holds(self, button: Button) -> bool:
        return button in _PRESSED[self.frame.buttons]

    def waited(self, button: Button) -> int:
        """Return the ticks for which this press has been in the buffer."""
        return feel.INPUT_BUFFER - self.ticks_left[button]

    def use(self, button: Button) -> InputFrame:
        del self.ticks_left[button]
        return self.presses.pop(button)

    def age(self) -> None:
        """Drop the presses that have waited too long. Hitstop skips this, so it loses no press."""
        for button in tuple(self.presses):
            self.ticks_left[button] -= 1
            if self.ticks_left[button] < 0:
                self.use(button)

    def copy(self) -> "InputBuffer":
        return InputBuffer(self.frame, dict(self.presses), dict(self.ticks_left))


@functools.cache
def frame_of(x: int, y: int, buttons: int) -> InputFrame:
    return InputFrame(x, y, Button(buttons))
