"""The training opponent that lies in wait. Each seed gives it other habits."""

from random import Random

from game.squad.sentry import Sentry
from game.tactics import Attack, Move, Overwatch
from tests.tactics.scenes import altered, scene

SEEDS = range(40)


def plans(view):
    return [Sentry(Random(seed)).plan_turn(view) for seed in SEEDS]


def attackers(view):
    return {seed for seed, plan in enumerate(plans(view)) if Attack(1) in plan}


def test_every_sentry_strikes_whoever_is_in_its_range():
    assert attackers(scene("sT.....")) == set(SEEDS)


def test_every_sentry_walks_into_an_ambush_for_a_blow_that_just_fells():
    assert attackers(altered(scene("s...B.."), 1, health=6, watching=True)) == set(SEEDS)


def test_most_leave_their_post_for_a_lesser_blow_and_fewer_if_that_draws_a_shot():
    view = altered(scene("s...B.."), 1, health=7)
    sallying = attackers(view)
    assert len(SEEDS) / 2 < len(sallying) < len(SEEDS)
    assert set() < attackers(altered(view, 1, watching=True)) < sallying


def test_with_nobody_in_reach_some_watch_from_home_and_more_from_nearer_the_middle():
    empty = "." * 15
    found = plans(scene(*[empty] * 4, "s.............T", *[empty] * 4))
    advancing = [plan for plan in found if isinstance(plan[0], Move) and plan[-1] == Overwatch()]
    assert 0 < found.count([Overwatch()]) < len(advancing)
