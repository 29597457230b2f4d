"""Where a player uses each attack, so that their ghost does not swing at thin air."""

import numpy as np

from game.ghost.rating.actions import ATTACKS, ClipAction
from game.ghost.recording import Floats, Mask, Ticks
from game.ghost.senses import Percept

MARGIN = 0.5, 0.8  # across and up, beyond the places that were seen
SHOT_MARGIN = 3.0, 1.8  # a shot flies on, and its target may land in its way


class Reach:
    """The ranges and heights at which each attack was made, on the ground and in the air."""

    def __init__(self, actions: Ticks, grounded: Mask, places: Floats) -> None:
        """`places` has a gap and a rise for each of these attacks."""
        self._least = np.full((2, len(ClipAction), 2), np.inf)
        self._most = -self._least
        kinds = grounded.astype(int), actions
        np.minimum.at(self._least, kinds, places - MARGIN)
        np.maximum.at(self._most, kinds, places + MARGIN)
        more = np.subtract(SHOT_MARGIN, MARGIN)
        self._most[:, ClipAction.SHOT] += more
        self._least[:, ClipAction.SHOT, 1] -= more[1]

    def never_here(self, senses: Percept) -> Mask:
        """Say for each action whether it is an attack that the player never made from here."""
        place = np.array((senses.gap, senses.rise))
        stance = int(senses.me.grounded)
        inside = (self._least[stance] <= place) & (place <= self._most[stance])
        return np.asarray(ATTACKS & ~inside.all(axis=1))
