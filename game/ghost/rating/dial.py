"""One number, β, says how hard the rating leans on recall's choice, and which way.

A moment costs β for each point of health by which its action is rated below the best.
Nothing here touches the fighter's speed, its strength or how late it sees.
"""

from collections import deque

import numpy as np

from game.ai.network import Array, Network
from game.fighter import HEALTH, TICKS_PER_SECOND, FightView
from game.ghost.rating.actions import ATTACKS, PRESSES, ClipAction
from game.ghost.rating.rating import readings, regrets, shipped_network
from game.ghost.recall.senses import Percept, bearing

LEVELS = {1: -1.5, 2: 0.5, 3: 4.0, 4: 12.0, 5: 45.0}  # a rival's β
TOP_LEVEL = max(LEVELS)
FIRM = 5.0  # beyond this β it plays no phrase blind, and above it may borrow a plain clip
POOR = 3.0  # to lose, it passes up each press that is not rated this far below waiting
BUSY_REGRET = 0.3  # of a press while none can act, since it may come out late
RECENT = 150  # choices, over which the borrowed share is taken
PATIENCE = 3 * TICKS_PER_SECOND  # with no hit given or taken, before it starts to close in
CLOSING = 20.0  # the cost of anything else after as long again, over and above β
NEAR = 1.3  # no closer than this


class Dial:
    """It stays where it is put. `Mirror` and `Even` turn it."""

    name = "Rival"

    def __init__(self, beta: float = 0.0, network: Network | None = None) -> None:
        self.beta = beta
        self.regrets: Array | None = None  # at the latest decision, if a press could act
        self.closing = 0.0  # how hard it tries to get near the opponent, from 0 to 1
        self._lull = 0
        self._network = network or shipped_network()
        self._borrowed = deque([False] * RECENT, maxlen=RECENT)

    @property
    def firm(self) -> bool:
        return self.beta > FIRM or self.closing > 0

    @property
    def reason(self) -> str:
        if not round(self.beta):
            return "It goes mostly by habit."
        return "It favours what is rated best." if self.beta > 0 else "It passes up good chances."

    @property
    def borrowed_share(self) -> float:
        return sum(self._borrowed) / RECENT

    def watch(self, view: FightView, seen: FightView) -> None:
        """Once a tick."""
        hit = view.round_tick == 0 or 0 in (view.me.since_hit, view.me.since_hurt)
        self._lull = 0 if hit else self._lull + 1
        self.closing = _share(self._lull - PATIENCE, PATIENCE)

    def costs(self, senses: Percept, can_act: bool) -> Array:
        """For each action."""
        if not can_act:
            self.regrets = None
            return np.asarray((abs(self.beta) > FIRM) * abs(self.beta) * BUSY_REGRET * PRESSES)
        self.regrets = regrets(self._network, np.array(readings(senses), float))
        if self.beta >= 0:
            costs = self.beta * self.regrets
        else:
            gains = self.regrets[ClipAction.WAIT] - self.regrets
            costs = -self.beta * PRESSES * np.maximum(gains + POOR, 0)
        if self.closing and (step := _step_closer(senses)):
            others = np.arange(len(costs)) != step
            costs = costs + others * self.closing * (CLOSING + abs(self.beta))
        return costs

    def chose(self, action: ClipAction, borrowed: bool, aim: float) -> None:
        self._borrowed.append(borrowed)


def _step_closer(senses: Percept) -> ClipAction | None:
    me, foe = senses.now.me, senses.seen.opponent
    if abs(bearing(senses)[0]) > NEAR:
        return ClipAction.RUN_IN
    if foe.y > me.y + 1 and me.vy <= 0:
        return ClipAction.JUMP
    return ClipAction.CROUCH if foe.y < me.y - 1 else None  # which drops through a platform


MIRROR_GAIN = 0.2  # of β, for each point of damage by which it is behind its player's aim
MIRROR_BETAS = -1.0, 4.0


class Mirror(Dial):
    """Leans just enough to deal as much with each attack as its player does."""

    name = "Mirror"
    reason = "Just enough to aim as well as its player."

    def __init__(self) -> None:
        super().__init__()
        self._their_health = 0

    def watch(self, view: FightView, seen: FightView) -> None:
        self._turn(-max(0, self._their_health - seen.opponent.health))
        self._their_health = seen.opponent.health

    def chose(self, action: ClipAction, borrowed: bool, aim: float) -> None:
        if ATTACKS[action] and self.regrets is not None:
            self._turn(aim)

    def _turn(self, behind: float) -> None:
        self.beta = max(MIRROR_BETAS[0], min(self.beta + MIRROR_GAIN * behind, MIRROR_BETAS[1]))


EVEN_LEADS, EVEN_BETAS = (-70, -25, -8, 8, 40), (40, 8, 0, 0, -20)  # β for each lead in health
ROUND_WORTH = 100  # a lead of one round counts as so much health, by the end of the next
MOST_ROUNDS = 2  # of a lead are remembered, so that a new player is not paid an old debt
HEAD_START = 0.5  # rounds that it counts itself ahead, so that a newcomer may win the first
OPENING_TICKS = 8 * TICKS_PER_SECOND  # of a round, in which nobody need have been hurt
FINISH_TICKS = 45 * TICKS_PER_SECOND  # by when a round should be over
LAST_CHANCE, CLEAR_LEAD = 40 * TICKS_PER_SECOND, 15  # so late and so far ahead, it ends the round


class Even(Dial):
    """Turns by the score, so that the fight stays close."""

    name = "Even"

    def __init__(self) -> None:
        super().__init__()
        self._rounds_ahead = HEAD_START
        self._lead = 0

    def watch(self, view: FightView, seen: FightView) -> None:
        super().watch(view, seen)
        if view.round_tick == 0:
            ahead = self._rounds_ahead + np.sign(self._lead)
            self._rounds_ahead = float(np.clip(ahead, -MOST_ROUNDS, MOST_ROUNDS))
        self._lead = view.me.health - view.opponent.health
        mine, theirs = view.me.health, seen.opponent.health
        done = 1 - min(mine, theirs) / HEALTH
        due = (view.round_tick - OPENING_TICKS) / (FINISH_TICKS - OPENING_TICKS)
        late = _share(due - done, 0.1)  # at this rate, nobody will be knocked out in time
        # It leaves the knock-out to them only if it is their turn, and they are trying.
        hurry = late * (1 if self._rounds_ahead > 0 and mine < HEALTH else -2)
        lead = mine - theirs + ROUND_WORTH * (self._rounds_ahead * done + hurry)
        self.beta = float(np.interp(lead, EVEN_LEADS, EVEN_BETAS))
        if view.round_tick > LAST_CHANCE and mine - theirs > CLEAR_LEAD:
            self.beta = EVEN_BETAS[0]  # or someone who only counters would wait out the clock
        self.closing = max(self.closing, late)


def _share(amount: float, whole: float) -> float:
    return max(0.0, min(1.0, amount / whole))
