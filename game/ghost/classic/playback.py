"""Four times a second: look the snapshot up, and make a weighted choice from its inputs."""

import random
from typing import NamedTuple

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import ATTACKS, NEUTRAL, NO_BUTTONS, InputFrame
from game.fighter.view import FightView
from game.ghost.classic.table import Input, Table, Weighted

DECISION_TICKS = TICKS_PER_SECOND // 4


class Decision(NamedTuple):
    snapshot: int
    known: bool
    candidates: list[Weighted]
    chosen: Input


class ClassicGhost:
    def __init__(self, table: Table, seed: int) -> None:
        self.table = table
        self.known = self.unknown = 0
        self.decision: Decision | None = None
        self._random = random.Random(seed)
        self._ticks_left = 0
        self._held = NO_BUTTONS

    def decide(self, view: FightView) -> InputFrame:
        let_go = NO_BUTTONS
        if self._ticks_left == 0:
            self._ticks_left = DECISION_TICKS
            self.decision = self._choose(self.table.key(view))
            let_go = self._held & ATTACKS  # for a tick, or the same attack would not be a press
        self._ticks_left -= 1
        if self.decision is None:
            return NEUTRAL

        toward, y, buttons = self.decision.chosen
        if buttons & ATTACKS and self.table.tweaks.attack_toward:
            toward = 1
        self._held = buttons & ~let_go
        return InputFrame(toward * view.toward, y, self._held)

    def _choose(self, snapshot: int) -> Decision | None:
        candidates = self.table.weighted(snapshot)
        known = bool(candidates)
        if known:
            self.known += 1
        else:
            self.unknown += 1
            states = self.table.states()
            if not states:
                return None
            candidates = self.table.weighted(self._random.choice(states))
        inputs, weights = zip(*candidates, strict=True)
        return Decision(snapshot, known, candidates, self._random.choices(inputs, weights)[0])
