import pytest

from game.fighter.foresight import reach, reaches
from game.fighter.inputs import Button
from game.fighter.moves import shipped_moves
from tests.fighter.room import Room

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
