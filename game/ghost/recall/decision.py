"""Why the recall ghost does what it does. Nothing here is worked out until somebody looks."""

import functools
from collections import defaultdict
from dataclasses import dataclass

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.view import FightView
from game.ghost.classic.table import Input, Weighted, sampled, weigh
from game.ghost.recall.memory import Memory
from game.ghost.reel import Reel


@dataclass(frozen=True)
class Moment:
    """A recorded moment that the ghost weighed."""

    view: FightView  # as it was recorded
    mirrored: bool  # the opponent was on the other side then
    seconds: float  # into the ghost's recordings
    input: Input  # what the player did next
    weight: float  # its chance of being copied


@dataclass(frozen=True)
class Recollection:
    known: bool  # the best match is truly like this moment, not merely the least unlike it
    tick: int  # of the moment that is being copied
    weights: dict[int, float]  # by tick, for every moment that was weighed
    toward: int
    memory: Memory
    reel: Reel

    @functools.cached_property
    def moment(self) -> Moment:
        """The one that is being copied."""
        return self._moment(self.tick)

    @functools.cached_property
    def alternatives(self) -> list[Moment]:
        """Every moment that was weighed, the best match first."""
        return [self._moment(tick) for tick in self.weights]

    @property
    def chosen(self) -> Input:
        return self._input(self.tick)

    @functools.cached_property
    def candidates(self) -> list[Weighted]:
        """The alternatives as the classic ghost lists them: by input, least likely first."""
        group: dict[Input, float] = defaultdict(float)
        for tick, weight in self.weights.items():
            group[self._input(tick)] += weight
        return weigh(group)

    def _input(self, tick: int) -> Input:
        return sampled(self.memory.clip(tick), self.memory.toward(tick))

    def _moment(self, tick: int) -> Moment:
        mirrored = self.memory.toward(tick) != self.toward
        weight = self.weights[tick] / sum(self.weights.values())
        seconds = tick / TICKS_PER_SECOND
        return Moment(self.reel.view(tick), mirrored, seconds, self._input(tick), weight)
