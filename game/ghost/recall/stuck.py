"""Notices a ghost that is getting nowhere, as it can against a new kind of opponent."""

from game.fighter import TICKS_PER_SECOND, FightView

PATIENCE = 6 * TICKS_PER_SECOND  # on one spot, with no hit given or taken
SPOT = 1.5  # units either way
ESCAPE_TICKS = 2 * TICKS_PER_SECOND  # after which it tries the other way


class StuckDetector:
    """Names a way out once the ghost has stayed on one spot for too long."""

    def __init__(self) -> None:
        self.way_out = 0  # the sign of x in which to leave, or 0 while all is well
        self._spot = 0.0
        self._ticks = 0

    def watch(self, view: FightView, toward: int, at_home: bool) -> None:
        """Take in a tick. A ghost is `at_home` where its player likes to stay."""
        me = view.me
        self._ticks += 1
        progress = abs(me.x - self._spot) > SPOT or me.since_hit == 0 or me.since_hurt == 0
        if progress or at_home or view.round_tick == 0:
            self.way_out = 0
            self._spot = me.x
            self._ticks = 0
        elif self._ticks >= (ESCAPE_TICKS if self.way_out else PATIENCE):
            self.way_out = -self.way_out or toward
            self._ticks = 0
