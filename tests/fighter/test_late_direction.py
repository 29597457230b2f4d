"""A direction that comes just after a press still chooses the move."""

import pytest

from game.fighter import NEUTRAL, InputFrame, feel
from game.ghost.habits.choices import choices
from game.ghost.recording import Columns, Recorder
from tests.fighter.room import HEAVY, LIGHT, Room

AIMED = [
    (HEAVY, 1, False, "smash", "uppercut"),
    (HEAVY, -1, False, "smash", "quake"),
    (LIGHT, -1, False, "jab", "sweep"),
    (HEAVY, 1, True, "spin kick", "flip kick"),
    (HEAVY, -1, True, "spin kick", "dive"),
]
each_move = pytest.mark.parametrize(("button", "y", "in_air", "plain", "aimed"), AIMED)


def pressed(button, y, in_air, late):
    room = Room().put(0, 5) if in_air else Room()
    return room.hold(late, button).hold(4 - late, button, y=y)


@each_move
@pytest.mark.parametrize("late", [0, 1, 2, 3])
def test_two_ticks_late_chooses_the_move_and_three_does_not(button, y, in_air, plain, aimed, late):
    fighter = pressed(button, y, in_air, late).a
    assert fighter.move.name == (aimed if late <= 2 else plain)
    assert fighter.move_tick == 3


@each_move
def test_the_aimed_move_still_makes_its_swing(button, y, in_air, plain, aimed):
    prompt, late = (pressed(button, y, in_air, ticks).hold(20) for ticks in (0, 2))
    powers = [[e.power for e in room.events if e.kind == "swing"] for room in (prompt, late)]
    assert powers[1][-1:] == powers[0]


@pytest.mark.parametrize(
    ("waited", "late", "name"),
    [(1, 2, "uppercut"), (1, 3, "smash"), (4, 3, "uppercut"), (4, 5, "smash")],
)
def test_a_buffered_press_counts_from_the_press_or_until_it_comes_out(waited, late, name):
    room = Room().hold(1, LIGHT)
    room.hold(room.a.move.ticks - 1 - waited).hold(late, HEAVY).hold(4, HEAVY, y=1)
    assert room.a.move.name == name


@pytest.mark.parametrize(("y", "name"), [(1, "uppercut"), (-1, "smash")])
def test_a_late_direction_makes_no_combo_that_a_prompt_one_cannot(y, name):
    room = Room(0, 0.9).hold(1, LIGHT)
    room.until(lambda: room.a.connected)
    room.hold(1).until(lambda: room.a.move.name == "cross", LIGHT)
    room.until(lambda: room.a.connected and not room.a.hitstop)
    assert room.hold(1, HEAVY).hold(1, HEAVY, y=y).a.move.name == name


def test_a_move_that_was_aimed_is_not_aimed_again():
    assert Room().hold(1, HEAVY, y=1).hold(2, HEAVY, y=-1).a.move.name == "uppercut"


@pytest.mark.parametrize("late", range(feel.AIM_GRACE + 1))
def test_a_recording_counts_one_move(late):
    match = Room().match
    recorder = Recorder(match.stage)
    frames = [NEUTRAL] * 2 + [InputFrame(0, 0, HEAVY)] * late + [InputFrame(0, 1, HEAVY)] * 20
    for frame in frames:
        recorder.record(match.views()[0], frame)
        match.step(frame, NEUTRAL)
    assert [choice.action for choice in choices(Columns(recorder.recording()))] == ["uppercut"]
