import math

import pygame
import pytest

from game.api import Button, InputFrame
from game.input import controls
from game.input.controls import stick_controls
from game.input.players import Human
from game.squad.lab import Runs
from game.squad.training import TrainingSettings
from game.ui.core.controls import Controls
from game.ui.core.options import Seats
from game.ui.fighter.fight.scene import FightScene, Pause
from game.ui.fighter.fight.setup import start_fight
from game.ui.tactics.lab.screen import LabScreen
from game.ui.title import Title
from tests.virtual_pad import RECOGNISED, UNKNOWN


def frames(game):
    game.run()
    return [Human(player).decide(None) for player in game.app.players.pair]


@pytest.mark.parametrize("kind", [RECOGNISED, UNKNOWN])
def test_one_press_gives_one_action(game, plug_in, kind):
    pad = plug_in(kind)
    pad.set("x", True)
    for event in pygame.event.get():
        game.loop.handle(event)
    assert len(game.app.players.state.tapped) == 1
    assert frames(game)[0] == InputFrame(buttons=Button.LIGHT)


@pytest.mark.parametrize("kind", [RECOGNISED, UNKNOWN])
def test_the_stick_has_a_round_dead_zone(game, plug_in, kind):
    pad = plug_in(kind)
    pad.press("ls")
    pad.axis(0, 0.3)
    assert frames(game)[0] == InputFrame()
    pad.axis(1, -0.3)  # each axis alone is inside the zone; together they are not
    assert frames(game)[0] == InputFrame(1, 1)
    pad.axis(0, 0)
    pad.axis(1, 0)
    assert frames(game)[0] == InputFrame()


def test_the_dead_zone_is_the_same_all_round():
    for degrees in range(360):
        x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        assert not stick_controls(0.34 * x, 0.34 * y, was_pushed=False)
        assert stick_controls(0.36 * x, 0.36 * y, was_pushed=False)


def test_a_trigger_is_a_button(game, plug_in):
    plug_in().axis(5, 1)
    assert frames(game)[0].buttons == Button.DASH


def test_unplugging_mid_press_pauses_and_the_pad_returns_to_its_owner(game, plug_in):
    first, second = plug_in(), plug_in()
    start_fight(game.app, "human", "human2")
    first.set("right", True)
    second.set("left", True)
    assert [frame.x for frame in frames(game)] == [1, -1]

    first.unplug()  # the second pad's index now shifts
    assert [frame.x for frame in frames(game)] == [0, -1]
    assert isinstance(game.scene, Pause)

    plug_in().set("y", True)
    assert frames(game) == [InputFrame(buttons=Button.HEAVY), InputFrame(x=-1)]


def test_pads_of_two_kinds_return_to_their_own_seats(game, plug_in):
    first, second = plug_in(RECOGNISED), plug_in(UNKNOWN)
    first.press("ls")
    second.press("ls")
    first.unplug()
    second.unplug()
    game.run()
    back = plug_in(UNKNOWN)
    back.press("ls")
    assert game.app.players.seats == [None, back.id]


def test_any_pad_plays_alone_and_the_hints_follow_it(game, plug_in):
    pads = [plug_in() for _ in range(3)]
    assert isinstance(game.scene, Title) and game.says("Enter select")
    pads[2].press("a")
    assert isinstance(game.scene, FightScene) and game.says("Stick move A jump")
    game.press("d")
    assert game.says("WASD move Space jump")


def test_an_idle_joystick_takes_no_seat_and_steers_no_menu(game, plug_in):
    plug_in(UNKNOWN, "A keyboard that poses as one", range(6))
    first, second = plug_in(), plug_in()
    assert not game.app.players.state.down and game.says("Enter select")
    start_fight(game.app, "human", "human2")
    assert game.says("or press a button on a pad")
    first.set("x", True)
    second.set("y", True)
    assert [frame.buttons for frame in frames(game)] == [Button.LIGHT, Button.HEAVY]
    assert not game.says("or press a button on a pad")


