"""What a player has to go on: their body now, their hands, and the opponent as of 200 ms ago.

The same code reads one tick of a fight and many ticks of a recording, so each value is either a
number or an array of them. That is why it says `&` and `np.where`, and not `and` and `if`.
"""

from collections import deque
from typing import NamedTuple

import numpy as np

from game.fighter import INPUT_BUFFER, FighterView, ShotView, move_named, shipped_moves
from game.fighter.feel import DT
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.sight import REACTION_TICKS
from game.fighter.view import LONG_AGO, FightView
from game.ghost.recording.columns import (
    BodyColumns,
    Columns,
    Flag,
    Number,
    Ticks,
    and_not,
    before,
    ticks_since,
)
from game.ghost.recording.recording import Recording

LEAD_SECONDS = REACTION_TICKS * DT  # people guess where a runner has got to since they saw them
JUST_NOW = 2  # ticks
CANCEL_TICKS = 12  # after its hit, in which a frozen fighter may cut a move short
_LAGS = 0, JUST_NOW, REACTION_TICKS, REACTION_TICKS + JUST_NOW

Body = FighterView | BodyColumns
Scene = FightView | Columns


class Hands(NamedTuple):
    """The input that is being held, and how long ago it changed."""

    x: Number
    y: Number
    buttons: int | Ticks
    held_for: Number  # ticks since any of it changed
    since_press: Number  # ticks since a button went down


class Percept:
    """Everything that a player knows at one tick, or at each of many."""

    def __init__(self, scenes: list[Scene], hands: Hands) -> None:
        now, just_now, seen, seen_before = scenes
        self.stage = now.stage
        self.hands = hands
        self.me: Body = now.me
        self.me_just_now: Body = just_now.me
        self.me_earlier: Body = seen.me
        self.foe: Body = seen.opponent
        self.foe_just_before: Body = seen_before.opponent
        self.shots = seen.shots
        # Where the opponent should be by now:
        offset = self.foe.x + self.foe.vx * LEAD_SECONDS - self.me.x
        self.gap: Number = size(offset)
        self.toward: Number = sign(offset, otherwise=self.me.facing)
        self.rise: Number = self.foe.y + self.foe.vy * LEAD_SECONDS / 2 - self.me.y


class Senses:
    """Follows a fighter through a fight, tick by tick."""

    def __init__(self) -> None:
        self._views: deque[FightView] = deque(maxlen=max(_LAGS) + 1)
        self._held = NEUTRAL
        self._held_for = 0
        self._since_press = LONG_AGO

    def follows(self, view: FightView) -> bool:
        """Say whether this view comes straight after the last, unlike that of a new round."""
        return bool(self._views) and view.round_tick == self._views[-1].round_tick + 1

    def sense(self, view: FightView, held: InputFrame) -> Percept:
        """Take in a tick. `held` is the input of the tick before."""
        if self.follows(view):
            pressed = int(held.buttons) & ~int(self._held.buttons)
            self._since_press = 0 if pressed else min(self._since_press + 1, LONG_AGO)
            self._held_for = 0 if held != self._held else min(self._held_for + 1, LONG_AGO)
        else:
            self._views.clear()
            held = NEUTRAL
            self._held_for = 0
            self._since_press = LONG_AGO
        self._held = held
        self._views.append(view)
        latest = len(self._views) - 1
        hands = Hands(held.x, held.y, int(held.buttons), self._held_for, self._since_press)
        return Percept([self._views[max(0, latest - lag)] for lag in _LAGS], hands)


def percepts(stretch: Recording, ticks: Ticks) -> Percept:
    """Return what `Senses` would have made of these ticks of an unbroken stretch, all at once."""
    x, y, buttons = np.vstack(([0, 0, 0], stretch.inputs[:-1])).T
    changed = (x != before(x)) | (y != before(y)) | (buttons != before(buttons))
    changed[0] = True
    pressed = buttons & ~before(buttons) != 0
    held_for = ticks_since(changed, LONG_AGO)[ticks]
    since_press = ticks_since(pressed, LONG_AGO)[ticks]
    hands = Hands(x[ticks], y[ticks], buttons[ticks], held_for, since_press)
    return Percept([Columns(stretch, np.maximum(ticks - lag, 0)) for lag in _LAGS], hands)


def size(value: Number) -> Number:
    """Return `abs(value)`, whose type a checker cannot follow for a number or an array."""
    return value.__abs__()


def sign(value: Number, otherwise: Number) -> Number:
    """Return 1 or -1, and `otherwise` for 0."""
    if isinstance(value, float):  # many times quicker than numpy, for one number
        return 1 if value > 0 else -1 if value < 0 else otherwise
    return np.where(value == 0, otherwise, np.sign(value))


def ticks_left(fighter: Body) -> Number:
    """Return the ticks until a fighter's move ends, which is 0 without one."""
    if isinstance(fighter, FighterView):
        move = move_named(fighter.move)
        return move.ticks - fighter.move_tick if move else 0
    left = np.zeros(len(fighter.move))
    for move in shipped_moves().by_name.values():
        left = np.where(fighter.move == move.name, move.ticks - fighter.move_tick, left)
    return left


def can_act(me: Body) -> Flag:
    """Say whether a press could do anything. Only then is there a choice to make."""
    free = (ticks_left(me) <= INPUT_BUFFER) | (me.frozen & (me.since_hit < CANCEL_TICKS))
    for move in shipped_moves().by_name.values():
        if move.follows:
            free = free | (me.move == move.follows)
    return and_not(free, me.stunned) | me.tumbling | me.down


def is_coming(shot: ShotView | BodyColumns, me: Body) -> Flag:
    return and_not((me.x - shot.x) * shot.vx > 0, shot.mine)


def threat(shot: ShotView | BodyColumns, me: Body) -> Number:
    """Return 1 for the opponent's shot as it arrives, less from afar, and 0 for any other."""
    return is_coming(shot, me) * fading(size(me.x - shot.x), half=4)


def soft(value: Number, half: float) -> Number:
    """Squash a value into -1 to 1, halfway at `half`: a step matters less the farther out it is."""
    return value / (size(value) + half)


def fading(amount: Number, half: float) -> Number:
    """Return 1 for no amount, a half at `half`, and less from there on."""
    return half / (amount + half)
