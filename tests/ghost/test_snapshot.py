import pytest

from game.fighter.moves import shipped_moves
from game.ghost.classic import Tweaks, attack_hash, snapshot, snapshot_words
from tests.ghost.making import view

AT_REST = snapshot(view())


def field(state, bit, width=2):
    return state >> bit & (1 << width) - 1


def test_two_fighters_at_rest_bit_for_bit():
    medium_now_and_soon = 0b01 << 2 | 0b01 << 6
    assert medium_now_and_soon | 1 << 10 | 1 << 14 | 1 << 15 == AT_REST


@pytest.mark.parametrize(
    ("bit", "change"),
    [
        (0, {"attacking": True}),
        (1, {"opponent": {"attacking": True, "move": "jab"}}),
        (10, {"grounded": False}),
        (11, {"stunned": True}),
        (12, {"since_hurt": 14}),
        (13, {"opponent": {"stunned": True}}),
        (14, {"air_jumps": 0}),
        (15, {"dash_ready": False}),
        (16, {"on_wall": True}),
        (25, {"since_hit": 14}),
    ],
)
def test_each_fact_flips_its_own_bit(bit, change):
    assert snapshot(view(**change)) ^ AT_REST == 1 << bit


def test_just_lasts_a_quarter_of_a_second():
    assert snapshot(view(since_hurt=15, since_hit=15)) == AT_REST


@pytest.mark.parametrize(("distance", "expected"), [(0.99, 0), (1, 1), (3.99, 1), (4, 2), (7, 2)])
def test_ranges_are_absolute_and_change_at_1_and_4(distance, expected):
    for x in (distance, -distance):
        assert field(snapshot(view(opponent={"x": x})), 2) == expected
    assert field(snapshot(view(opponent={"y": distance})), 4) == expected
    assert field(snapshot(view(y=distance)), 4) == expected


def test_the_projection_is_a_quarter_second_of_relative_velocity():
    assert field(snapshot(view(vx=2.1, opponent={"vx": -2.1})), 6) == 0
    assert field(snapshot(view(vx=1.9, opponent={"vx": -1.9})), 6) == 1
    assert snapshot(view(vx=20, vy=20, opponent={"vx": 20, "vy": 20})) == AT_REST
    assert field(snapshot(view(vy=16)), 8) == 2


def test_the_attack_byte_is_of_my_own_attack_and_is_the_same_everywhere():
    assert field(snapshot(view(attacking=True, move="jab")), 17, 8) == 118
    assert snapshot(view(move="parry")) == AT_REST


def test_the_attack_byte_tells_the_shipped_attacks_apart():
    hashes = [attack_hash(name) for name in shipped_moves().by_name]
    assert len({0, *hashes}) == len(hashes) + 1


def test_the_future_steps_are_off_until_switched_on():
    passing = view(vx=16, since_jump=3, since_landing=3)
    assert field(snapshot(passing), 6) == 1
    assert snapshot(passing) >> 26 == 0
    assert field(snapshot(passing, Tweaks(behind=True)), 6) == 3
    assert snapshot(passing, Tweaks(memory_bits=True)) >> 26 == 0b11


def test_a_snapshot_in_words():
    state = snapshot(view(attacking=True, move="smash", vx=8, air_jumps=0, dash_ready=False))
    assert snapshot_words(state) == ["mid range", "grounded", "smash", "next: close"]
