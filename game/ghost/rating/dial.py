"""One number, β, says how hard the rating leans on recall's choice, and which way.

A moment costs β for each point of health by which its action is rated below the best.
Nothing here touches the fighter's speed, its strength or how late it sees.
"""

from collections import deque

import numpy as np

from game.ai.network import Network
from game.fighter import FAR, TICKS_PER_SECOND, FightView
from game.ghost.rating.actions import PRESSES, ClipAction
from game.ghost.rating.rating import readings, regrets, shipped_network
from game.ghost.recording import Floats
from game.ghost.senses import Percept

LEVELS = {1: -1.5, 2: 0.5, 3: 4.0, 4: 12.0, 5: 45.0}  # a rival's β
TOP_LEVEL = max(LEVELS)
TO_WIN = 2.0  # above this β it attacks from wherever the rating likes
FIRM = 5.0  # beyond this β it plays no phrase blind, and above it may borrow a plain clip
POOR = 3.0  # to lose, it passes up each press that is not rated this far below waiting
BUSY_REGRET = 0.3  # of a press while none can act, since it may come out late
RECENT = 150  # choices, over which the borrowed share is taken
PATIENCE = 3 * TICKS_PER_SECOND  # with no hit given or taken, before it starts to close in
CLOSING_TICKS = 3 * TICKS_PER_SECOND
CLOSING = 20.0  # the cost of anything else after so long, over and above β
GOOD_ENOUGH = 2.0  # the health that an answer may give up, and a rival still give it
NEAR = 1.3  # no closer than this


class Dial:
    """A β that stays where it is put. With `patience`, the ghost closes in after a lull."""

    def __init__(
        self, beta: float = 0.0, network: Network | None = None, patience: int | None = PATIENCE
    ) -> None:
        self.beta = beta
        self.closing = 0.0  # how hard it tries to get near the opponent, from 0 to 1
        self._patience = patience
        self._lull = 0
        self._network = network or shipped_network()
        self._borrowed = deque([False] * RECENT, maxlen=RECENT)

    @property
    def going_easy(self) -> bool:
        """Whether it is helping a player who needs that."""
        return False

    @property
    def plays_to_win(self) -> bool:
        """Whether the rating counts for more than likeness."""
        return self.beta > TO_WIN

    @property
    def firm(self) -> bool:
        """Whether the ghost may play a plain clip where its player has none."""
        return self.beta > FIRM or self.closing > 0

    @property
    def reason(self) -> str:
        if not round(self.beta):
            return "It goes by habit."
        return "It favours what is rated best." if self.beta > 0 else "It passes up good chances."

    @property
    def borrowed_share(self) -> float:
        """The share of its recent choices that its player never made there."""
        return sum(self._borrowed) / RECENT

    def watch(self, view: FightView, senses: Percept) -> None:
        """Take in a tick."""
        hit = view.round_tick == 0 or view.me.since_hit == 0 or view.me.since_hurt == 0
        self._lull = 0 if hit else self._lull + 1
        if self._patience:
            self.closing = _share(self._lull - self._patience, CLOSING_TICKS)

    def regrets(self, senses: Percept) -> Floats:
        """Return the health by which each action is rated below the best."""
        return regrets(self._network, np.array(readings(senses), float))

    def costs(self, senses: Percept, can_act: bool) -> Floats:
        """Return the cost that the rating adds to each action's recalled moments."""
        costs = np.zeros(len(ClipAction))
        if not can_act:
            if abs(self.beta) > FIRM:
                costs[PRESSES] = abs(self.beta) * BUSY_REGRET
            return costs
        if self.beta > 0:
            costs = self.beta * self.regrets(senses)
        elif self.beta < 0:
            regrets = self.regrets(senses)
            gains = regrets[ClipAction.WAIT] - regrets
            costs[PRESSES] = -self.beta * np.maximum(gains + POOR, 0)[PRESSES]
        if self.closing and (step := _step_closer(senses)):
            costs[np.arange(len(costs)) != step] += self.closing * (CLOSING + abs(self.beta))
        return costs

    def allows(self, answer: ClipAction, senses: Percept) -> bool:
        """Say whether to give an answer of the player's. A rival gives only the good ones."""
        return not self.plays_to_win or self.regrets(senses)[answer] <= GOOD_ENOUGH

    def note_choice(self, borrowed: bool) -> None:
        self._borrowed.append(borrowed)


def _step_closer(senses: Percept) -> ClipAction | None:
    me, foe = senses.me, senses.foe
    if me.grounded and foe.y < me.y - 1 and senses.gap < FAR:
        return ClipAction.CROUCH  # which drops through a platform
    if senses.gap > NEAR:
        return ClipAction.RUN_IN
    return ClipAction.JUMP if foe.y > me.y + 1 and me.vy <= 0 else None


LONG_LULL = 5 * TICKS_PER_SECOND
LOSING_STREAK = 2  # rounds in a row
EASY_LEADS, EASY_BETAS = (-25, 15), (0.0, -12.0)  # β for the ghost's lead in health


class Fair(Dial):
    """Leaves the ghost a plain copy, but goes easy on a newcomer or on one who keeps losing."""

    def __init__(self, newcomer: bool = False) -> None:
        super().__init__(patience=LONG_LULL)
        self._newcomer = newcomer  # until their first round has ended
        self._rounds_lost = 0  # in a row, by the player

    @property
    def going_easy(self) -> bool:
        return self._newcomer or self._rounds_lost >= LOSING_STREAK

    def end_round(self, player_won: bool) -> None:
        self._newcomer = False
        self._rounds_lost = 0 if player_won else self._rounds_lost + 1

    def watch(self, view: FightView, senses: Percept) -> None:
        super().watch(view, senses)
        lead = view.me.health - view.opponent.health
        self.beta = float(np.interp(lead, EASY_LEADS, EASY_BETAS)) if self.going_easy else 0


def _share(amount: float, whole: float) -> float:
    return max(0.0, min(1.0, amount / whole))
