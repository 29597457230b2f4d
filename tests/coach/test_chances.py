"""How a habit's chances are counted."""

import pytest

from game.coach.chances import WINDOW, chances
from game.fighter import REACTION_TICKS
from game.fighter.inputs import NEUTRAL
from game.ghost.habits.choices import Choice
from game.ghost.recording.recording import Recorder
from tests.ghost.making import STAGE, staged, view


def answers_to_crouches(crouches, made, stuns=()):
    """Return the choice in each chance that an opponent gives by crouching on these ticks."""
    recorder = Recorder(STAGE)
    for tick in range(200):
        state = "crouch" if tick in crouches else "stand"
        recorder.record(view(tick, opponent={"state": state}, stunned=tick in stuns), NEUTRAL)
    found = chances(recorder.recording(), made)
    return [chance.choice for chance in found if chance.cue == "their crouch"]


def test_one_choice_is_one_chance_however_often_its_cue_came_before_it():
    jump = Choice(30 + REACTION_TICKS, "jump", grounded=True)
    assert answers_to_crouches({10, 15, 20}, [jump]) == [jump]


def test_each_cue_that_goes_unanswered_is_a_chance():
    jump = Choice(20 + REACTION_TICKS, "jump", grounded=True)
    assert answers_to_crouches({10, 70, 130}, [jump]) == [jump, None, None]


def test_a_choice_belongs_to_a_cue_from_when_that_is_seen_until_the_window_closes():
    seen = 10 + REACTION_TICKS
    ticks = (seen - 1, seen, seen + WINDOW - 1, seen + WINDOW)
    jumps = [Choice(tick, "jump", grounded=True) for tick in ticks]
    answers = [answers_to_crouches({10}, [jump]) for jump in jumps]
    assert answers == [[None], [jumps[1]], [jumps[2]], [None]]


def test_a_cue_that_the_end_of_play_cuts_short_is_no_chance():
    last = 199 - WINDOW - REACTION_TICKS
    assert answers_to_crouches({last}, []) == [None]
    assert answers_to_crouches({last + 1}, []) == []


def test_a_hit_that_forestalls_the_answer_takes_the_chance_away():
    jump = Choice(40, "jump", grounded=True)
    assert answers_to_crouches({10}, [jump], stuns={39}) == []
    assert answers_to_crouches({10}, [jump], stuns={41}) == [jump]


@pytest.mark.parametrize(
    ("gap", "cue"), [(1.69, "close"), (1.71, "medium"), (4.19, "medium"), (4.21, "far")]
)
def test_a_choice_counts_at_one_range_and_only_if_it_was_made_on_the_ground(gap, cue):
    stretch = staged([NEUTRAL] * 10, opponent={"x": gap})
    made = [Choice(3, "jump", grounded=True), Choice(6, "air jump", grounded=False)]
    ranges = ("close", "medium", "far")
    assert [each for each in chances(stretch, made) if each.cue in ranges] == [(cue, made[0])]
