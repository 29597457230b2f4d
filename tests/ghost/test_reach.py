"""A ghost attacks only from about where its player did."""

import numpy as np
import pytest

from game.fighter import NEUTRAL
from game.fighter.feel import HEIGHT
from game.ghost.rating.actions import ClipAction
from game.ghost.recall.reach import Footing, Reach, footing
from game.ghost.senses import Senses
from tests.ghost.making import view


def sensed(gap=2.0, rise=0.0, grounded=True, foe_grounded=True):
    foe = {"x": gap, "y": rise, "grounded": foe_grounded}
    return Senses().sense(view(opponent=foe, y=0.0, grounded=grounded), NEUTRAL)


def is_allowed(action, senses, slack=0):
    """Ask about a player who made this attack once, on the ground and from two units away."""
    reach = Reach(np.array([action]), np.array([Footing.GROUND]), np.array([[2.0, 0.0]]))
    return not reach.never_here(senses, slack)[action]


@pytest.mark.parametrize(
    ("inside", "outside"),
    [((1.5, 0), (1.49, 0)), ((2.5, 0), (2.51, 0)), ((2.0, 0.8), (2.0, 0.81))],
)
def test_a_blow_is_allowed_within_a_margin_of_where_it_was_seen(inside, outside):
    assert is_allowed(ClipAction.LIGHT, sensed(*inside))
    assert not is_allowed(ClipAction.LIGHT, sensed(*outside))


def test_slack_widens_the_range_both_ways_but_not_the_height():
    assert is_allowed(ClipAction.LIGHT, sensed(0.5), slack=1)
    assert is_allowed(ClipAction.LIGHT, sensed(3.5), slack=1)
    assert not is_allowed(ClipAction.LIGHT, sensed(rise=0.9), slack=1)


def test_a_shot_is_allowed_from_farther_off_but_from_no_nearer():
    allowed = [is_allowed(ClipAction.SHOT, sensed(gap)) for gap in (1.49, 5.0, 5.01)]
    assert allowed == [False, True, False]


@pytest.mark.parametrize("action", [ClipAction.LIGHT, ClipAction.SHOT])
def test_an_attack_from_the_ground_allows_none_from_the_air(action):
    assert not is_allowed(action, sensed(grounded=False))


def test_what_is_no_attack_is_allowed_anywhere():
    assert is_allowed(ClipAction.JUMP, sensed(9.0))


@pytest.mark.parametrize("way", [1, -1])
def test_another_floor_is_where_the_opponent_stands_more_than_a_body_above_or_below(way):
    apart = way * (HEIGHT + 0.01)
    assert footing(sensed(rise=apart)) == Footing.ANOTHER_FLOOR
    assert footing(sensed(rise=way * HEIGHT)) == Footing.GROUND
    assert footing(sensed(rise=apart, foe_grounded=False)) == Footing.GROUND
