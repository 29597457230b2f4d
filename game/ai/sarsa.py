"""SARSA(λ): State, Action, Reward, State, Action, with eligibility traces.

It knows nothing of the game. A state is anything hashable, and an action is a small number.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

State = TypeVar("State", bound=Hashable)
Seen = TypeVar("Seen", bound=Hashable, contravariant=True)
Action = TypeVar("Action", bound=int)


class Ratings(Protocol[Seen]):
    """Q: how much reward each action is expected to lead to."""

    def of(self, state: Seen) -> Sequence[float]: ...
    def nudge(self, state: Seen, action: int, amount: float) -> None: ...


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


def best(ratings: Sequence[float], offered: Sequence[Action], rng: Random) -> Action:
    """The highest rated action. Ties are broken at random."""
    highest = max([ratings[action] for action in offered])
    tied = [action for action in offered if ratings[action] == highest]
    return tied[0] if len(tied) == 1 else rng.choice(tied)


@dataclass
class Sarsa(Generic[State]):
    ratings: Ratings[State]
    alpha: float  # α: how much of each error to correct
    gamma: float  # γ: what a reward is worth when it comes one step later
    lam: float  # λ: how much of the credit passes back to the step before
    epsilon: float  # ε: how often to try an action at random
    replacing: bool = True  # a repeated step's trace restarts at 1; otherwise it grows by 1
    faintest: float = 0.0  # traces that fade to this are dropped, to save time

    def choose(self, state: State, offered: Sequence[Action], rng: Random) -> Action:
        if rng.random() < self.epsilon:
            return rng.choice(offered)
        return best(self.ratings.of(state), offered, rng)

    def learn(
        self,
        trace: dict[tuple[State, int], float],
        step: tuple[State, int],
        reward: float,
        next_step: tuple[State, int] | None,
    ) -> float:
        """Rate `step` again, now that its reward and the next step are known. Returns the error.

        `trace` remembers how relevant each earlier step still is; begin each episode with an empty
        one. `next_step` is None when the episode is over.
        """
        future = self.ratings.of(next_step[0])[next_step[1]] if next_step else 0.0
        error = reward + self.gamma * future - self.ratings.of(step[0])[step[1]]

        for earlier in list(trace):
            trace[earlier] *= self.gamma * self.lam
            if trace[earlier] <= self.faintest:
                del trace[earlier]
        trace[step] = 1.0 if self.replacing else trace.get(step, 0.0) + 1.0

        for (state, action), relevance in trace.items():
            self.ratings.nudge(state, action, self.alpha * error * relevance)
        return error
