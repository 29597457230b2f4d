"""Plays a plan: a generator of holds, which may look at the fight between them."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots.perception import Perception
from game.fighter import NEUTRAL, NO_BUTTONS, Button, FightView, InputFrame

TOWARD, AWAY = 1, -1
UP, DOWN = 1, -1
PATIENCE = 180  # ticks


class Hold(NamedTuple):
    """Keep the stick and the buttons like this for so many ticks."""

    ticks: int
    x: int = 0
    y: int = 0
    buttons: Button = NO_BUTTONS


Steps = Iterator[Hold]
Plan = Callable[[Perception], Steps]


class Script:
    """Follows a plan exactly: once, or over and over. A bot adds late sight and unsteady hands."""

    def __init__(self, plan: Plan, once: bool = False, senses: Perception | None = None) -> None:
        self.finished = False
        self._plan = plan
        self._once = once
        self._senses = senses or Perception(random.Random(0), reaction_ticks=0)
        self._frame = NEUTRAL
        self._steps = plan(self._senses)
        self._ticks_left = 0

    def decide(self, view: FightView) -> InputFrame:
        self._senses.look(view)
        if view.round_tick == 0:
            self.finished = False
            self._switch_to(self._plan(self._senses))
        elif reaction := self._react():
            self._switch_to(reaction)
        if self._ticks_left <= 0:
            self._ticks_left = self._begin(self._next_hold())
        self._ticks_left -= 1
        return self._frame

    def _switch_to(self, steps: Steps) -> None:
        self._steps = steps
        self._ticks_left = 0

    def _next_hold(self) -> Hold:
        while (hold := next(self._steps, None)) is None and not self._once:
            self._steps = self._plan(self._senses)
        self.finished = hold is None
        return hold or Hold(1)

    def _react(self) -> Steps | None:
        """Return the steps that it drops its plan for, if any."""
        return None

    def _begin(self, hold: Hold) -> int:
        """Start a hold, and return the ticks for which it lasts."""
        self._frame = InputFrame(hold.x * self._senses.seen.toward, hold.y, hold.buttons)
        return hold.ticks


def until(
    ready: Callable[[], object],
    x: int = 0,
    y: int = 0,
    buttons: Button = NO_BUTTONS,
    patience: int = PATIENCE,
) -> Steps:
    for _ in range(patience):
        if ready():
            return
        yield Hold(1, x, y, buttons)
