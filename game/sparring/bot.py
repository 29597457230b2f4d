"""Plays a style the way a person would: late, unevenly, and with the odd slip."""

import random

from game.fighter.inputs import NEUTRAL, NO_BUTTONS, Button, InputFrame
from game.fighter.view import FightView
from game.sparring.perception import Perception
from game.sparring.plans import Hold, Steps
from game.sparring.styles import ANSWERS_TO_MASHING, STYLES, Choices, Style
from game.store.errors import UserError

CLOSE, FAR = 1.7, 4.2
TIMING_SPREAD = 0.2
_SLIPS = (NO_BUTTONS, NO_BUTTONS, Button.LIGHT, Button.HEAVY, Button.JUMP)


def style_named(name: str) -> Style:
    try:
        return STYLES[name.lower()]
    except KeyError:
        raise UserError(f"no bot is named {name}; there are {', '.join(STYLES)}") from None


class Bot:
    def __init__(self, style: Style, seed: int) -> None:
        self._own_style = style
        self._random = random.Random(seed)
        self._senses = Perception(style.reaction_ticks)
        self._steps: Steps = iter(())
        self._frame = NEUTRAL
        self._ticks_left = 0

    def decide(self, view: FightView) -> InputFrame:
        danger = self._senses.look(view)
        if view.round_tick == 0 or view.me.since_hurt == 0:
            self._steps = iter(())  # whatever it had in mind is gone
        elif danger and not view.me.move and self._random.random() < self._style.alertness:
            self._steps = self._pick(self._style.threatened)
            self._ticks_left = 0
        if self._ticks_left == 0:
            self._begin(self._next_hold())
        self._ticks_left -= 1
        return self._frame

    @property
    def _style(self) -> Style:
        mashed = self._senses.mashed_button
        if mashed and self._own_style.reads_mashing:
            return ANSWERS_TO_MASHING[mashed]
        return self._own_style

    def _next_hold(self) -> Hold:
        while (hold := next(self._steps, None)) is None:
            if self._senses.me.stunned:
                return Hold(1)
            self._steps = self._think()
        return hold

    def _think(self) -> Steps:
        """Catch a breath, then size things up."""
        mean = self._style.pause
        yield Hold(min(round(self._random.expovariate(1 / mean)), 3 * mean))
        yield from self._pick(self._choices())

    def _choices(self) -> Choices:
        style, senses = self._style, self._senses
        if senses.rise < -1.6 and senses.me.grounded:
            return style.above
        if senses.gap > FAR:
            return style.far
        if senses.rise > 1.2 and senses.gap < 2.2:
            return style.below
        if senses.room_behind < 1.3 and senses.gap < 3:
            return style.cornered
        return style.close if senses.gap < CLOSE else style.medium

    def _pick(self, choices: Choices) -> Steps:
        (plan,) = self._random.choices(list(choices), list(choices.values()))
        return plan(self._senses)

    def _begin(self, hold: Hold) -> None:
        buttons = hold.buttons
        if buttons and self._random.random() < self._style.fumbles:
            buttons = self._random.choice(_SLIPS)
        self._frame = InputFrame(hold.x * self._senses.toward, hold.y, buttons)
        self._ticks_left = max(1, round(hold.ticks * self._random.gauss(1, TIMING_SPREAD)))
