import math

import pygame
import pytest

from game.api import Button, InputFrame
from game.input.controls import stick_controls
from game.input.human import Human
from game.ui.fighter.fight.scene import FightScene, Pause
from game.ui.fighter.fight.setup import start_fight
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
    first.unplug()
    second.unplug()
    game.run()
    back = plug_in(UNKNOWN)
    assert game.app.players.seats == [None, back.id]


def test_any_pad_plays_alone_and_the_hints_follow_it(game, plug_in):
    pads = [plug_in() for _ in range(3)]
    assert isinstance(game.scene, Title) and game.says("Enter select")
    pads[2].press("a")
    assert isinstance(game.scene, FightScene) and game.says("Stick move A jump")
    game.press("d")
    assert game.says("WASD move Space jump")
