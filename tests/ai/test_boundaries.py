"""The learners' small rules, worked by hand."""

from random import Random

import numpy as np
import pytest

from game.ai.classic_ghost import ClassicGhost
from game.ai.influence import movement_map
from game.ai.quota import REMEMBERED, Quota
from game.ai.sarsa import Episode, RatingTable, Sarsa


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


def test_a_classic_ghost_counts_what_it_knows_apart_from_what_it_does_not():
    ghost = ClassicGhost(str)
    ghost.learn("a", "jump")
    assert [ghost.decide(view) for view in "aab"] == ["jump"] * 3
    assert (ghost.known, ghost.unknown) == (2, 1)


def test_a_quota_charges_for_the_action_that_is_ahead_in_that_context_only():
    quota = Quota(contexts=2, actions=2)
    quota.counts[:] = 1
    quota.spend(0, 1)
    behind, ahead = quota.costs(0)
    assert behind < 0 < ahead
    assert not quota.costs(1).any()


def test_a_quota_forgets_an_old_excess_while_play_goes_on_elsewhere():
    quota = Quota(contexts=2, actions=2)
    quota.counts[:] = 1
    quota.spend(0, 1)
    at_first = quota.costs(0)[1]
    for decision in range(REMEMBERED):
        quota.spend(1, decision % 2)
    assert 0 < quota.costs(0)[1] < at_first / 2


def test_a_movement_map_is_given_x_and_y_and_reaches_to_the_last_point():
    points = movement_map(np.ones((1, 5), bool), (1, 0), points=2)[0]
    assert points[:4].tolist() == [1, 2, 1, 0]
    assert points[4] < 0
