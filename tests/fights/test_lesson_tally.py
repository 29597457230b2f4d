"""Which cues count in a lesson, and which deeds answer them."""

import pytest

from game.fighter import NEUTRAL, REACTION_TICKS
from game.fights.lessons.tally import WINDOW, Tally
from game.fights.lessons.topics import topics
from tests.ghost.making import STAGE, view

CUE = 10  # the tick of the first shot


def tallied(ticks=100, shots=(CUE,), jump=None, stunned=()):
    """The opponent begins a shot on each of these ticks, and I may jump on one."""
    tally = Tally(topics()[0]._replace(lead=0), STAGE)
    for tick in range(ticks):
        foe = {"move": "shot"} if any(0 <= tick - shot < 5 for shot in shots) else {}
        state = "squat" if tick == jump else "stand"
        tally.watch(view(tick, foe, state=state, stunned=tick in stunned), NEUTRAL)
    return tally


@pytest.mark.parametrize(
    ("delay", "answers"),
    [(REACTION_TICKS - 1, 0), (REACTION_TICKS, 1), (WINDOW - 1, 1), (WINDOW, 0)],
)
def test_an_answer_comes_no_sooner_than_a_reaction_can_and_within_the_window(delay, answers):
    assert tallied(jump=CUE + delay).answered_with("jump") == answers


def test_a_showing_is_finished_as_its_window_closes():
    assert not tallied(CUE + WINDOW).finished
    assert len(tallied(CUE + WINDOW + 1).finished) == 1


@pytest.mark.parametrize(
    ("delay", "deeds"), [(REACTION_TICKS - 1, [["jump"], []]), (REACTION_TICKS, [[], ["jump"]])]
)
def test_a_deed_answers_only_the_latest_cue_that_it_could_be_a_reaction_to(delay, deeds):
    tally = tallied(shots=(CUE, 40), jump=40 + delay)
    assert [showing.deeds for showing in tally.showings] == deeds


def test_an_unanswered_cue_is_excused_if_the_fighter_was_busy_for_over_half_of_the_time_due():
    half = CUE + 2 * REACTION_TICKS
    assert tallied(stunned=range(half)).busy == 0
    assert tallied(stunned=range(half + 1)).busy == 1
    assert tallied(stunned=range(half + 1), jump=60).busy == 0
