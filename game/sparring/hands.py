"""Turns what a bot means to press into what a person's hands would: never quite that."""

import functools
import random

from game.fighter.inputs import JUMP, NEUTRAL, Button, InputFrame

ROLL_CHANCE = 0.3  # a thumb that changes direction brushes a diagonal on its way
LINGER = 1.2, 1.15  # a button stays down after its press, for a log-normal number of ticks
LONGEST_LINGER = 60
_JUMP = int(JUMP)


class Hands:
    def __init__(self, rng: random.Random) -> None:
        self._random = rng
        self._x = self._y = self._meant = 0
        self._lingering = self._linger_ticks = 0
        self._passing = 0  # ticks until the stick gets to where it is going
        self._frame = NEUTRAL
        self._settled = True

    def intend(self, x: int, y: int, buttons: int) -> None:
        pressed, let_go = buttons & ~self._meant, self._meant & ~buttons & ~_JUMP
        if let_go:  # jump is let go on time, since its length is the jump's height
            self._lingering = let_go
            self._linger_ticks = min(round(self._random.lognormvariate(*LINGER)), LONGEST_LINGER)
        if pressed & self._lingering:
            self._linger_ticks = 1  # it has to come up before it can go down again
        self._passing = 0
        if x != self._x and not pressed and self._random.random() < ROLL_CHANCE:
            self._passing = self._random.randint(1, 2)
        self._x, self._y, self._meant = x, y, buttons
        self._settled = False

    def frame(self) -> InputFrame:
        if self._settled:
            return self._frame
        x, y, buttons = self._x, self._y, self._meant
        self._settled = not (self._passing or self._lingering)
        if self._passing:
            self._passing -= 1
            y = y or 1
        if self._lingering:
            self._linger_ticks -= 1
            if self._linger_ticks > 0:
                buttons |= self._lingering
            else:
                buttons &= ~(self._lingering & int(self._frame.buttons))
                self._lingering = 0
        self._frame = _frame(x, y, buttons)
        return self._frame


@functools.cache
def _frame(x: int, y: int, buttons: int) -> InputFrame:
    return InputFrame(x, y, Button(buttons))
