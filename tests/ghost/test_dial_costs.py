"""What the dial makes each action cost, and when it closes in or goes easy."""

import numpy as np
import pytest

from game.fighter import FAR, NEUTRAL
from game.ghost.rating.actions import PRESSES, ClipAction
from game.ghost.rating.dial import CLOSING_TICKS, FIRM, GOOD_ENOUGH, NEAR, TO_WIN, Dial, Fair
from game.ghost.senses import Senses
from tests.ghost.making import view


def sensed(seen):
    return Senses().sense(seen, NEUTRAL)


def watch(dial, seen, ticks=1):
    for _ in range(ticks):
        dial.watch(seen, sensed(seen))
    return dial


def test_it_plays_to_win_and_is_firm_only_above_each_mark():
    assert [Dial(beta).plays_to_win for beta in (TO_WIN, TO_WIN + 0.1)] == [False, True]
    assert [Dial(beta).firm for beta in (FIRM, FIRM + 0.1, -2 * FIRM)] == [False, True, False]


@pytest.mark.parametrize("way", [1, -1])
def test_a_press_while_busy_costs_something_only_beyond_the_firm_mark(way):
    senses = sensed(view())
    assert not Dial(way * FIRM).costs(senses, can_act=False).any()
    costs = Dial(way * (FIRM + 0.1)).costs(senses, can_act=False)
    assert (costs[PRESSES] > 0).all()
    assert costs[ClipAction.WAIT] == 0


def test_a_rival_gives_only_good_answers_and_a_copy_gives_any():
    senses = sensed(view(opponent={"x": 0.8}))
    rival = Dial(TO_WIN + 1)
    good = (rival.regrets(senses) <= GOOD_ENOUGH).tolist()
    assert set(good) == {True, False}
    assert [rival.allows(action, senses) for action in ClipAction] == good
    assert all(Dial().allows(action, senses) for action in ClipAction)


def test_closing_in_begins_once_patience_is_spent_and_grows_to_a_limit():
    dial = watch(Dial(patience=10), view(1), 10)
    assert (dial.closing, dial.firm) == (0, False)
    watch(dial, view(1), CLOSING_TICKS // 2)
    assert (dial.closing, dial.firm) == (0.5, True)
    assert watch(dial, view(1), CLOSING_TICKS).closing == 1


@pytest.mark.parametrize("seen", [view(1, since_hit=0), view(1, since_hurt=0), view(0)])
def test_a_hit_either_way_or_a_new_round_ends_the_lull(seen):
    dial = watch(Dial(patience=1), view(1), 5)
    assert watch(dial, seen).closing == 0


@pytest.mark.parametrize(
    ("gap", "rise", "me", "step"),
    [
        (NEAR + 0.01, 0, {}, ClipAction.RUN_IN),
        (NEAR, 0, {}, None),
        (1.0, 1.1, {}, ClipAction.JUMP),
        (1.0, 1.0, {}, None),
        (1.0, 1.1, {"vy": 1.0}, None),
        (2.0, -1.1, {}, ClipAction.CROUCH),
        (2.0, -1.0, {}, ClipAction.RUN_IN),
        (2.0, -1.1, {"grounded": False}, ClipAction.RUN_IN),
        (FAR, -1.1, {}, ClipAction.RUN_IN),
    ],
)
def test_closing_in_leaves_free_only_the_step_that_leads_to_the_opponent(gap, rise, me, step):
    seen = view(1, {"x": gap, "y": 2.0 + rise}, y=2.0, **me)
    costs = watch(Dial(patience=1), seen, 2).costs(sensed(seen), can_act=True)
    assert np.flatnonzero(costs == 0).tolist() == (list(ClipAction) if step is None else [step])


@pytest.mark.parametrize(("lead", "beta"), [(-40, 0), (-25, 0), (-5, -6), (15, -12), (40, -12)])
def test_it_goes_easier_the_farther_it_leads(lead, beta):
    seen = view(1, {"health": 50}, health=50 + lead)
    assert watch(Fair(newcomer=True), seen).beta == pytest.approx(beta)
    assert watch(Fair(), seen).beta == 0