def test_twins_replugged_in_the_wrong_order_are_swapped_from_the_pause(game, plug_in):
    start_fight(game.app, "human", "human2")
    for pad in (plug_in(), plug_in()):
        pad.press("x")
        pad.unplug()
    seconds, firsts = plug_in(), plug_in()
    seconds.press("down", "down")
    assert game.says("P1 pad · P2 keys")
    firsts.press("a", "a")
    assert game.app.players.seats == [firsts.id, seconds.id]


def test_the_move_list_of_two_people_has_the_keys_of_each(game, plug_in):
    start_fight(game.app, "human", "human2")
    plug_in(RECOGNISED, "PS4 Controller").press("x", "start", "down", "a")
    assert game.says("↑ + heavy") and game.says("Square light") and game.says(", light . heavy")
    assert not game.says("+ K") and not game.layout_faults()


def test_seats_are_shown_and_can_be_swapped_and_freed(game, plug_in):
    game.open(Seats(game.app))
    first, second, third = plug_in(), plug_in(RECOGNISED, "PS4 Controller"), plug_in()
    assert game.says("Player 1 Left of the keyboard")
    first.press("x")
    second.press("x", "a")
    assert game.says("Player 1 PS4 Controller") and not game.layout_faults()
    second.set("left", True)
    assert [frame.x for frame in frames(game)] == [-1, 0]
    third.press("down", "a", "x")
    assert game.app.players.seats == [third.id, None]


@pytest.mark.parametrize("resting", [[2], []], ids=["from the start", "a moment later"])
def test_a_raw_trigger_is_judged_against_its_rest(game, plug_in, resting):
    pad = plug_in(UNKNOWN, "Old pad", resting)
    pad.axis(2, -1)
    game.post(pygame.WINDOWFOCUSLOST)
    game.open(Controls(game.app))
    game.choose("Dash")
    player = game.app.players.anyone
    for value, held in ((-0.9, False), (1, False), (-1, False), (0, True), (-1, False)):
        pad.axis(2, value)
        game.run(2)
        assert player.held("fighter.dash") == held
    assert player.control_for("fighter.dash") == "joy:axis2+"


def test_a_trigger_that_trembles_half_way_is_one_press(game, plug_in):
    pad, presses = plug_in(), 0
    for value in (0.04, -0.04, 0.04, -0.04, 0.04):  # the raw axis runs from -1 to 1
        pad.axis(5, value)
        for event in pygame.event.get():
            game.loop.handle(event)
        presses += len(game.app.players.state.tapped)
        game.run()
    assert presses == 1


@pytest.mark.parametrize(
    ("name", "hints"),
    [
        ("PS5 Controller", "Cross jump R1 dash Square light"),
        ("Nintendo Switch Pro Controller", "B jump R dash Y light"),
    ],
)
def test_hints_use_the_labels_of_the_pad_in_hand(game, plug_in, name, hints):
    plug_in()
    pad = plug_in(RECOGNISED, name)
    plug_in()
    start_fight(game.app, "human", "bot:zoner")
    pad.press("a")
    assert game.says(hints)


def test_a_cached_panel_follows_a_change_of_pad(game, plug_in):
    game.open(LabScreen(game.app, Runs(TrainingSettings())))
    for name, label in (("PS4 Controller", "Square"), ("Switch Pro Controller", "Y")):
        plug_in(RECOGNISED, name).press("ls")
        assert game.says(f"Press {label}")


@pytest.mark.parametrize(
    ("degrees", "held"),
    [(0, "right"), (30, "right"), (60, "right up"), (90, "up"), (180, "left"), (-90, "down")],
)
def test_up_and_down_take_more_of_a_push_than_sideways(degrees, held):
    x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    assert stick_controls(x, y, False) == {f"stick:{way}" for way in held.split()}


def test_a_stick_on_the_edge_of_the_dead_zone_stays_as_it_was():
    assert [bool(stick_controls(0.3, 0, was)) for was in (False, True)] == [False, True]


def test_a_joysticks_buttons_are_counted_from_one():
    assert controls.label("joy:0") == "Button 1"
