"""The one small record through which every player, human or not, reaches the rules."""

import enum

from msgspec import Struct


class Button(enum.IntFlag):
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
    """A stranger's answer as a clean frame, or a ValueError that says what is wrong with it."""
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
