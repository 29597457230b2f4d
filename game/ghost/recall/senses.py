"""What a player has to go on: their body now, their hands, and the opponent as of 200 ms ago."""

from collections import deque
from typing import Any, NamedTuple

import numpy as np

from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.view import LONG_AGO, FightView
from game.ghost.recording.columns import Columns, Ticks, before, ticks_since
from game.ghost.recording.recording import Recording

REACTION_TICKS = 12

Number = Any  # one tick's in a fight; an array of many ticks' when a recording is studied


class Situation(NamedTuple):
    now: FightView | Columns  # for `me` and the stage
    seen: FightView | Columns  # for the opponent and the shots
    x: Number  # the input that is being held
    y: Number
    buttons: Number
    held_for: Number  # ticks since that input changed
    since_press: Number  # ticks since a button went down


class Senses:
    """Follows a player tick by tick: `look` at the view, then `feel` the input that was made."""

    def __init__(self) -> None:
        self._views: deque[FightView] = deque(maxlen=REACTION_TICKS + 1)
        self.held = NEUTRAL
        self._held_for, self._since_press = 0, LONG_AGO

    @property
    def seen(self) -> FightView:
        """The view that has only now sunk in."""
        return self._views[0]

    def look(self, view: FightView) -> bool:
        """True if this view follows from the last, False at a new round or after a gap."""
        follows = bool(self._views) and view.round_tick == self._views[-1].round_tick + 1
        if not follows:
            self._views.clear()
            self.held = NEUTRAL
            self._held_for, self._since_press = 0, LONG_AGO
        self._views.append(view)
        return follows

    def feel(self, frame: InputFrame) -> None:
        pressed = int(frame.buttons) & ~int(self.held.buttons)
        self._since_press = 0 if pressed else min(self._since_press + 1, LONG_AGO)
        self._held_for = 0 if frame != self.held else min(self._held_for + 1, LONG_AGO)
        self.held = frame

    def situation(self) -> Situation:
        now, seen, held = self._views[-1], self.seen, self.held
        hands = held.x, held.y, int(held.buttons), self._held_for, self._since_press
        return Situation(now, seen, *hands)


def situations(stretch: Recording, ticks: Ticks) -> Situation:
    """What `Senses` would have made of these ticks of an unbroken stretch, all at once."""
    x, y, buttons = np.vstack(([0, 0, 0], stretch.inputs[:-1])).T
    changed = (x != before(x)) | (y != before(y)) | (buttons != before(buttons))
    changed[0] = True
    return Situation(
        Columns(stretch, ticks),
        Columns(stretch, np.maximum(ticks - REACTION_TICKS, 0)),
        x[ticks],
        y[ticks],
        buttons[ticks],
        ticks_since(changed, LONG_AGO)[ticks],
        ticks_since(buttons & ~before(buttons) != 0, LONG_AGO)[ticks],
    )
