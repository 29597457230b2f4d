"""What a bot makes of one view."""

from random import Random

import pytest

from game.bots.perception import Perception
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
