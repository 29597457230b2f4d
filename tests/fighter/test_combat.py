import itertools
import math

import pytest

from game.api import Button, InputFrame
from game.fighter import feel
from game.fighter.moves import shipped_moves
from tests.fighter.room import DASH, HEAVY, JUMP, LIGHT, PARRY, SHOT, Room, random_frames

MOVES = shipped_moves().by_name
OPENERS = [move for move in MOVES.values() if not move.follows]


def hurt(fighter):
    return feel.HEALTH - fighter.health


@pytest.mark.parametrize("move", OPENERS, ids=lambda move: move.name)
def test_every_move_can_be_pressed_and_has_a_use_and_an_answer(move):
    room = Room().put(0, 4) if move.where == "air" else Room()
    room.hold(1, Button[move.button.upper()], y={"any": 0, "up": 1, "down": -1}[move.aim])
    assert room.a.move == move and move.use and move.answer


def test_a_light_lands_from_about_one_unit_and_with_a_dash_from_about_four():
    assert hurt(Room(0, 1.0).hold(20, LIGHT).b) > 0
    assert hurt(Room(0, 1.3).hold(20, LIGHT).b) == 0
    assert hurt(Room(0, 4.0).hold(8, DASH, x=1).hold(20, LIGHT).b) > 0
    assert hurt(Room(0, 5.0).hold(8, DASH, x=1).hold(20, LIGHT).b) == 0


def test_a_move_hits_on_its_first_active_tick_once_and_freezes_both():
    room, jab = Room(0, 0.9), MOVES["jab"]
    assert hurt(room.hold(jab.startup, LIGHT).b) == 0
    assert hurt(room.hold(1).b) == jab.damage
    room.hold(feel.hitstop(jab.damage))
    assert (room.b.x, room.a.move_tick) == (0.9, jab.startup)
    assert room.until(lambda: not room.b.stun) == jab.hitstun
    assert room.b.x > 0.9 and room.count("hit") == 1


def test_three_lights_are_a_true_chain():
    room = Room(0, 0.9)
    for _ in range(3):
        room.hold(4, LIGHT).hold(8)
    room.until(lambda: room.count("hit") == 3)
    assert room.b.combo == 3 and room.a.move.name == "roundhouse"


@pytest.mark.parametrize("slack", [0, 2, 4])
def test_the_combo_in_the_move_list_works_at_a_human_pace(slack):
    room = Room(-2.5, -1.6).hold(5, LIGHT).hold(5 + slack).hold(5, LIGHT).hold(5 + slack)
    room.hold(5, HEAVY, y=1).hold(10 + slack).hold(10 + slack, JUMP, x=1)
    room.hold(5, JUMP | LIGHT, x=1).hold(5 + slack, x=1).hold(5, HEAVY, x=1).hold(12)
    assert room.b.combo == 5 and hurt(room.b) > 24


def test_two_hits_at_once_trade():
    room = Room(-0.45, 0.45).hold(5, LIGHT, other=InputFrame(buttons=LIGHT))
    assert hurt(room.a) == hurt(room.b) == MOVES["jab"].damage


def test_the_stick_bends_a_launch_by_at_most_18_degrees():
    def launch(stick):
        room = Room(0, 0.9).hold(1, HEAVY, y=1)
        while not (room.b.stun and not room.b.launched):
            room.hold(1, other=InputFrame(x=stick if room.b.stun else 0))
        return math.degrees(math.atan2(room.b.vy, room.b.vx))

    assert 15 < launch(-1) - launch(0) < 19.5 and 15 < launch(0) - launch(1) < 19.5


def test_a_smash_bounces_them_off_a_wall():
    room = Room(4, 5.2).hold(1, HEAVY)
    room.until(lambda: room.count("bounce"))
    assert room.b.vx < 0 and room.b.stun


def test_a_parry_staggers_and_leaves_time_for_a_charged_smash():
    room = Room(0, 0.9).hold(5, PARRY, other=InputFrame(buttons=LIGHT))
    assert room.count("parry") == 1 and room.b.stun and not room.a.move
    room.hold(20).hold(1, HEAVY).until(lambda: hurt(room.b) or not room.b.stun)
    assert (hurt(room.a), hurt(room.b)) == (0, MOVES["smash"].damage + feel.CHARGE_DAMAGE)


def test_a_parry_loses_to_a_quake_and_to_waiting():
    quake = InputFrame(y=-1, buttons=HEAVY)
    assert hurt(Room(0, 1).hold(14, other=quake).hold(12, PARRY).a) > 0
    assert hurt(Room(0, 0.9).hold(16, PARRY).hold(8, other=InputFrame(buttons=LIGHT)).a) > 0


@pytest.mark.parametrize(
    ("answer", "y", "damage"),
    [(Button(0), 0, (4, 0)), (PARRY, 0, (0, 4)), (LIGHT, -1, (0, 0)), (DASH, 0, (0, 0))],
)
def test_the_answers_to_a_shot(answer, y, damage):
    room = Room(0, 6).hold(14, other=InputFrame(buttons=SHOT))
    room.until(lambda: room.match.shots[0].x < 1.6)
    room.hold(1, answer, y=y).hold(60)
    assert (hurt(room.a), hurt(room.b)) == damage


def test_a_shot_parried_at_the_end_of_its_flight_still_gets_all_the_way_back():
    room = Room(-5, 5).hold(14, other=InputFrame(buttons=SHOT))
    room.until(lambda: room.match.shots[0].x < room.a.x + 1.6)
    room.hold(1, PARRY).hold(60)
    assert (hurt(room.a), hurt(room.b)) == (0, MOVES["shot"].damage)


def test_two_shots_cancel():
    room = Room(-3, 3).hold(60, SHOT, other=InputFrame(buttons=SHOT))
    assert room.count("clash") == 1 and hurt(room.a) == hurt(room.b) == 0


def test_no_combo_is_endless_even_against_a_wall():
    presses = [InputFrame(1, y, b) for b in (LIGHT, HEAVY, SHOT) for y in (-1, 0, 1)]
    loops = [
        itertools.cycle([a, InputFrame(1), b, InputFrame(1)]) for a in presses for b in presses
    ]
    longest = 0
    for frames in [*loops, *map(random_frames, range(10))]:
        room, helpless = Room(6.9, 7.7), 0
        for frame in itertools.islice(frames, 420):
            room.b.health = feel.HEALTH
            room.match.step(frame, InputFrame())
            helpless = helpless + 1 if room.b.stun else 0
            longest = max(longest, helpless)
    assert 60 < longest < 240


def test_the_last_hit_of_a_long_combo_sets_the_victim_free():
    room = Room(0, 0.9)
    room.b.combo, room.b.stun = feel.COMBO_LIMIT - 1, 30
    for _ in range(4):
        room.hold(4, LIGHT).hold(4)
    assert room.count("hit") == room.count("break free") == 1
