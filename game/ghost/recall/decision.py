"""One decision of the recall ghost, kept so that a panel can show it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS, Neighbour, chances
from game.fighter import TICKS_PER_SECOND, FightView, InputFrame
from game.ghost.classic import Input, sampled, snapshot
from game.ghost.habits.finder import Habit
from game.ghost.rating.actions import PLAIN_CLIPS, ClipAction
from game.ghost.rating.dial import Dial
from game.ghost.recall.memory import Memory
from game.ghost.recording import Floats
from game.ghost.senses import Percept, can_act


class Clip(NamedTuple):
    """Some ticks of input that the ghost might play."""

    memory: Memory
    tick: int  # of its first input, in that memory
    action: ClipAction
    side: int  # -1 where left and right change places
    cost: float = 0  # the cheapest is the likeliest
    ticks: int = CLIP_TICKS
    found: Neighbour | None = None  # as the search found it
    borrowed: bool = False  # it is the action's plain clip, and `tick` counts into those

    @property
    def frames(self) -> list[InputFrame]:
        """All the input that it is a part of."""
        return PLAIN_CLIPS if self.borrowed else self.memory.moments.commands

    @property
    def input(self) -> Input:
        """What it presses, with the stick as toward or away."""
        toward = 1 if self.borrowed else int(self.memory.notes.toward[self.tick])
        return sampled(self.frames[self.tick : self.tick + CLIP_TICKS], toward)

    @property
    def view(self) -> FightView:
        """What the player saw. A borrowed clip has none."""
        return self.memory.history.clip(self.memory.start + self.tick, 0, 0).view(0)

    @property
    def seconds(self) -> float:
        """How far into the ghost's recordings it is."""
        return (self.memory.start + self.tick) / TICKS_PER_SECOND


@dataclass(eq=False)
class Recollection:
    """The clips that were weighed, and the one that was copied."""

    view: FightView
    senses: Percept
    dial: Dial
    candidates: list[Clip]
    copied: Clip
    reaction: Habit | None = None  # if the clip is the player's answer to a cue

    @property
    def snapshot(self) -> int:
        return snapshot(self.view)

    @property
    def chosen(self) -> Input:
        return self.copied.input

    @property
    def options(self) -> dict[Input, float]:
        """The chance that each input had."""
        weights = chances([candidate.cost for candidate in self.candidates])
        options: dict[Input, float] = defaultdict(float)
        for candidate, weight in zip(self.candidates, weights, strict=True):
            options[candidate.input] += weight / sum(weights)
        return options

    @cached_property
    def regrets(self) -> Floats | None:
        """The health that each action gives up, by the rating. None while no press could act."""
        return self.dial.regrets(self.senses) if can_act(self.senses.me) else None

    @cached_property
    def habit(self) -> Floats:
        """The share of the player's nearest moments for each action, whatever the rating says."""
        memory = self.copied.memory
        nearest = memory.moments.propose(self.senses, penalty=memory.recency.of)
        actions = [memory.notes.action[neighbour.tick] for neighbour in nearest]
        return np.bincount(actions, minlength=len(ClipAction)) / len(actions)
