"""The article's picture of traces: a walk to a star, where the only reward lies."""

from random import Random
from typing import NamedTuple

from game.ai.sarsa import Episode, RatingTable, Sarsa

Tile = tuple[int, int]

WIDTH, HEIGHT = 8, 6
START = (1, 4)
STAR = (6, 1)
WAYS = (0, -1), (1, 0), (0, 1), (-1, 0)  # by action: up, right, down, left
ACTIONS = range(len(WAYS))
FIRST_WALK_STEPS = range(14, 21)


def step_from(tile: Tile, action: int) -> Tile:
    """Return the tile that a step leads to. A step off the edge goes nowhere."""
    x, y = tile[0] + WAYS[action][0], tile[1] + WAYS[action][1]
    return (x, y) if 0 <= x < WIDTH and 0 <= y < HEIGHT else tile


class Update(NamedTuple):
    """The numbers that went into rating the step from one tile again."""

    tile: Tile = START
    reward: float = 0
    next_rating: float = 0
    rating: float = 0
    error: float = 0


class Walker:
    """A SARSA learner that takes its best rated step, or any while they are all rated alike."""

    def __init__(self, lam: float, seed: int) -> None:
        self.ratings = RatingTable[Tile]([0.0] * len(WAYS))
        self.sarsa = Sarsa(self.ratings, alpha=0.5, gamma=0.8, lam=lam, epsilon=0)
        self.stars = 0
        self.update = Update()  # the latest
        self._rng = Random(seed)
        self.start_again()

    def start_again(self) -> None:
        self.path = [START]
        self._episode = Episode(self.sarsa)

    def learned(self) -> dict[Tile, tuple[int, float]]:
        """Return the best action and its rating, on each tile where something has paid."""
        rows = self.ratings.rows.items()
        return {tile: (row.index(max(row)), max(row)) for tile, row in rows if max(row) > 0}

    def step(self, action: int | None = None) -> None:
        """Take a step.

        Given an action, it is led that way, and learns from it as from its own choice.
        """
        if self.path[-1] == STAR:
            self.start_again()
        here = self.path[-1]
        if action is None:
            action = self.sarsa.choose(here, ACTIONS, self._rng)
        self.decide((here, action))
        self.path.append(step_from(here, action))
        if self.path[-1] == STAR:
            self.stars += 1
            self._episode.reward += 1
            self.decide(None)

    def decide(self, next_step: tuple[Tile, int] | None) -> None:
        """Choose the next step, which SARSA needs in order to rate the last one."""
        episode = self._episode
        rating = self.sarsa.rating
        step = episode.step
        reward = episode.reward
        ratings = (rating(next_step), rating(step))
        error = episode.advance(next_step)
        if step:
            self.update = Update(step[0], reward, *ratings, error)


def lucky_walk(rng: Random) -> list[int]:
    """Return a random walk that finds the star soon and never crosses itself, for drawing."""
    while True:
        path = [START]
        actions = []
        while ways := [action for action in ACTIONS if step_from(path[-1], action) not in path]:
            actions.append(rng.choice(ways))
            path.append(step_from(path[-1], actions[-1]))
            if path[-1] == STAR and len(actions) in FIRST_WALK_STEPS:
                return actions
            if path[-1] == STAR:
                break
