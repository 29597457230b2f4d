"""Notices a ghost that is getting nowhere, as it can against an opponent unlike any it has met."""

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.view import FightView

PATIENCE = 6 * TICKS_PER_SECOND  # on one spot, with no hit given or taken
SPOT = 1.5  # units either way
ESCAPE_TICKS = 2 * TICKS_PER_SECOND  # after which it tries the other way


class Rut:
    def __init__(self) -> None:
        self.way_out = 0  # the sign of x in which to leave, or 0 while all is well
        self._spot = 0.0
        self._ticks = 0

    def watch(self, view: FightView, seen: FightView) -> None:
        me = view.me
        self._ticks += 1
        progress = abs(me.x - self._spot) > SPOT or me.since_hit == 0 or me.since_hurt == 0
        if progress or view.round_tick == 0:
            self.way_out, self._spot, self._ticks = 0, me.x, 0
        elif self._ticks >= (ESCAPE_TICKS if self.way_out else PATIENCE):
            self.way_out, self._ticks = -self.way_out or seen.toward, 0
