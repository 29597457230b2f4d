"""What a recorded moment leads to, as one of a few actions."""

from enum import IntEnum, auto

from game.ai.recall_ghost import CLIP_TICKS
from game.fighter.inputs import Button, InputFrame
from game.ghost.recall.memory import Memory


class ClipAction(IntEnum):
    WAIT = 0
    RUN_IN = auto()
    BACK_OFF = auto()
    DROP = auto()
    JUMP = auto()
    JUMP_IN = auto()
    DASH_IN = auto()
    DASH_AWAY = auto()
    PARRY = auto()
    SHOT = auto()
    LIGHT = auto()
    DOWN_LIGHT = auto()
    HEAVY = auto()
    UP_HEAVY = auto()
    DOWN_HEAVY = auto()
    WILD_SWING = auto()  # an attack that faces away, or comes with another button

    @property
    def words(self) -> str:
        return self.name.replace("_", " ").capitalize()


STRIKES = {  # the button, and the stick's y
    ClipAction.LIGHT: ("light", 0),
    ClipAction.DOWN_LIGHT: ("light", -1),
    ClipAction.HEAVY: ("heavy", 0),
    ClipAction.UP_HEAVY: ("heavy", 1),
    ClipAction.DOWN_HEAVY: ("heavy", -1),
}
STICK_ONLY = ClipAction.WAIT, ClipAction.RUN_IN, ClipAction.BACK_OFF
DASHES = ClipAction.DASH_IN, ClipAction.DASH_AWAY
MOVEMENTS = *STICK_ONLY, *DASHES, ClipAction.DROP, ClipAction.JUMP, ClipAction.JUMP_IN
BLOWS = ClipAction.SHOT, ClipAction.WILD_SWING, *STRIKES
_JUMP, _DASH, _LIGHT, _HEAVY, _SHOT, _PARRY = map(int, Button)  # flag arithmetic is slow


def action_at(memory: Memory, tick: int, within: int = CLIP_TICKS) -> ClipAction:
    """What is pressed in the clip that begins here, or else where the stick ends up."""
    commands, toward = memory.moments.commands, memory.toward[tick]
    held, pressed, first = int(commands[tick - 1].buttons) if tick else 0, 0, None
    for frame in commands[tick : tick + within]:
        if frame.buttons != held:
            pressed |= int(frame.buttons) & ~held
            held, first = int(frame.buttons), first or (frame if pressed else None)
    if first:
        return _press(pressed, first, toward)
    if frame.y < 0:
        return ClipAction.DROP
    return (ClipAction.WAIT, ClipAction.RUN_IN, ClipAction.BACK_OFF)[frame.x * toward]


def _press(pressed: int, frame: InputFrame, toward: int) -> ClipAction:
    way = frame.x * toward
    if pressed & (_LIGHT | _HEAVY | _SHOT) and (way < 0 or pressed.bit_count() > 1):
        return ClipAction.WILD_SWING
    if pressed & _PARRY:
        return ClipAction.PARRY
    if pressed & _DASH:
        return ClipAction.DASH_AWAY if way < 0 else ClipAction.DASH_IN
    if pressed & _JUMP:
        return ClipAction.JUMP_IN if way > 0 else ClipAction.JUMP
    if pressed & _HEAVY:
        return (ClipAction.HEAVY, ClipAction.UP_HEAVY, ClipAction.DOWN_HEAVY)[frame.y]
    if pressed & _LIGHT:
        return ClipAction.DOWN_LIGHT if frame.y < 0 else ClipAction.LIGHT
    return ClipAction.SHOT
