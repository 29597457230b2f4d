"""What a player has to go on: their body now, their hands, and the opponent as of 200 ms ago."""

from typing import Any, NamedTuple

import numpy as np

from game.fighter.feel import DT, HALF_WIDTH
from game.fighter.inputs import NEUTRAL, Button, InputFrame
from game.fighter.moves import shipped_moves
from game.fighter.sight import REACTION_TICKS, LateSight
from game.fighter.view import LONG_AGO, FightView
from game.ghost.recording.columns import Columns, Ticks, before, ticks_since
from game.ghost.recording.recording import Recording

LEAD_SECONDS = REACTION_TICKS * DT  # people guess where a runner has got to since they saw them
_BUTTONS = tuple(map(int, Button))

Number = Any  # one tick's in a fight; an array of many ticks' when a recording is studied


class Percept(NamedTuple):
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
        self._sight = LateSight()
        self.held = NEUTRAL
        self._held_for, self._since_press = 0, LONG_AGO

    def look(self, view: FightView) -> bool:
        """True if this view follows from the last, False at a new round or after a gap."""
        self.now, self.seen = view, self._sight.look(view)
        if self.seen is view:
            self.held = NEUTRAL
            self._held_for, self._since_press = 0, LONG_AGO
        return self.seen is not view

    def feel(self, frame: InputFrame) -> None:
        pressed = int(frame.buttons) & ~int(self.held.buttons)
        self._since_press = 0 if pressed else min(self._since_press + 1, LONG_AGO)
        self._held_for = 0 if frame != self.held else min(self._held_for + 1, LONG_AGO)
        self.held = frame

    def percept(self) -> Percept:
        held = self.held
        hands = held.x, held.y, int(held.buttons), self._held_for, self._since_press
        return Percept(self.now, self.seen, *hands)


def percepts(stretch: Recording, ticks: Ticks) -> Percept:
    """What `Senses` would have made of these ticks of an unbroken stretch, all at once."""
    x, y, buttons = np.vstack(([0, 0, 0], stretch.inputs[:-1])).T
    changed = (x != before(x)) | (y != before(y)) | (buttons != before(buttons))
    changed[0] = True
    return Percept(
        Columns(stretch, ticks),
        Columns(stretch, np.maximum(ticks - REACTION_TICKS, 0)),
        x[ticks],
        y[ticks],
        buttons[ticks],
        ticks_since(changed, LONG_AGO)[ticks],
        ticks_since(buttons & ~before(buttons) != 0, LONG_AGO)[ticks],
    )


def bearing(senses: Percept) -> tuple[Number, Number]:
    """How far to the right the opponent should be by now, and the sign of x that leads there."""
    me: Number = senses.now.me
    offset = senses.seen.opponent.x + senses.seen.opponent.vx * LEAD_SECONDS - me.x
    return offset, 1 * (offset > 0) - 1 * (offset < 0) + me.facing * (offset == 0)


def nearest_platform(senses: Percept) -> tuple[Number, Number, Number]:
    """The way to its middle, across and up, and its half width. High ones count as farther."""
    me: Number = senses.now.me
    x, y, half, least = me.x, -1.0, 0.0, 1000.0
    for platform in senses.now.stage.platforms:
        far = abs(platform.x - me.x) + 2 * abs(platform.y - me.y)
        new, old = far < least, far >= least
        x, y = new * platform.x + old * x, new * platform.y + old * y
        half, least = new * platform.width / 2 + old * half, new * far + old * least
    return x - me.x, y - me.y, half


def features(senses: Percept) -> list[Number]:
    """The same from either side. Each weight says how much a difference matters."""
    me: Number = senses.now.me
    foe: Number = senses.seen.opponent
    wall = senses.now.stage.right
    offset, toward = bearing(senses)
    dx, dy, half = nearest_platform(senses)
    over = (abs(dx) < half + HALF_WIDTH) * (dy < 0.01) * (half > 0)
    landed = me.since_hit <= me.move_tick + 2 * (me.move_tick > 2)  # 2 allows for hitstop
    busy = (2 + 2 * landed) * (me.state == "move") + 3 * (me.state == "stun")
    return [
        busy + (busy == 0) * (1 - me.grounded),  # the stance: ground, air, move, stun, or a hit
        # The opponent, seen late
        24.0 * soft(abs(offset), 8),
        5.5 * soft(foe.y + foe.vy * LEAD_SECONDS / 2 - me.y, 2),
        0.7 * soft(foe.vx * toward, 6),
        0.5 * soft(foe.vy, 8),
        0.9 * foe.grounded,
        1.5 * foe.attacking,
        1.5 * foe.attacking * _fading(foe.move_tick, 8),
        0.7 * (foe.move == "parry"),
        1.0 * foe.stunned,
        1.5 * foe.down,
        2.4 * sum(threat(shot, me) for shot in senses.seen.shots),
        # The stage: the room behind, the room ahead, the height, and any platform underfoot
        1.2 * soft(wall + me.x * toward, 2),
        0.8 * soft(wall - me.x * toward, 2),
        1.9 * soft(me.y, 2),
        2.0 * over,
        2.5 * over * dx * toward / (half + HALF_WIDTH),
        # Its own body
        0.9 * soft(me.vx * toward, 6),
        1.2 * soft(me.vy, 8),
        0.6 * me.grounded,
        0.3 * (me.air_jumps > 0),
        0.4 * me.dash_ready,
        0.6 * me.on_wall,
        1.1 * (me.state == "dash"),
        0.8 * me.frozen,
        1.5 * me.tumbling,
        1.5 * me.down,
        2.0 * me.charge,
        2.0 * _fading(me.since_hit, 15),
        1.8 * _fading(me.since_hurt, 15),
        3.0 * soft(me.move_tick, 20),
        *(1.2 * (me.move == name) for name in shipped_moves().by_name),
        # Its own hands, which carry a rhythm, a wait or a combo from one clip into the next
        1.8 * senses.x * toward,
        1.7 * senses.y,
        *(1.1 * (senses.buttons & button != 0) for button in _BUTTONS),
        10.0 * soft(senses.held_for, 40),
        2.5 * _fading(senses.since_press, 12),
        3.0 * soft(senses.since_press, 40),
    ]


def soft(value: Number, half: float) -> Number:
    """From -1 to 1, and halfway there at `half`: a step matters less the farther out it is."""
    return value / (abs(value) + half)


def _fading(amount: Number, half: float) -> Number:
    """1 at nothing, and a half at `half`."""
    return half / (amount + half)


def threat(shot: Number, me: Number) -> Number:
    coming = (1 - shot.mine) * ((me.x - shot.x) * shot.vx > 0)
    return coming * _fading(abs(me.x - shot.x), 4)
