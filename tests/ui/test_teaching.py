"""Every match that you play as yourself teaches your ghost, and no other match does."""

import pytest

from game.fights.profile import GUEST
from game.ghost.library import lookup, manage
from game.ghost.library.file import read_ghost
from game.ui.fighter.fight.setup import start_fight
from game.ui.fighter.ladder import LadderScene
from game.ui.fighter.studio import Review, StudioSetup
from tests.ghost.making import ghost_of, saved
from tests.ui.test_ladder import end_the_match


def rival_from_the_title(game):
    game.press("left", "return")


def ladder(game):
    game.open(LadderScene(game.app))
    game.press("return")


def library_ghost(game):
    for label in ("More", "Ghost library", "Zoner", "Fight it"):
        game.choose(label)


def bot_from_the_right(game):
    start_fight(game.app, "bot:zoner", "human")


each_start = pytest.mark.parametrize(
    "start", [rival_from_the_title, ladder, library_ghost, bot_from_the_right]
)


@pytest.fixture
def me():
    return saved("me", ghost_of("rushdown", 30))


def partners(path):
    return [take.partner for take in read_ghost(path).takes if take.source == "person"]


@each_start
def test_a_match_teaches_your_ghost(me, game, start):
    start(game)
    [other] = [who.name for who in game.scene.runner.contestants if not who.you]
    assert game.says("recording to “me”")
    end_the_match(game)
    assert partners(me) == [other]


@each_start
@pytest.mark.parametrize("guest", [True, False])
def test_a_guest_and_a_frozen_ghost_are_not_taught(me, game, start, guest):
    if guest:
        game.app.profile = GUEST
    else:
        manage.freeze(me)
    before = me.read_bytes()
    start(game)
    end_the_match(game)
    assert me.read_bytes() == before and not game.says("not being saved")


@each_start
def test_a_ghost_that_is_damaged_is_named_in_any_match(me, game, start):
    me.write_bytes(b"{")
    start(game)
    end_the_match(game)
    assert game.says("me.ghost is not being saved") and me.read_bytes() == b"{"


def test_a_rival_match_begun_from_the_results_teaches(me, game):
    game.press("return")
    end_the_match(game)
    game.choose("Fight your rival")
    end_the_match(game)
    assert partners(me) == ["Your ghost", "Your rival"]


@pytest.mark.parametrize("more", [(), ("--record", "me")])
def test_a_rival_match_begun_from_the_command_line_teaches_once(me, game, cli, monkeypatch, more):
    monkeypatch.setattr("game.cli.fight.open_window", lambda scene: game.open(scene(game.app)))
    assert cli("fight", "--p2", "rival:me", *more).status == 0
    end_the_match(game)
    assert partners(me) == ["me’s rival"]


def test_a_match_between_two_people_teaches_nobody(me, game):
    start_fight(game.app, "human", "human2")
    end_the_match(game)
    assert partners(me) == []


@pytest.mark.parametrize(("name", "taught"), [("me", ["Sparring bot", "me"]), ("Zoë", [])])
def test_the_fight_after_a_training_session_teaches_only_if_it_was_yours(me, game, name, taught):
    game.open(StudioSetup(game.app, lookup.path_for(name)))
    game.choose("Free sparring")
    game.run(130)
    game.press("j", "escape")
    game.choose("Finish now")
    assert isinstance(game.scene, Review)
    game.run(70)
    game.choose("Keep it, and fight")
    end_the_match(game)
    assert partners(me) == taught
