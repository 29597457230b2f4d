import json
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest

from game.ai.sarsa import Episode, LinearRatings, Options, RatingTable, Sarsa, best
from game.squad.four_actions.learners import Additive

REFERENCE = json.loads(Path(__file__).with_name("sarsa_lambda_reference.json").read_bytes())
MOVES = (0, -1), (0, 1), (-1, 0), (1, 0)
ACTIONS = range(4)


def replay(ratings, replacing, wrap=lambda state: state):
    rates = REFERENCE["alpha"], REFERENCE["gamma"], REFERENCE["lambda"]
    episode = Episode(Sarsa(ratings, *rates, epsilon=0, replacing=replacing))
    for state, action, reward, next_state, next_action, terminal in REFERENCE["transitions"]:
        if episode.step is None:
            episode.advance((wrap(state), action))
        episode.reward += reward
        episode.advance(None if terminal else (wrap(next_state), next_action))
    return [list(ratings.of(wrap(state))) for state in range(REFERENCE["states"])]


@pytest.mark.parametrize("kind", ["replacing", "accumulating"])
def test_both_learners_match_an_independent_library(kind):
    expected = [pytest.approx(row, abs=1e-12, rel=0) for row in REFERENCE["q"][kind]]
    assert replay(RatingTable([0, 0]), kind == "replacing") == expected
    # With a single value, the additive learner's one part is a table.
    assert replay(Additive([6], [0, 0]), kind == "replacing", lambda s: (s,)) == expected


def test_linear_ratings_with_a_feature_for_each_pair_match_it_too():
    rows = np.eye(12).reshape(6, 2, 12)
    found = replay(LinearRatings(np.zeros(12)), False, lambda state: Options(rows[state]))
    assert np.allclose(found, REFERENCE["q"]["accumulating"], atol=1e-12, rtol=0)


def windy(tile, move):
    wind = (0, 0, 0, 1, 1, 1, 2, 2, 1, 0)[tile[0]]
    return (min(9, max(0, tile[0] + move[0])), min(6, max(0, tile[1] + move[1] - wind))), -1


def cliff(tile, move):
    x, y = min(11, max(0, tile[0] + move[0])), min(3, max(0, tile[1] + move[1]))
    return ((0, 3), -100) if y == 3 and 0 < x < 11 else ((x, y), -1)


def greedy_steps(world, start, goal, seed):
    rng = Random(seed)
    sarsa = Sarsa(RatingTable([0.0] * 4), alpha=0.1, gamma=1, lam=0.8, epsilon=0.1, faintest=1e-3)
    for _ in range(1000):
        episode, tile = Episode(sarsa), start
        while tile != goal:
            action = episode.choose(tile, ACTIONS, rng)
            tile, episode.reward = world(tile, MOVES[action])
        episode.advance(None)
    tile, steps = start, 0
    while tile != goal and steps < 100:
        tile, steps = world(tile, MOVES[best(sarsa.ratings.of(tile), ACTIONS, rng)])[0], steps + 1
    return steps


def test_it_finds_the_shortest_way_through_the_wind():
    assert [greedy_steps(windy, (0, 3), (7, 3), seed) for seed in range(3)] == [15] * 3


def test_it_mostly_takes_the_safe_way_along_the_cliff():
    steps = [greedy_steps(cliff, (0, 3), (11, 3), seed) for seed in range(6)]
    assert steps.count(17) >= 4
    assert min(steps) > 13  # the way along the edge, which Q-learning would take


def test_ties_are_broken_at_random_among_the_offered_actions():
    rng = Random(0)
    picks = Counter(best([9, 1, 1, 0], [1, 2, 3], rng) for _ in range(400))
    assert set(picks) == {1, 2}
    assert min(picks.values()) > 160


def test_an_additive_update_spreads_to_states_as_far_as_they_are_alike():
    ratings = Additive([2, 4, 3], [0, 0])
    ratings.nudge((1, 3, 2), 1, 6.0)
    states = (1, 3, 2), (1, 3, 0), (1, 0, 0), (0, 0, 0)
    assert [ratings.of(state) for state in states] == [[0, 6], [0, 3], [0, 1], [0, 0]]


def episode(**more):
    return Episode(Sarsa(RatingTable([0.0, 0.0]), alpha=1, gamma=1, lam=0.5, epsilon=0, **more))


@pytest.mark.parametrize(
    ("more", "states", "rating"),
    [
        ({}, "ab", 0.5),
        ({}, "aa", 1),
        ({"replacing": False}, "aa", 1.5),
        ({"faintest": 0.5}, "ab", 0),
    ],
)
def test_the_share_of_a_last_reward_that_reaches_the_first_step(more, states, rating):
    run = episode(**more)
    for state in states:
        run.advance((state, 0))
    run.reward += 1
    run.advance(None)
    assert run.sarsa.ratings.of("a") == [rating, 0]


def test_no_credit_passes_back_into_an_earlier_episode():
    run = episode()
    for state, reward in (("a", 0), ("b", 1)):
        run.advance((state, 0))
        run.reward += reward
        run.advance(None)
    assert [run.sarsa.ratings.of(state)[0] for state in "ab"] == [0, 1]


def test_exploring_keeps_to_the_offered_actions():
    sarsa, rng = Sarsa(RatingTable([9.0, 1.0, 0.0]), 1, 1, 0, epsilon=1), Random(0)
    assert {sarsa.choose("a", [1, 2], rng) for _ in range(30)} == {1, 2}
