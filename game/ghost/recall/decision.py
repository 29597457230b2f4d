"""Why the recall ghost does what it does. Nothing here is worked out until somebody looks."""

import functools
from collections import defaultdict
from dataclasses import dataclass

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.view import FightView
from game.ghost.classic.table import Input, Weighted, sampled, weigh
from game.ghost.recall.memory import Memory
from game.ghost.recall.shelf import Neighbour
from game.ghost.recording.history import History


@dataclass(frozen=True)
class Moment:
    """A recorded moment that the ghost weighed."""

    view: FightView  # as it was recorded
    mirrored: bool  # it is played with left and right swapped
    seconds: float  # into the ghost's recordings
    input: Input  # what the player did next
    weight: float  # its chance of being copied


@dataclass(frozen=True)
class Recollection:
    known: bool  # some match is truly like this moment, not merely the least unlike it
    copied: Neighbour
    weights: dict[Neighbour, float]
    mirrors: dict[Neighbour, int]  # -1 where left and right change places
    memory: Memory
    history: History

    @functools.cached_property
    def moment(self) -> Moment:
        """The one that is being copied."""
        return self._moment(self.copied)

    @functools.cached_property
    def alternatives(self) -> list[Moment]:
        """Every moment that was weighed, the best match first."""
        return [self._moment(match) for match in self.weights]

    @property
    def chosen(self) -> Input:
        return self._input(self.copied)

    @functools.cached_property
    def candidates(self) -> list[Weighted]:
        """The alternatives as the classic ghost lists them: by input, least likely first."""
        group: dict[Input, float] = defaultdict(float)
        for match, weight in self.weights.items():
            group[self._input(match)] += weight
        return weigh(group)

    def _input(self, match: Neighbour) -> Input:
        return sampled(self.memory.clip(match.tick), match.toward)

    def _moment(self, match: Neighbour) -> Moment:
        mirrored = self.mirrors[match] < 0
        weight = self.weights[match] / sum(self.weights.values())
        seconds = match.tick / TICKS_PER_SECOND
        return Moment(self.history.view(match.tick), mirrored, seconds, self._input(match), weight)
