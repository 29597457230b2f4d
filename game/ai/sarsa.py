"""SARSA(λ): State, Action, Reward, State, Action, with eligibility traces.

It knows nothing of the game. A state is anything hashable, and an action is a small number.

    episode = Episode(Sarsa(RatingTable([0.0] * 4), alpha=0.1, gamma=0.9, lam=0.8, epsilon=0.1))
    while not game.over:
        action = episode.choose(game.state, range(4), rng)
        episode.reward += game.play(action)
    episode.advance(None)
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

State = TypeVar("State", bound=Hashable)
Seen = TypeVar("Seen", bound=Hashable, contravariant=True)
Action = TypeVar("Action", bound=int)


class Ratings(Protocol[Seen]):
    """Q: how much reward each action is expected to lead to."""

    def of(self, state: Seen, /) -> Sequence[float]: ...
    def nudge(self, state: Seen, action: int, amount: float, /) -> None: ...


@dataclass
class Sarsa(Generic[State]):
    """The ratings Q, with the settings by which they are learned and followed."""

    ratings: Ratings[State]
    alpha: float  # α: how much of each TD error to correct
    gamma: float  # γ: what a reward is worth when it comes one step later
    lam: float  # λ: how much of the credit passes back to the step before
    epsilon: float  # ε: how often to try an action at random
    replacing: bool = True  # a repeated step's trace restarts at 1; otherwise it grows by 1
    faintest: float = 0.0  # traces that fade to this are dropped, to save time

    def choose(self, state: State, offered: Sequence[Action], rng: Random) -> Action:
        """Choose ε-greedily: now and then at random, and otherwise the best rated action."""
        if rng.random() < self.epsilon:
            return rng.choice(offered)
        return best(self.ratings.of(state), offered, rng)

    def rating(self, step: tuple[State, int] | None) -> float:
        """Return Q(state, action). After the last step there is nothing more to earn."""
        if step is None:
            return 0.0
        state, action = step
        return self.ratings.of(state)[action]


@dataclass
class Episode(Generic[State]):
    """One agent's way through one game. Several agents may share one `Sarsa`."""

    sarsa: Sarsa[State]
    step: tuple[State, int] | None = None  # the latest state and action
    reward: float = 0.0  # earned since that step: add to it
    trace: dict[tuple[State, int], float] = field(default_factory=dict)  # eligibility traces

    def choose(self, state: State, offered: Sequence[Action], rng: Random) -> Action:
        action = self.sarsa.choose(state, offered, rng)
        self.advance((state, action))
        return action

    def advance(self, next_step: tuple[State, int] | None) -> float:
        """Update Q now that the next step is known, and return the TD error.

        A next step of None ends the episode.
        """
        sarsa = self.sarsa
        trace = self.trace
        step = self.step
        reward = self.reward
        self.step = next_step
        self.reward = 0.0
        if step is None:
            trace.clear()
            return 0.0
        td_error = reward + sarsa.gamma * sarsa.rating(next_step) - sarsa.rating(step)

        for earlier in list(trace):
            trace[earlier] *= sarsa.gamma * sarsa.lam
            if trace[earlier] <= sarsa.faintest:
                del trace[earlier]
        trace[step] = 1.0 if sarsa.replacing else trace.get(step, 0.0) + 1.0

        for (state, action), eligibility in trace.items():
            sarsa.ratings.nudge(state, action, sarsa.alpha * td_error * eligibility)
        return td_error


def best(ratings: Sequence[float], offered: Sequence[Action], rng: Random) -> Action:
    """Return the highest rated action. Ties are broken at random."""
    highest = max([ratings[action] for action in offered])
    tied = [action for action in offered if ratings[action] == highest]
    return tied[0] if len(tied) == 1 else rng.choice(tied)


class RatingTable(Generic[State]):
    """The article's ratings: one row for each state, and no row knows of any other."""

    def __init__(self, start: Sequence[float]) -> None:
        self.start = start
        self.rows: dict[State, list[float]] = {}

    def of(self, state: State) -> Sequence[float]:
        return self.rows.get(state, self.start)

    def nudge(self, state: State, action: int, amount: float) -> None:
        if state not in self.rows:
            self.rows[state] = list(self.start)
        self.rows[state][action] += amount


@dataclass(eq=False)
class Options:
    """A state whose actions come and go: action n is described by row n of the features."""

    features: NDArray[np.float64]


@dataclass
class LinearRatings:
    """A weighted sum of an option's features, so it can rate options that it has never met."""

    weights: NDArray[np.float64]

    def of(self, options: Options) -> Sequence[float]:
        return list((options.features @ self.weights).tolist())

    def nudge(self, options: Options, action: int, amount: float) -> None:
        self.weights += amount * options.features[action]
