"""Where a player uses each attack, so that their ghost does not swing at thin air."""

from enum import IntEnum

import numpy as np

from game.fighter.feel import HEIGHT
from game.ghost.rating.actions import ATTACKS, ClipAction
from game.ghost.recording import Floats, Mask, Number, Ticks
from game.ghost.senses import Percept, size

MARGIN = 0.5, 0.8  # across and up, beyond the places that were seen
SHOT_FLIES_ON = 2.5  # units, so that a little more range is no reason to hold it back


class Footing(IntEnum):
    """The place where a fighter stands, as far as it changes which attacks make sense."""

    AIR = 0
    GROUND = 1
    ANOTHER_FLOOR = 2  # both stand, and one is on a platform above the other


def footing(senses: Percept) -> Number:
    me, foe = senses.me, senses.foe
    apart = foe.grounded & (size(foe.y - me.y) > HEIGHT)
    standing = np.where(apart, Footing.ANOTHER_FLOOR, Footing.GROUND)
    return np.where(me.grounded, standing, Footing.AIR)


class Reach:
    """The ranges and heights at which each attack was made, from each footing."""

    def __init__(self, actions: Ticks, footings: Ticks, places: Floats) -> None:
        """`places` has a gap and a rise for each of these attacks."""
        self._least = np.full((len(Footing), len(ClipAction), 2), np.inf)
        self._most = -self._least
        kinds = footings, actions
        np.minimum.at(self._least, kinds, places - MARGIN)
        np.maximum.at(self._most, kinds, places + MARGIN)
        shots = np.s_[Footing.GROUND :, ClipAction.SHOT]  # only their height and range matter
        self._least[shots] = self._least[shots].min(axis=0)
        self._most[shots] = self._most[shots].max(axis=0)
        self._most[:, ClipAction.SHOT, 0] += SHOT_FLIES_ON

    def never_here(self, senses: Percept, slack: float = 0) -> Mask:
        """Say for each action whether it is an attack that the player never made from here."""
        place = np.array((senses.gap, senses.rise))
        stand = int(footing(senses))
        least = self._least[stand] - (slack, 0)
        most = self._most[stand] + (slack, 0)
        inside = (least <= place) & (place <= most)
        return np.asarray(ATTACKS & ~inside.all(axis=1))
