"""A SARSA(λ) bot on influence maps, for a game that is not Mirror Match.

A thief collects coins in a yard where a guard wanders. Run: python docs/examples/sarsa_bot.py
"""

from random import Random

import numpy as np

from game.ai.influence import damage_map, distances, movement_map, sight_lines
from game.ai.sarsa import Episode, LinearRatings, Options, Sarsa

YARD = "..........", "..##...#..", ".......#..", "....#.....", ".#..#..##.", ".........."
FLOOR = np.array([[mark == "." for mark in row] for row in YARD])
TILES = [(x, y) for y, x in np.argwhere(FLOOR).tolist()]
SIGHT = sight_lines(FLOOR, reach=1)


class Yard:
    """The game. It knows nothing of the bot."""

    def __init__(self, rng):
        self.rng = rng
        self.thief, self.guard, self.coin = rng.sample(TILES, 3)

    def moves(self, tile):
        return [(x, y) for x, y in TILES if abs(x - tile[0]) + abs(y - tile[1]) <= 1]

    def play(self, tile):
        """The thief steps, then the guard. A coin earns 1, and a tile beside the guard costs 1."""
        self.thief, self.guard = tile, self.rng.choice(self.moves(self.guard))
        found = self.thief == self.coin
        if found:
            self.coin = self.rng.choice(TILES)
        return found - int(SIGHT[self.guard[::-1]][self.thief[::-1]])


def see(yard, moves):
    """One row of features for each move, read off two maps."""
    danger = damage_map(movement_map(FLOOR, yard.guard, points=2), SIGHT, cost=1, damage=1)
    coin = np.zeros_like(FLOOR)
    coin[yard.coin[::-1]] = True
    far = distances(coin, FLOOR)
    rows = [(1, far[y, x] / 10, far[y, x] == 0, danger[y, x] / 2) for x, y in moves]
    return Options(np.array(rows, float))


def play(sarsa, rng, turns=40):
    yard, episode, score = Yard(rng), Episode(sarsa), 0
    for _ in range(turns):
        moves = yard.moves(yard.thief)
        action = episode.choose(see(yard, moves), range(len(moves)), rng)
        reward = yard.play(moves[action])
        episode.reward += reward
        score += reward
    episode.advance(None)
    return score


def main(games=20, seed=1):
    """The mean score of a bot that does not learn, and of one that has."""
    rng, ratings = Random(seed), LinearRatings(np.zeros(4))
    learning = Sarsa(ratings, alpha=0.01, gamma=0.8, lam=0.5, epsilon=0.1, faintest=0.01)
    playing = Sarsa(ratings, alpha=0, gamma=0, lam=0, epsilon=0)
    before = np.mean([play(playing, rng) for _ in range(games)])
    for _ in range(games):
        play(learning, rng)
    after = np.mean([play(playing, rng) for _ in range(games)])
    print(f"Score before: {before:+.1f}. After {games} games: {after:+.1f}.")
    print("Weights of 1, distance, coin and danger:", ratings.weights.round(2))
    return before, after


if __name__ == "__main__":
    main()
