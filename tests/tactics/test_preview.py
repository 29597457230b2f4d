"""The plan that a person is shown for an order."""

import pytest

from game.tactics.commands import Attack, EndTurn, Move
from game.tactics.preview import plan_for, try_out
from tests.tactics.scenes import SWORD, altered, scene


def test_a_plan_walks_no_further_than_it_must():
    assert plan_for(scene("b....S"), (5, 0)).commands == (Move((1, 0)), Attack(1))
    assert plan_for(scene("b...S."), (4, 0)).commands == (Attack(1),)


@pytest.mark.parametrize(
    ("rows", "watcher", "safe"), [(("S.S", ".s."), 1, (0, 1)), (("S..", ".s.", "S.."), 2, (1, 0))]
)
def test_a_plan_attacks_from_the_tile_that_draws_no_shot(rows, watcher, safe):
    view = altered(scene(*rows), watcher, watching=True)
    plan = plan_for(view, view.units[0].tile)
    assert (plan.loss(view.me), plan.route[-1]) == (0, safe)


def test_a_plans_loss_counts_barrier_and_health_and_it_ends_where_its_unit_falls():
    view = altered(scene("s.S", "b.."), 1, watching=True)
    assert try_out(view, Move((1, 0))).loss(view.me) == SWORD.reaction
    plan = try_out(altered(view, 0, health=1), Move((1, 0)), EndTurn())
    assert plan.commands == (Move((1, 0)),)
