"""The count before a recording or a lesson begins."""

import math

from game.fighter import TICKS_PER_SECOND
from game.ui.fighter.fight.scene import FightScene

LEAD_IN_TICKS = 2 * TICKS_PER_SECOND


class LeadIn:
    """Counts down aloud, while the fighters stand and wait."""

    def __init__(self, fight: FightScene) -> None:
        self._fight = fight
        self._ticks = LEAD_IN_TICKS

    @property
    def seconds_left(self) -> int:
        return math.ceil(self._ticks / TICKS_PER_SECOND)

    def update(self) -> None:
        self._ticks -= 1
        self._fight.conductor.renderer.animate()
        if self._ticks % TICKS_PER_SECOND == 0:
            self._fight.app.sound.play("ready" if self._ticks else "go")
