"""Keeps a fight close and busy: eases off for a loser, and presses a winner or someone waiting."""

import math
from collections.abc import Sequence
from typing import Literal

from game.ai.controller import Outcome
from game.fighter.feel import HEALTH, TICKS_PER_SECOND
from game.fighter.inputs import InputFrame
from game.fighter.view import FightView
from game.ghost.steering.actions import BLOWS, DASHES, ClipAction
from game.ghost.steering.guesses import first_guesses
from game.ghost.steering.situation import FightSituation, step_closer

Aim = Literal["level", "easing off", "pressing", "closing in"]

SLACK = 10  # a lead in health that is nothing to act on
FULL_LEAD = 30  # and one that calls for all that it can do
ROUND_WORTH = 35  # a lead of one round counts as so much health
MOST_ROUNDS = 2  # of a lead are remembered, so that a new player is not paid an old debt
MERCY_ROUNDS = 3  # won in a row, after which it would rather lose on time than win again
PATIENCE = 2 * TICKS_PER_SECOND  # with no hit given or taken, before it starts to close in
LONG_LULL = 5 * TICKS_PER_SECOND  # after which it strikes even someone who is losing
WAITING_TICKS = 3 * TICKS_PER_SECOND  # of doing nothing at all
OPENING_TICKS = 8 * TICKS_PER_SECOND  # of a round, in which nobody need have been hurt
FINISH_TICKS = 42 * TICKS_PER_SECOND  # by when a round should be over
PRESSING = 3.0  # times its first guess at what each action is worth
CLOSING = 3.0  # what a step toward the opponent is worth, in a full lull
EASING = 4.0  # what not attacking is worth, when it eases off fully
PASSIVE = "stand", "air", "stun", "out"  # a fighter can be in these with nobody at the controls

REASONS: dict[Aim, str] = {
    "level": "The fight is close, so it needs no help.",
    "easing off": "It is ahead, so it is easing off.",
    "pressing": "It is pressing, since {} are ahead or waiting.",
    "closing in": "Too little has happened, so it is closing in.",
}


class Evener:
    """Nothing here touches the fighter's speed, its strength or how late it sees."""

    def __init__(self) -> None:
        self.pressure = 0.0  # from -1, easing off, to 1, pressing
        self.urge = 0.0  # to get near the opponent, from 0 to 1
        self._rounds_ahead = self._streak = 0
        self._gentle = False  # it leaves its combos unfinished, even when it presses
        self._lull = self._waited = 0

    @property
    def aim(self) -> Aim:
        if self.urge > abs(self.pressure):
            return "closing in"
        return "pressing" if self.pressure > 0 else "easing off" if self.pressure else "level"

    def watch(self, outcome: Outcome[FightView, InputFrame]) -> None:
        view = outcome.next_view
        me, foe = view.me, view.opponent
        self._lull = 0 if outcome.reward or outcome.done else self._lull + 1
        self._waited = self._waited + (foe.state == "stand") if foe.state in PASSIVE else 0
        lead = me.health - foe.health
        if outcome.done:
            ahead = self._rounds_ahead + (lead > 0) - (lead < 0)
            self._rounds_ahead = max(-MOST_ROUNDS, min(MOST_ROUNDS, ahead))
            self._streak = self._streak + 1 if lead > 0 else 0
            lead = 0

        # A round is late if, at this rate, nobody will be knocked out in time.
        due = (FINISH_TICKS - view.round_tick) / (FINISH_TICKS - OPENING_TICKS)
        late = _share(min(me.health, foe.health) / HEALTH - due, 0.1)
        self.urge = max(_share(self._lull - PATIENCE, PATIENCE), late)
        out_of_time = view.round_tick > FINISH_TICKS and lead >= 0
        trying = me.health < HEALTH  # they have landed something in this round
        self._gentle = trying and self._rounds_ahead > 0 and not out_of_time
        if trying and self._streak >= MERCY_ROUNDS and lead > -FULL_LEAD:
            self.pressure = -1.0
        elif self._waited > WAITING_TICKS or self._lull > LONG_LULL or out_of_time:
            self.pressure = 1.0
        elif late == 1 and self._rounds_ahead > 0:  # somebody must fall, and it is its turn
            self.pressure = -1.0
        else:
            lead += ROUND_WORTH * self._rounds_ahead
            self.pressure = -math.copysign(_share(abs(lead) - SLACK, FULL_LEAD - SLACK), lead)
            if self.pressure >= 0:
                self.pressure = max(self.pressure, self.urge / 2)

    def wants(self, found: FightSituation) -> Sequence[float]:
        pressure = -1.0 if found.after and self._gentle else self.pressure
        guesses, easing = first_guesses(found), max(0.0, -pressure)
        wants = [PRESSING * max(0.0, pressure) * guess for guess in guesses]
        for action in ClipAction:
            harmless = action in BLOWS and guesses[action] < 0 and found.range != "close"
            if (action in (*BLOWS, *DASHES, ClipAction.PARRY)) and not harmless:
                wants[action] -= EASING * easing
        if found.after:
            return wants
        if step := step_closer(found):
            wants[step] += CLOSING * max(self.urge, easing)
        elif found.level == "level":  # within reach, so it gives them their chance
            wants[ClipAction.RUN_IN if found.band else ClipAction.WAIT] += CLOSING * easing
        return wants


def _share(amount: float, whole: float) -> float:
    return max(0.0, min(1.0, amount / whole))
