"""What a clip of input amounts to, as one of a few actions, and a plain clip for each."""

from enum import IntEnum, auto

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS
from game.fighter import DASH, HEAVY, JUMP, NEUTRAL, NO_BUTTONS, PARRY, Button, InputFrame
from game.fighter.feel import AIM_GRACE
from game.fighter.inputs import LIGHT, SHOT
from game.ghost.recording import Number, Rows, Ticks, before


class ClipAction(IntEnum):
    """What a clip of input amounts to. The rating and the quota choose among these."""

    WAIT = 0
    RUN_IN = auto()
    BACK_OFF = auto()
    CROUCH = auto()
    JUMP = auto()
    JUMP_IN = auto()
    JUMP_AWAY = auto()
    DASH_IN = auto()
    DASH_AWAY = auto()
    PARRY = auto()
    SHOT = auto()
    LIGHT = auto()
    DOWN_LIGHT = auto()
    HEAVY = auto()
    UP_HEAVY = auto()
    DOWN_HEAVY = auto()
    WILD_SWING = auto()  # an attack that faces away

    @property
    def plain_tick(self) -> int:
        """The tick at which this action's clip begins in `PLAIN_CLIPS`."""
        return self * PLAIN_TICKS + 1

    @property
    def words(self) -> str:
        return self.name.replace("_", " ").capitalize()


_PLAIN = (  # in the same order: the stick, with 1 toward the opponent, and the button
    (0, 0, NO_BUTTONS), (1, 0, NO_BUTTONS), (-1, 0, NO_BUTTONS), (0, -1, NO_BUTTONS),
    (0, 0, JUMP), (1, 0, JUMP), (-1, 0, JUMP), (1, 0, DASH), (-1, 0, DASH),
    (0, 0, PARRY), (0, 0, SHOT), (0, 0, LIGHT), (0, -1, LIGHT),
    (0, 0, HEAVY), (0, 1, HEAVY), (0, -1, HEAVY), (-1, 0, LIGHT),
)  # fmt: skip
PLAIN_TICKS = 16  # so that a jump is held to its top


def _plain_clips() -> list[InputFrame]:
    """End to end, each after a tick of rest."""
    frames = []
    for x, y, button in _PLAIN:
        held = PLAIN_TICKS - 1 if button is JUMP else CLIP_TICKS - 1
        frames += [NEUTRAL, *[InputFrame(x, y, button)] * held]
        frames += [InputFrame(x, y)] * (PLAIN_TICKS - 1 - held)
    return frames


PLAIN_CLIPS = _plain_clips()
# For each action: whether it presses a button, and whether that is an attack
PRESSES = np.array([bool(button) for *_, button in _PLAIN])
ATTACKS = np.array([button in (LIGHT, HEAVY, SHOT) for *_, button in _PLAIN])


def aimed_on_time(inputs: Rows) -> Rows:
    """Return the inputs with each late up or down moved onto the press that it aims.

    A clip may end between the two, and the ghost would then make another move.
    """
    aimed = inputs.copy()
    buttons = inputs[:, 2]
    for tick in np.flatnonzero(buttons & ~before(buttons) & int(LIGHT | HEAVY)).tolist():
        y = aimed[tick : tick + AIM_GRACE + 1, 1]
        if y.any():
            first = y.nonzero()[0][0]
            y[:first] = y[first]
    return aimed


def actions_at(inputs: Rows, ticks: Ticks, toward: Number) -> Ticks:
    """Return what is first pressed in the clips from these ticks, or else where the stick ends.

    `inputs` has x, y and the buttons for each tick.
    """
    around = inputs.take(ticks[:, None] + np.arange(-1, CLIP_TICKS), axis=0, mode="clip")
    x, y, held = np.moveaxis(around, -1, 0)
    held[ticks == 0, 0] = 0  # nothing is held before a stretch begins
    pressed = held[:, 1:] & ~held[:, :-1]
    first = np.where(pressed.any(axis=1), (pressed != 0).argmax(axis=1), CLIP_TICKS - 1)
    clips = np.arange(len(ticks))
    way = (x[clips, first + 1] * toward).astype(int)
    return np.asarray(_ACTIONS[pressed[clips, first], way, y[clips, first + 1]])


def _action(pressed: Button, way: int, y: int) -> ClipAction:
    if pressed & (LIGHT | HEAVY | SHOT) and way < 0:
        return ClipAction.WILD_SWING
    by_button = {
        DASH: ClipAction.DASH_AWAY if way < 0 else ClipAction.DASH_IN,
        JUMP: (ClipAction.JUMP, ClipAction.JUMP_IN, ClipAction.JUMP_AWAY)[way],
        PARRY: ClipAction.PARRY,
        HEAVY: (ClipAction.HEAVY, ClipAction.UP_HEAVY, ClipAction.DOWN_HEAVY)[y],
        LIGHT: ClipAction.DOWN_LIGHT if y < 0 else ClipAction.LIGHT,
        SHOT: ClipAction.SHOT,
    }
    stick = (ClipAction.WAIT, ClipAction.RUN_IN, ClipAction.BACK_OFF)[way]
    found = (action for button, action in by_button.items() if pressed & button)
    return next(found, ClipAction.CROUCH if y < 0 else stick)


_SIGNS = 0, 1, -1  # so that -1 indexes the last
_ACTIONS = np.array(
    [[[_action(Button(b), way, y) for y in _SIGNS] for way in _SIGNS] for b in range(64)], np.uint8
)
