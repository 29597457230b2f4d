"""What the ghost notes about each tick of its player's, beside the moment's features."""

from typing import NamedTuple

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS, STRIDE
from game.fighter import CLOSE, FAR
from game.ghost.rating.actions import actions_at
from game.ghost.recall.reach import Footing, footing
from game.ghost.recording import Floats, Number, Rows, Ticks
from game.ghost.senses import Percept, can_act

CONTEXTS = 7
BUSY = -1  # the context while no press could act


def context(senses: Percept) -> Number:
    """Return a number for the footing and for close, medium or far; or else `BUSY`."""
    stand = footing(senses)
    band = np.searchsorted((CLOSE, FAR), senses.gap)
    band = np.where(stand == Footing.ANOTHER_FLOOR, 0, band)
    return np.where(can_act(senses.me), 3 * stand + band, BUSY)


class Notes(NamedTuple):
    """What was so at each tick of a memory."""

    gap: Floats
    rise: Floats
    footing: Ticks
    toward: Ticks  # the sign of x that led to the opponent
    heading: Ticks  # where the stick pointed as the clip from there ended
    action: Ticks
    context: Ticks

    @classmethod
    def blank(cls, ticks: int) -> "Notes":
        """Return the notes of ticks at which nothing was chosen."""
        zeros = np.zeros(ticks, int)
        return cls(
            gap=np.zeros(ticks),
            rise=np.zeros(ticks),
            footing=zeros,
            toward=zeros,
            heading=zeros,
            action=zeros,
            context=np.full(ticks, BUSY),
        )

    @classmethod
    def of(cls, senses: Percept, inputs: Rows, ticks: range) -> "Notes":
        """Return the notes of these ticks of a stretch. `senses` is of every STRIDEth of them."""
        moments = np.array(ticks[::STRIDE])
        notes = cls(
            gap=np.asarray(senses.gap, float),
            rise=np.asarray(senses.rise, float),
            footing=np.asarray(footing(senses), int),
            toward=np.asarray(senses.toward, int),
            heading=inputs[:, 0].take(moments + CLIP_TICKS - 1, mode="clip").astype(int),
            action=actions_at(inputs, moments, senses.toward),
            context=np.asarray(context(senses), int),
        )
        return cls._make(np.repeat(column, STRIDE)[: len(ticks)] for column in notes)

    def followed_by(self, later: "Notes") -> "Notes":
        return Notes._make(map(np.append, self, later))
