"""What a player has to go on: their body now, their hands, and the opponent as of 200 ms ago."""

from collections import deque
from typing import Any, NamedTuple

import numpy as np

from game.fighter.inputs import NEUTRAL, Button, InputFrame
from game.fighter.view import LONG_AGO, FightView
from game.ghost.footage import Footage
from game.ghost.tracks import Ticks, Tracks, before, ticks_since

REACTION_TICKS = 12
BUTTON_BITS = tuple(int(button) for button in Button)

Number = Any  # one tick's in a fight; an array of many ticks' when a recording is studied


class Situation(NamedTuple):
    now: FightView | Tracks  # only `me` is read from this
    seen: FightView | Tracks  # the opponent and the shots are read from this
    x: Number  # the input that is being held
    y: Number
    buttons: Number
    held_for: Number  # ticks since that input changed
    since_press: tuple[Number, ...]  # ticks, for each button


class Senses:
    """Follows a player tick by tick: `look` at the view, then `feel` the input that was made."""

    held: InputFrame
    ticks: int  # since the round began, or since the last gap
    _changed: int
    _pressed: list[int]

    def __init__(self) -> None:
        self._views: deque[FightView] = deque(maxlen=REACTION_TICKS + 1)
        self._forget()

    def look(self, view: FightView) -> bool:
        """True if this view follows from the last, False at a new round or after a gap."""
        follows = bool(self._views) and view.round_tick == self._views[-1].round_tick + 1
        if not follows:
            self._forget()
        self._views.append(view)
        return follows

    def feel(self, frame: InputFrame) -> None:
        if frame != self.held:
            self._changed = self.ticks
            presses = int(frame.buttons) & ~int(self.held.buttons)
            for i, bit in enumerate(BUTTON_BITS):
                if presses & bit:
                    self._pressed[i] = self.ticks
        self.held = frame
        self.ticks += 1

    def situation(self) -> Situation:
        held, last = self.held, self.ticks - 1
        held_for = min(last - self._changed, LONG_AGO)
        since = tuple(min(last - tick, LONG_AGO) for tick in self._pressed)
        now, seen = self._views[-1], self._views[0]
        return Situation(now, seen, held.x, held.y, int(held.buttons), held_for, since)

    def _forget(self) -> None:
        self._views.clear()
        self.held = NEUTRAL
        self.ticks = 0
        self._changed = -1
        self._pressed = [-LONG_AGO - 1] * len(BUTTON_BITS)


def situations(stretch: Footage, ticks: Ticks) -> Situation:
    """What `Senses` would have made of these ticks of an unbroken stretch, all at once."""
    x, y, buttons = (
        np.concatenate(([0], stretch.column(f"input.{name}")[:-1]))
        for name in ("x", "y", "buttons")
    )
    changed = (x != before(x)) | (y != before(y)) | (buttons != before(buttons))
    changed[0] = True
    presses = buttons & ~before(buttons)
    return Situation(
        Tracks(stretch, ticks),
        Tracks(stretch, np.maximum(ticks - REACTION_TICKS, 0)),
        x[ticks],
        y[ticks],
        buttons[ticks],
        ticks_since(changed, LONG_AGO)[ticks],
        tuple(ticks_since(presses & bit != 0, LONG_AGO)[ticks] for bit in BUTTON_BITS),
    )
