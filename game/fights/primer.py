"""The controls in the order that a newcomer needs them, for the first fight and the queue."""

from typing import NamedTuple

from game.fighter import TICKS_PER_SECOND, Button
from game.ghost.truce import ControlsUsed

PRAISE_TICKS = 24
TURN_TICKS = 7 * TICKS_PER_SECOND  # a step that is ignored for so long gives way to the next
TURNS = 2  # and after so many turns it is dropped


class Step(NamedTuple):
    """One control for a newcomer to try."""

    name: str
    button: Button | None  # or the stick
    advice: str


STEPS = (
    Step("Run", None, "Run left and right"),
    Step("Light", Button.LIGHT, "Punch. Three make a chain"),
    Step("Jump", Button.JUMP, "Jump, and again in the air"),
    Step("Heavy", Button.HEAVY, "Send them flying"),
    Step("Dash", Button.DASH, "Dash, even through an attack"),
    Step("Shot", Button.SHOT, "Shoot from afar"),
    Step("Parry", Button.PARRY, "Parry, just before a hit"),
)


class Primer:
    """Asks for one control at a time, and never for one that has been used."""

    def __init__(self, used: ControlsUsed) -> None:
        self.used = used
        self._turns = [step for step in STEPS * TURNS if not self.has_done(step)]
        self._ticks = self._praised = 0

    @property
    def step(self) -> Step | None:
        """The one to show. It stays for a moment once it is done."""
        return self._turns[0] if self._turns else None

    def has_done(self, step: Step) -> bool:
        return step.button in self.used.buttons if step.button else self.used.moved

    def tick(self) -> bool:
        """Advance by a tick, and return True on the one when the player does as asked."""
        if not (step := self.step):
            return False
        self._praised += self.has_done(step)
        self._ticks += self.used.moved_and_struck  # without those two there is no fight
        if self._praised > PRAISE_TICKS or (self._ticks > TURN_TICKS and not self._praised):
            self._turns = [later for later in self._turns[1:] if not self.has_done(later)]
            self._ticks = self._praised = 0
        return self._praised == 1
