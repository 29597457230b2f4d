"""A player who sees late, picks acts by taste and distance, and times them unevenly."""

import random
from collections import deque
from typing import NamedTuple

from game.bench.cast.unseen.acts import ACTS, frames_of, rest
from game.fighter.inputs import InputFrame
from game.fighter.sight import LateSight
from game.fighter.view import FightView

Taste = dict[str, float]  # how often each act is chosen


class Style(NamedTuple):
    """What one player likes to do, and how well they do it."""

    near: Taste
    far: Taste
    threatened: str | None = None  # the act that meets an attack, half of the time
    lateness: int = 16
    reach: float = 2.0  # the distance that they think of as near
    pause: float = 6.0  # the mean ticks between acts
    slips: float = 0.05  # the share of acts that go the wrong way


class Person:
    """Plays a style, one act after another."""

    def __init__(self, style: Style, seed: int) -> None:
        self._style = style
        self._random = random.Random(seed)
        self._sight = LateSight(style.lateness)
        self._plan: deque[InputFrame] = deque()

    def decide(self, view: FightView) -> InputFrame:
        seen = self._sight.look(view)
        if view.round_tick == 0:
            self._plan.clear()
        if not self._plan:
            self._make_plan(view, seen)
        return self._plan.popleft()

    def _make_plan(self, view: FightView, seen: FightView) -> None:
        toward = 1 if seen.opponent.x > view.me.x else -1
        if self._random.random() < self._style.slips:
            toward = -toward
        for ticks, x, y, buttons in ACTS[self._choose(view, seen)].steps:
            uneven = max(2, round(ticks * self._random.uniform(0.7, 1.3)))
            self._plan.extend(frames_of((uneven, x, y, buttons), toward))
        pause = round(self._random.expovariate(1 / self._style.pause))
        self._plan.extend(frames_of(rest(pause), toward))

    def _choose(self, view: FightView, seen: FightView) -> str:
        style = self._style
        gap = abs(seen.opponent.x - view.me.x)
        is_above = view.me.grounded and view.me.y > seen.opponent.y + 1
        if is_above and self._random.random() < 0.6:
            return "duck"
        is_threatened = seen.opponent.attacking and gap < 3
        if style.threatened and is_threatened and self._random.random() < 0.5:
            return style.threatened
        is_near = gap < style.reach * self._random.uniform(0.8, 1.2)
        taste = style.near if is_near else style.far
        return self._random.choices(list(taste), list(taste.values()))[0]
