"""How a script keeps time, and where its plans lead."""

from random import Random

import pytest

from game.bots import plans
from game.bots.perception import Perception
from game.bots.script import AWAY, TOWARD, Hold, Script, until
from tests.ghost.making import view


def sensing(seen, delay=0):
    senses = Perception(Random(0), delay)
    senses.look(seen)
    return senses


@pytest.mark.parametrize(("once", "xs"), [(True, [-1, -1, 1, 0, 0]), (False, [-1, -1, 1, -1, -1])])
def test_a_script_holds_for_its_ticks_and_starts_over_with_a_round(once, xs):
    script = Script(lambda senses: iter([Hold(2, TOWARD), Hold(1, AWAY)]), once)
    for _ in range(2):
        assert [script.decide(view(tick, x=5.0)).x for tick in range(5)] == xs
        assert script.finished is once


def test_a_wait_ends_when_it_is_ready_or_out_of_patience():
    assert [len([*until(ready, patience=3)]) for ready in (lambda: True, lambda: False)] == [0, 3]


@pytest.mark.parametrize("opponent", [-2.0, 2.0])
def test_the_way_to_a_place_is_the_same_wherever_the_opponent_is(opponent):
    senses = sensing(view(0, {"x": opponent}))
    assert [plans.way_to(senses, x) * senses.toward for x in (-5, 5)] == [-1, 1]


@pytest.mark.parametrize(
    ("plan", "way"),
    [
        (plans.walk_in, TOWARD),
        (plans.step_in, TOWARD),
        (plans.dash_past, TOWARD),
        (plans.jump_over, TOWARD),
        (plans.back_off, AWAY),
        (plans.dash_away, AWAY),
        (plans.wall_jump, AWAY),
    ],
)
def test_each_plan_sets_out_the_way_that_it_says(plan, way):
    assert next(plan(sensing(view(x=-3.0)))).x == way
