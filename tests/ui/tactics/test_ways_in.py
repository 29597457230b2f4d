"""The menu, the command line and the showcase."""

import multiprocessing

import pytest

from game.battles.matchup import HUMAN
from game.bench.screens import battle_for_gif, tactics_scenes
from game.cli import tactics
from game.squad.files import blank_brain, saved_squad_path, write_squad
from game.squad.training import TrainingSettings
from game.tactics.board import Team
from game.tactics.commands import Hit
from game.tactics.view import Mode
from game.ui.tactics.menu import TacticsMenu
from game.ui.tactics.style import signed


def test_the_menu_starts_the_battle_that_was_chosen(game):
    name = "W" * 60
    write_squad(saved_squad_path(name), blank_brain(TrainingSettings()))
    menu = game.open(TacticsMenu(game.app))
    menu.blue, menu.red = "trained", "rusher"
    game.press(*["down"] * 5, "left", "down", "right", "down", "right")
    game.press("down", "down", "right", "down", "left", "down")
    assert not game.layout_faults()
    game.press("return")
    matchup, view = game.scene.series.matchup, game.scene.series.display.view
    assert (matchup.blue.name, matchup.red.name) == (name, "veteran")
    assert (view.board.name, view.mode, len(view.units)) == ("courtyard", Mode.ESCORT, 8)
    game.press("escape")
    game.click_on("The lab")
    assert game.scene.runs.recipe.settings.mode is Mode.ESCORT
    game.press("escape")
    game.click_on("Play a battle")
    game.choose("Hardest")
    assert game.says("Your turn") and game.scene.series.matchup.red.name == "tactician"


def test_one_update_opens_from_the_menu_on_the_trained_squad(game):
    menu = game.open(TacticsMenu(game.app))
    game.choose("One update")
    assert game.says(signed(game.scene.shown.error)) and not game.layout_faults()
    game.press("escape")
    assert game.scene is menu


def test_a_damaged_squad_is_explained_and_the_menu_stays(game):
    saved_squad_path("bad").parent.mkdir(parents=True)
    saved_squad_path("bad").write_text("{")
    menu = game.open(TacticsMenu(game.app))
    menu.blue = str(saved_squad_path("bad"))
    game.press("return")
    assert game.says("That did not work")
    game.press("return")
    assert game.scene is menu


@pytest.fixture
def window(game, monkeypatch):
    """Commands open their scene in the test's window."""
    opened = []
    monkeypatch.setattr(
        tactics, "open_window", lambda make: opened.append(game.open(make(game.app)))
    )
    return opened


def test_the_commands_open_what_they_are_asked_for(cli, window):
    for _ in range(2):
        cli("tactics", "--blue", "Human", "--red", "random", "--seed", 7, "--mode", "escort")
    cli("lab", "--abstraction", "article", "--size", 2)
    first, second, lab = window
    assert first.series.matchup.blue is HUMAN
    assert first.series.display.view == second.series.display.view
    assert first.series.display.view.mode is Mode.ESCORT
    assert (lab.runs.recipe.abstraction, lab.runs.recipe.settings.size) == ("article", 2)


@pytest.mark.parametrize(
    "call",
    [
        "tactics --blue nobody",
        "tactics --red nobody.py:X",
        "tactics --map nowhere",
        "lab --abstraction nothing",
        "lab --map nowhere",
        "lab --classes nothing.toml",
    ],
)
def test_a_wrong_call_is_refused_before_the_window_opens(cli, window, call):
    assert cli(*call.split()).refused(call.split()[-1].removesuffix(":X"))
    assert not window


def test_a_map_too_small_for_the_teams_is_refused(cli, window, tmp_path):
    (tmp_path / "tiny.txt").write_text("B...\n....\n....\n...R\n")
    assert cli("tactics", "--map", tmp_path / "tiny.txt").refused("start tiles for 1")
    assert not window


def test_the_heaviest_scenes_lay_out_and_clean_up(game):
    for name, scene in tactics_scenes(game.app):
        game.open(scene)
        game.run(12)
        assert not game.layout_faults(), name
        game.app.close(scene)
    assert not multiprocessing.active_children()


def test_the_gif_begins_just_before_the_first_blow(game):
    screen = battle_for_gif(game.app, seed=1)
    series = screen.series
    assert series.heat.values
    assert series.display.decision.start.me.team is Team.BLUE
    game.open(screen)
    first_turn = series.display.turn
    game.run_until(lambda: isinstance(series.display.animation.beat, Hit))
    assert series.display.turn - first_turn <= 1
