from game.fights.progress.ladder import Ladder
from game.ghost.library import Ghost
from game.ui.fighter.ladder import LadderFight
from tests.ghost.making import saved
from tests.ghost.test_style import parrier


def test_a_newcomers_title_has_no_news(game):
    game.run(60)
    assert not game.says("Next rival") and not game.says("go on with the ladder")


def test_the_title_says_what_the_ghost_knows_and_one_key_goes_on_with_the_climb(game):
    saved("me", Ghost.of(parrier(), source="person"))
    ladder = Ladder(game.app.records, game.app.profile)
    ladder.stored.change(ladder.result(True, 600))
    game.scene.resume()
    game.run(60)
    assert game.says("Your ghost knows that when they shoot") and game.says("rival: level 1")
    assert game.says("Ladder, 2 of 7: Jumper")
    assert not game.layout_faults()
    game.press("z")
    assert isinstance(game.scene, LadderFight)
    assert game.scene.runner.contestants[1].name == "Jumper"
