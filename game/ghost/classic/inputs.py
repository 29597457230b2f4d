"""An input as a ghost weighs it: a twelfth of a second, toward the opponent or away."""

from collections.abc import Sequence
from typing import NamedTuple

from game.fighter.inputs import Button, InputFrame


class Input(NamedTuple):
    toward: int  # 1 is toward the opponent and -1 is away, whichever side they are on
    y: int
    buttons: Button


def sampled(frames: Sequence[InputFrame], toward: int) -> Input:
    """Several ticks as one input. Every tick counts, so that not even the quickest tap is lost."""
    x = y = buttons = 0
    for frame in frames:
        x, y, buttons = frame.x or x, frame.y or y, buttons | int(frame.buttons)
    return Input(x * toward, y, Button(buttons))


def input_words(choice: Input) -> str:
    """Such as "Dash away" or "Up heavy"."""
    toward, y, buttons = choice
    pressed = " + ".join(str(button.name).lower() for button in Button if button in buttons)
    aim = {1: "up", 0: "", -1: "down"}[y]
    way = {1: "toward", 0: "", -1: "away"}[toward]
    if not pressed:
        pressed = "run" if way else "" if aim else "wait"
    return " ".join(filter(None, (aim, pressed, way))).capitalize()
