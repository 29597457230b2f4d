import pytest

from game.ui.fighter.practice.scene import Practice


@pytest.mark.parametrize(("late", "name"), [(1, "uppercut"), (2, "uppercut"), (3, "smash")])
def test_k_and_then_w_in_the_practice_room(game, late, name):
    match = game.open(Practice(game.app)).room.match
    game.down("k")
    game.run(late)
    game.down("w")
    game.run(4)
    assert match.fighters[0].move.name == name and not game.layout_faults()
