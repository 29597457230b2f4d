"""Joins clips into one pair of hands, so that no press is clipped and the stick never flickers."""

import itertools
from collections.abc import Iterable

from game.fighter.inputs import Button, InputFrame, frame_of

LONGEST_HOLD = 120  # ticks
STEADY = 6  # ticks; the stick joins a hold that is under way only if this much is left of it
PERSIST = 60  # the most ticks for which it keeps to a hold that began in an earlier clip

_BUTTONS = tuple(map(int, Button))


class InputBlender:
    """Plays one tick of a clip at a time, and carries holds on from one clip into the next."""

    def __init__(self) -> None:
        self._stick = (0, 0)
        self._stick_for = 0
        self._stick_length = 0
        self._holds: dict[int, int] = {}  # button → ticks until it is let go

    def let_go(self) -> None:
        """Let the next clip move the stick at once."""
        self._stick_length = min(self._stick_length, STEADY // 2)

    def play(
        self, recorded: list[InputFrame], tick: int, side: int, insist: bool = False
    ) -> InputFrame:
        """Play what changed on a recorded tick, and hold it for as long as it was held then.

        To `insist` is to let go of a button for a tick, if it is still held when it is pressed.
        """
        now = recorded[tick]
        last = recorded[tick - 1] if tick else InputFrame()
        pressed = int(now.buttons) & ~int(last.buttons)
        self._holds = {button: left - 1 for button, left in self._holds.items() if left > 1}
        again = pressed & sum(self._holds) if insist else 0
        for button in _BUTTONS if pressed else ():
            if pressed & button:
                ahead = recorded[tick : tick + LONGEST_HOLD]
                self._holds[button] = _run(int(frame.buttons) & button for frame in ahead)

        self._stick_for += 1
        stick = (now.x * side, now.y)
        moved = (last.x, last.y) != (now.x, now.y)
        if stick != self._stick and (pressed or moved or self._stick_for >= self._stick_length):
            lasts = _run((f.x, f.y) == (now.x, now.y) for f in recorded[tick : tick + PERSIST])
            if pressed or moved or lasts >= STEADY:
                self._stick = stick
                self._stick_for = 0
                self._stick_length = lasts
        return frame_of(*self._stick, sum(self._holds) & ~again)


def _run(holds: Iterable[object]) -> int:
    return len(list(itertools.takewhile(bool, holds)))
