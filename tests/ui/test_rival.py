import functools

import pytest

from game.ghost.steering.rival import RivalGhost
from game.ui.core.settings import FORMAT, settings_path
from game.ui.fighter.fight.results import Results
from game.ui.fighter.fight.scene import FightScene
from game.ui.fighter.rival.studying import Studying
from game.ui.title import Title
from tests.ghost.making import ghost_of, saved
from tests.ui.playing import on, play_until


@pytest.fixture(autouse=True)
def short_studies(monkeypatch):
    short = functools.partialmethod(RivalGhost.__init__, study_ticks=1500)
    monkeypatch.setattr(RivalGhost, "__init__", short)


def test_the_title_chooses_the_mode_and_the_pause_changes_it(game):
    saved("me", ghost_of("jumper", 30))
    game.press("right")
    assert FORMAT.read(settings_path()).ghost_mode == "mirror" and game.says("purely like you")
    game.press("return")
    assert game.says("Mirror · nothing borrowed")
    game.press("escape")
    game.choose("Ghost plays")
    game.press("left")
    assert game.scene.choices.items()[game.scene.choices.index].value == "Mirror"
    game.press("right")
    game.press("escape")
    assert game.says("Even · 0% borrowed from the starters")


def test_a_rival_studies_on_screen_and_then_fights_with_its_reasons_on_show(game):
    path = saved("me", ghost_of("rushdown", 30))
    before = path.read_bytes()
    game.press("left", "return", "return")
    assert isinstance(game.scene, Studying) and game.says("It is studying you")
    game.run_until(lambda: game.scene.study.done)
    assert game.says("It has studied you") and not game.layout_faults()
    found = [finding.sentence() for finding in game.scene.rival.findings.best()]
    assert game.says(found[0] if found else "found no habit")
    game.press("return", "tab")
    fight = game.scene
    play_until(game, lambda: fight.runner.match.damage_dealt[1])
    assert game.says("Your rival") and game.says("habit") and not game.layout_faults()
    game.press("escape")
    game.choose("Leave")
    assert path.read_bytes() == before


def test_backing_out_of_the_study_leaves_the_fight_too(game):
    saved("me", ghost_of("jumper", 30))
    game.press("left", "return", "escape")
    assert isinstance(game.scene, Title)


def test_a_newcomer_fights_their_ghost_first_and_is_then_offered_their_rival(game):
    game.press("left", "return")
    fight = game.scene
    assert isinstance(fight, FightScene) and game.says("A rival needs play to study")
    play_until(game, lambda: fight.runner.match.tick > 700)
    fight.runner.match.wins[0], fight.runner.match.fighters[1].health = 1, 0
    game.run_until(on(game, Results))
    game.run(60)
    game.choose("Fight your rival")
    assert isinstance(game.scene, Studying) and fight not in game.app.scenes
