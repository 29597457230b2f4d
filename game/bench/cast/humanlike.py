"""Test players with a person's timing: restless thumbs, uneven holds and a rare flourish."""

import math
import random
from collections.abc import Iterator

from game.fighter import NEUTRAL, NO_BUTTONS, Button, FightView, InputFrame, LateSight

REACTION_TICKS = 13
HABIT_TICKS = 600  # spent at the habit's range for each time that it is played, on average
HABIT_RANGE = (2.0, 5.0)


class Humanlike:
    """`number` settles the player's manner, and `seed` one match's luck."""

    def __init__(self, number: int, seed: int, on_platforms: bool = False) -> None:
        manner = random.Random(number)
        self._spacing = manner.uniform(0.8, 4)
        self._pace = manner.uniform(0.75, 1.3)
        self._likes = {button: manner.uniform(0.3, 1.5) for button in Button}
        self.habit = manner.sample(list(Button), 4) + [Button.LIGHT] * (number % 2)
        self._beats = [(manner.choice((-1, 0, 1)), manner.randint(9, 20)) for _ in self.habit]
        self._perching = manner.uniform(0.7, 1) * on_platforms  # the share of its whims
        self._random = random.Random(seed)
        self._sight = LateSight(REACTION_TICKS)
        self._stick, self._buttons = self._left_thumb(), self._right_thumb()
        self._plan: Iterator[InputFrame] = iter(())
        self._wants_up = False

    def decide(self, view: FightView) -> InputFrame:
        self._foe = self._sight.look(view).opponent
        self._me, offset = view.me, self._foe.x - view.me.x
        self._gap = abs(offset)
        self._toward = 1 if offset > 0 else -1
        self._platform = min(view.stage.platforms, key=lambda p: abs(p.x - view.me.x) + 2 * p.y)
        if view.tick % 300 == 0:
            self._wants_up = self._random.random() < self._perching
        if view.me.stunned or view.round_tick == 0:
            self._plan = iter(())
        if frame := next(self._plan, None):
            return frame
        frame = InputFrame(*next(self._stick), next(self._buttons))
        ready = view.me.grounded
        if ready and not view.me.stunned and not frame.buttons:
            if self._wants_up and view.me.y < 1 and abs(self._platform.x - view.me.x) < 1.5:
                self._plan = self._climb()
            elif in_habit_range(self._gap) and self._random.random() < 3 / HABIT_TICKS:
                self._plan = self._flourish(self._toward)
        return frame

    def _ticks(self, usual: float, spread: float) -> int:
        return math.ceil(self._random.lognormvariate(math.log(usual * self._pace), spread))

    def _left_thumb(self) -> Iterator[tuple[int, int]]:
        while True:
            want = self._toward if self._gap > self._spacing else -self._toward
            x = self._random.choices((want, 0, -want), (5, 3, 1))[0]
            y = self._random.choices((0, -1, 1), (8, 1, 1))[0]
            for _ in range(self._ticks(11, 0.8)):
                if self._wants_up:
                    inward = self._platform.x - self._me.x
                    x, y = x if abs(inward) < 0.7 else 1 if inward > 0 else -1, max(y, 0)
                    x *= abs(inward) > 0.3 or self._me.y < 1 or x * self._me.vx <= 0
                yield x, y
            if self._random.random() < 0.35:  # the stick passes through the middle
                yield from [(0, 0)] * self._random.randint(1, 2)

    def _right_thumb(self) -> Iterator[Button]:
        while True:
            yield from [NO_BUTTONS] * self._ticks(15, 0.9)
            close = self._gap < 1.8
            far = self._gap > 4
            fits = {
                Button.JUMP: 1.5, Button.DASH: (0.5 + far) * (not self._wants_up),
                Button.LIGHT: 0.3 + 5 * close, Button.HEAVY: 0.1 + 2 * close,
                Button.SHOT: 0.1 + 2 * far, Button.PARRY: 0.1 + 3 * self._foe.attacking * close,
            }  # fmt: skip
            weights = [fits[button] * self._likes[button] for button in Button]
            yield from self._random.choices(list(Button), weights) * self._ticks(6, 0.7)

    def _flourish(self, toward: int) -> Iterator[InputFrame]:
        for button, (way, beat) in zip(self.habit, self._beats, strict=True):
            held = self._random.randint(3, 6)
            yield from [InputFrame(way * toward, 0, button)] * held
            yield from [InputFrame(way * toward)] * (beat - held + self._random.randint(-2, 2))

    def _climb(self) -> Iterator[InputFrame]:
        yield from [InputFrame(buttons=Button.JUMP)] * (14 + self._ticks(4, 0.5))
        yield from [NEUTRAL] * self._ticks(4, 0.5)


def in_habit_range(gap: float) -> bool:
    return HABIT_RANGE[0] < gap < HABIT_RANGE[1]
