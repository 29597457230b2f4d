"""How a habit's chances are counted."""

from game.coach.chances import chances
from game.fighter import REACTION_TICKS
from game.fighter.inputs import NEUTRAL
from game.ghost.habits.choices import Choice
from game.ghost.recording.recording import Recorder
from tests.ghost.making import STAGE, view


def answers_to_crouches(crouches, made):
    """Return the choice in each chance that an opponent gives by crouching on these ticks."""
    recorder = Recorder(STAGE)
    for tick in range(200):
        state = "crouch" if tick in crouches else "stand"
        recorder.record(view(tick, opponent={"state": state}), NEUTRAL)
    found = chances(recorder.recording(), made)
    return [chance.choice for chance in found if chance.cue == "their crouch"]


def test_one_choice_is_one_chance_however_often_its_cue_came_before_it():
    jump = Choice(30 + REACTION_TICKS, "jump", grounded=True)
    assert answers_to_crouches({10, 15, 20}, [jump]) == [jump]


def test_each_cue_that_goes_unanswered_is_a_chance():
    jump = Choice(20 + REACTION_TICKS, "jump", grounded=True)
    assert answers_to_crouches({10, 70, 130}, [jump]) == [jump, None, None]
