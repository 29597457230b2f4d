from game.ui.fighter.fight.move_list import MoveList


def test_the_list_of_moves_turns_to_the_rules_and_back(game):
    game.open(MoveList(game.app))
    assert game.says("Uppercut") and not game.says("Stalling")
    game.press("right")
    assert game.says("Stalling") and not game.says("Uppercut") and not game.layout_faults()
    game.press("left")
    assert game.says("Uppercut")
