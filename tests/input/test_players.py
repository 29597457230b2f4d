"""Presses, repeats and seats, as the players report them."""

import pytest

from game.input import maps
from game.input.controls import KEYBOARD
from game.input.labels import PadModel
from game.input.players import REPEAT_DELAY, REPEAT_EVERY, Players

XBOX, SONY = PadModel("pad", "Xbox", "1"), PadModel("pad", "PS4", "2")


@pytest.fixture
def players():
    players = Players(maps.default_bindings())
    players.plug(1, XBOX)
    players.plug(2, SONY)
    return players


def test_a_held_key_repeats_after_a_delay_and_then_evenly(players):
    players.press(KEYBOARD, "key:up")
    steps = {}
    for tick in range(REPEAT_DELAY + REPEAT_EVERY + 1):
        if step := players.anyone.step("menu.up", "menu.down"):
            steps[tick] = step
        players.state.end_tick()
    assert steps == {0: -1, REPEAT_DELAY: -1, REPEAT_DELAY + REPEAT_EVERY: -1}


def test_opposite_keys_pressed_on_one_tick_cancel(players):
    players.press(KEYBOARD, "key:a")
    players.press(KEYBOARD, "key:d")
    assert players.anyone.axis("fighter.left", "fighter.right") == 0


def test_the_press_that_closed_a_menu_is_no_jump_but_an_older_one_stays_held(players):
    players.press(KEYBOARD, "key:a")
    players.state.end_tick()
    players.press(KEYBOARD, "key:space")
    players.state.swallow()
    assert [players.anyone.held(f"fighter.{name}") for name in ("left", "jump")] == [True, False]


def test_a_click_lasts_a_tick_a_held_button_stays_and_either_ends_idleness(players):
    state = players.state
    state.end_tick()
    assert state.idle_ticks == 1
    state.pointer.clicked = state.pointer.held = True
    state.end_tick()
    assert (state.idle_ticks, state.pointer.clicked, state.pointer.held) == (0, False, True)


def test_seats_go_in_the_order_of_pressing_and_unplugging_lets_go_of_that_pad_only(players):
    players.press(2, "pad:a")
    players.press(1, "pad:x")
    assert players.seats == [2, 1]
    players.unplug(2)
    assert players.seats == [None, 1]
    assert [players.anyone.held(f"fighter.{name}") for name in ("jump", "light")] == [False, True]


def test_a_swap_of_seats_outlasts_replugging(players):
    players.press(1, "pad:a")
    players.swap_seats()
    players.unplug(1)
    players.plug(3, XBOX)
    players.press(3, "pad:a")
    assert players.seats == [None, 3]


def test_labels_are_those_of_the_pad_that_was_used_last(players):
    for device, words in ((2, "Cross"), (1, "A")):
        players.press(device, "pad:x")
        assert players.label("pad:a") == words
