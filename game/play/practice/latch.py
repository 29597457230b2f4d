"""In slow motion a tap can begin and end between two ticks. This keeps it for the next one."""

from game.fighter.inputs import NEUTRAL, NO_BUTTONS, InputFrame
from game.fighter.view import FightView
from game.play.roster import FighterController


class Latch:
    def __init__(self, person: FighterController) -> None:
        self.now = NEUTRAL
        self._person = person
        self.clear()

    def clear(self) -> None:
        self._waiting = self._given = NO_BUTTONS
        self._stick = 0, 0

    def poll(self, view: FightView) -> None:
        """Call on each tick of the screen, whether or not the fight will move."""
        now = self._person.decide(view)
        pressed = now.buttons & ~self.now.buttons
        if pressed or ((now.x or now.y) and not self._waiting):  # a press keeps its own aim
            self._stick = now.x, now.y
        self._waiting |= pressed
        self.now = now

    @property
    def next_frame(self) -> InputFrame:
        """A button that is pressed again is first shown let go, or the rules would see no press."""
        again = self._waiting & self._given
        return InputFrame(*self._stick, (self.now.buttons | self._waiting) & ~again)

    def decide(self, view: FightView) -> InputFrame:
        frame = self.next_frame
        self._waiting &= ~frame.buttons
        self._given, self._stick = frame.buttons, (0, 0)
        return frame
