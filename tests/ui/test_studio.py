import pytest

from game.ghost.library import lookup
from game.ghost.library.file import read_ghost
from game.ui.core.name_entry import NameEntry
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.studio import Review, Training
from tests.ui.playing import on, play_until


def begin(game, name):
    game.choose("Record a training session")
    game.type(name)
    game.press("return")


def record(game, name="Zoë"):
    begin(game, name)
    game.press("up", "up", "left", "up", "right")  # the rushdown bot, for 30 s
    game.choose("Free sparring")
    play_until(game, on(game, Review))
    game.run(70)
    return lookup.path_for(name)


def test_keep_a_take_and_fight_it_then_discard_a_second(game):
    path = record(game)
    assert game.says("Favourite moves")
    game.choose("Keep it, and fight")
    assert type(game.scene) is MatchScene and game.says("ZOË")
    (take,) = read_ghost(path).takes
    assert (take.seconds, take.partner, take.source) == (30, "Rushdown bot", "person")

    game.app.shut_down()
    record(game)
    assert len(read_ghost(path).takes) == 2
    game.choose("Discard")
    game.choose("Discard")
    assert read_ghost(path).takes == (take,)


def test_closing_the_window_in_mid_session_keeps_what_there_is(game):
    begin(game, "Bo")
    game.choose("Free sparring")
    play_until(game, lambda: game.scene.runner.match.tick == 300)
    assert isinstance(game.scene, Training) and game.says("0:55") and game.says("Recording")
    game.app.shut_down()
    assert read_ghost(lookup.path_for("Bo")).seconds == 5


@pytest.mark.parametrize(("name", "complaint"), [(" ", "cannot be empty"), ("zoner", "starter")])
def test_a_name_that_will_not_do_can_be_mended(game, name, complaint):
    begin(game, name)
    assert isinstance(game.scene, NameEntry) and game.says(complaint)


def test_with_nowhere_to_save_the_ghost_can_still_be_fought(unwritable_home, game):
    record(game)
    game.choose("Keep it, and fight")
    assert game.scene.runner.contestants[1].ghost.ghost.seconds == 30
    assert game.says(".ghost is not being saved")
