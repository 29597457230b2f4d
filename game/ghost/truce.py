"""A new ghost waits until its player has found the controls."""

from collections import deque
from collections.abc import Iterable

from game.fighter import TICKS_PER_SECOND
from game.fighter.inputs import ATTACKS, NEUTRAL, NO_BUTTONS, Button, InputFrame
from game.ghost.recording import Recording

REFLECTION_DELAY = TICKS_PER_SECOND // 5  # late enough to be seen as copying
GRACE_TICKS = TICKS_PER_SECOND  # so that the first punch is not answered at once


class ControlsUsed:
    """The controls that a player has tried, in earlier recordings or since."""

    def __init__(self, recordings: Iterable[Recording] = ()) -> None:
        self.moved = False
        self.buttons = NO_BUTTONS
        for recording in recordings:
            for x, y, buttons in set(map(tuple, recording.inputs.tolist())):
                self.note(InputFrame(x, y, Button(buttons)))

    @property
    def moved_and_struck(self) -> bool:
        return self.moved and bool(self.buttons & ATTACKS)

    def note(self, frame: InputFrame) -> None:
        self.moved = self.moved or frame.x != 0
        self.buttons |= frame.buttons


class Truce:
    """The wait for a newcomer, in which the ghost only moves as their reflection would."""

    def __init__(self, used: ControlsUsed) -> None:
        self.used = used
        self._grace = 0 if used.moved_and_struck else GRACE_TICKS
        self._seen = deque([NEUTRAL] * REFLECTION_DELAY, maxlen=REFLECTION_DELAY)

    @property
    def holds(self) -> bool:
        return self._grace > 0

    def watch(self, frame: InputFrame) -> None:
        self.used.note(frame)
        self._seen.append(frame)
        if self.holds and self.used.moved_and_struck:
            self._grace -= 1

    def reflection(self) -> InputFrame:
        frame = self._seen[0]
        return InputFrame(-frame.x, frame.y, frame.buttons & (Button.JUMP | Button.DASH))
