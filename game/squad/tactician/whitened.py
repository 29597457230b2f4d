"""Linear ratings that learn quickly from features that overlap.

Damage, wounds and kills nearly always come together, so plain steps take thousands of fights to
tell their weights apart. Dividing each step by the features' second moments undoes the overlap.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.ai.sarsa import LinearRatings, Options
from game.squad.tactician.features import Array

RIDGES = 0.005, 0.1  # added to the moments, so that rare inputs and circumstances do not leap
USUAL_LENGTH = 80  # of a whitened step; longer ones are cut down to it
ADAPTING = 0.03  # how much of the moments each episode replaces


class Products(Options):
    """One option, whose features are each of its inputs times each of its circumstances."""

    def __init__(self, inputs: Array, circumstances: Array) -> None:
        super().__init__((inputs[:, None] * circumstances).reshape(1, -1))
        self.factors = inputs, circumstances
        self.direction: Array | None = None  # kept, because a trace comes back to it


@dataclass
class WhitenedRatings(LinearRatings):
    """Linear ratings whose steps are divided by the features' second moments."""

    moments: tuple[Array, Array]  # of the inputs, and of the circumstances

    @classmethod
    def blank(cls, inputs: int, circumstances: int) -> "WhitenedRatings":
        moments = np.eye(inputs) / 10, np.eye(circumstances)
        return cls(np.zeros(inputs * circumstances), moments)

    def nudge(self, options: Options, action: int, amount: float) -> None:
        assert isinstance(options, Products)
        if options.direction is None:
            left, right = map(np.dot, self._inverses, options.factors)
            step = (left[:, None] * right).ravel()
            options.direction = step / max(USUAL_LENGTH, step.dot(options.features[0]))
        self.weights += amount * options.direction

    def adapt(self, episode: Sequence[Products]) -> None:
        for factor, moments in enumerate(self.moments if episode else ()):
            seen = np.array([option.factors[factor] for option in episode])
            moments += ADAPTING * (seen.T.dot(seen) / len(seen) - moments)
        vars(self).pop("_inverses", None)

    @cached_property
    def _inverses(self) -> list[Array]:
        pairs = zip(self.moments, RIDGES, strict=True)
        return [
            np.asarray(np.linalg.inv(m + ridge * np.eye(len(m))), np.float64) for m, ridge in pairs
        ]
