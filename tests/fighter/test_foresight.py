import math

import pytest
from msgspec.structs import replace

from game.fighter import foresight
from game.fighter.foresight import reach, reaches
from game.fighter.inputs import Button
from game.fighter.moves import shipped_moves
from game.fighter.sight import LateSight
from game.fighter.view import ShotView
from tests.fighter.room import Room
from tests.ghost.making import STAGE, view

STRIKES = [
    move
    for move in shipped_moves().by_name.values()
    if move.hitbox and move.where == "ground" and not (move.shot or move.follows)
]


@pytest.mark.parametrize("move", STRIKES, ids=lambda move: move.name)
def test_a_moves_reach_is_predicted_to_within_a_fifth_of_a_unit(move):
    aim = {"any": 0, "up": 1, "down": -1}[move.aim]
    for gap, lands in ((reach(move) - 0.2, True), (reach(move) + 0.1, False)):
        room = Room(0, gap)
        view = room.match.views()[0]
        assert reaches(move, view.me, view, delay=0) == lands
        room.hold(1, Button[move.button.upper()], y=aim).hold(move.ticks)
        assert (room.count("hit") > 0) == lands


def test_late_sight_is_late_by_its_ticks_and_starts_afresh_with_a_round():
    sight = LateSight(2)
    assert [sight.look(view(t)).tick for t in (5, 6, 7, 8, 9, 0)] == [5, 5, 5, 6, 7, 0]


@pytest.mark.parametrize(
    ("shot", "ticks"),
    [
        (ShotView(3, 1, -6, False), 20),
        (ShotView(-3, 1, 6, False), 20),
        (ShotView(3, 1, 6, False), math.inf),
        (ShotView(3, 1, -6, True), math.inf),
        (ShotView(3, 4, -6, False), math.inf),
    ],
)
def test_only_an_enemy_shot_on_its_way_is_expected_and_sooner_if_seen_late(shot, ticks):
    seen = replace(view(), shots=(shot,))
    assert foresight.shot_arrives_in(seen.me, seen, delay=10) == pytest.approx(ticks)


def test_the_floor_under_a_fighter_is_the_platform_only_from_on_or_above_it():
    p = STAGE.platforms[0]
    places = (p.x, p.y), (p.x, p.y - 0.1), (p.right + 1, p.y + 1)
    assert [foresight.floor_under(*place, STAGE) for place in places] == [p.y, 0, 0]
