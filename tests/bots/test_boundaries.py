"""What a bot makes of one view, and how a script keeps time."""

from random import Random

import pytest

from game.bots import plans
from game.bots.bot import Hands
from game.bots.perception import Perception
from game.bots.script import AWAY, TOWARD, Hold, Script, until
from game.fighter.inputs import JUMP, LIGHT
from game.fighter.moves import move_named
from tests.ghost.making import STAGE, view


def sensing(seen, delay=0):
    senses = Perception(Random(0), delay)
    senses.look(seen)
    return senses


def test_an_opening_begins_with_the_recovery_and_allows_for_late_sight():
    smash, delay = move_named("smash"), 5
    first = smash.startup + smash.active - delay
    seen = [view(0, {"move": "smash", "move_tick": tick}) for tick in (first - 1, first)]
    assert [sensing(each, delay).opening for each in seen] == [0, smash.recovery]


def test_a_move_is_new_only_on_the_tick_that_it_is_first_seen():
    senses, news = sensing(view()), []
    for tick, move in enumerate(("jab", "jab", "cross", None), 1):
        senses.look(view(tick, {"move": move}))
        news.append(senses.new_move)
    assert news == [True, False, True, False]


def test_rise_is_positive_for_an_opponent_above_who_is_perched_only_if_standing():
    standing, falling = (sensing(view(0, {"y": 2.1, "grounded": on})) for on in (True, False))
    assert (standing.rise, standing.perched, falling.perched) == (2.1, True, False)


@pytest.mark.parametrize(("x", "platform"), [(-1.0, 0), (1.0, 1)])
def test_the_nearest_platform(x, platform):
    assert sensing(view(x=x)).nearest_platform == STAGE.platforms[platform]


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


@pytest.mark.parametrize("seed", range(3))
def test_hands_let_go_of_jump_on_time_and_of_a_lingering_button_before_pressing_it_again(seed):
    hands, frames = Hands(Random(seed)), []
    for buttons in (JUMP | LIGHT, 0, LIGHT):
        hands.intend(0, 0, int(buttons))
        frames.append(hands.frame().buttons)
    assert JUMP not in frames[1]
    assert LIGHT not in frames[1] & frames[2]
    assert hands.frame().buttons == LIGHT
