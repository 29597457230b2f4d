"""What counts as a player's choice, and where each can be made."""

import pytest

from game.fighter import NEUTRAL, Button, InputFrame
from game.ghost.habits.choices import Choice, is_free, is_possible, press_of, steps
from game.ghost.recording import Columns, Recorder
from tests.ghost.making import STAGE, staged, view


def steps_in(ticks, **me):
    """Return the steps of a fighter who is like this from tick 5, for so many ticks."""
    recorder = Recorder(STAGE)
    for tick in range(30):
        recorder.record(view(tick, **me) if 5 <= tick < 5 + ticks else view(tick), NEUTRAL)
    return steps(Columns(recorder.recording()))


@pytest.mark.parametrize(
    ("action", "state", "ticks"), [("crouch", "crouch", 4), ("back off", "run", 10)]
)
def test_a_step_must_last_to_have_been_meant(action, state, ticks):
    assert steps_in(ticks, state=state, facing=-1) == [Choice(5, action, grounded=True)]
    assert steps_in(ticks - 1, state=state, facing=-1) == []


def test_running_in_is_not_backing_off():
    assert steps_in(20, state="run", facing=1) == []


def test_a_choice_is_traced_to_the_last_press_of_its_own_button_before_it():
    held = {20: Button.JUMP, 25: Button.JUMP, 26: Button.JUMP, 28: Button.DASH, 30: Button.JUMP}
    stretch = staged([InputFrame(buttons=held.get(tick, Button(0))) for tick in range(40)])
    assert press_of(Choice(30, "air jump", grounded=False), stretch) == 25
    assert press_of(Choice(30, "dash in", grounded=True), stretch) == 28
    assert press_of(Choice(30, "crouch", grounded=True), stretch) == 29


@pytest.mark.parametrize("busy", [{"stunned": True}, {"state": "move"}, {"state": "dash"}])
def test_a_stun_a_move_and_a_dash_each_leave_a_fighter_busy(busy):
    assert is_free(view(state="run").me)
    assert not is_free(view(**busy).me)


@pytest.mark.parametrize(
    ("action", "able", "unable"),
    [
        ("dash away", {"dash_ready": True}, {"dash_ready": False}),
        ("air jump", {"grounded": False, "air_jumps": 1}, {"air_jumps": 0}),
        ("air jump", {"grounded": False, "air_jumps": 1}, {"grounded": True}),
        ("wall jump", {"grounded": False, "on_wall": True}, {"on_wall": False}),
        ("wall jump", {"grounded": False, "on_wall": True}, {"grounded": True}),
        ("air kick", {"grounded": False}, {"grounded": True}),
        ("jab", {"grounded": True}, {"grounded": False}),
        ("jump", {"grounded": True}, {"grounded": False}),
    ],
)
def test_each_action_is_possible_only_in_its_place(action, able, unable):
    assert is_possible(action, view(**able).me)
    assert not is_possible(action, view(**able | unable).me)
