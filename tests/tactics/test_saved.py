"""A saved name works wherever a map, classes or a squad can be named."""

from random import Random

import pytest
from msgspec.structs import replace

from game.squad.catalog import find_squad
from game.squad.files import blank_brain, read_squad, saved_squad_path, write_squad
from game.squad.training import TrainingSettings
from game.tactics.editing import save_game
from game.tactics.maps import generate, load_map, map_text
from game.tactics.units import shipped_roster

BOARD = generate(Random(0), 8, 6)
ROSTER = replace(shipped_roster(), fighters=shipped_roster().fighters[:1])
NAMES = pytest.mark.parametrize("name", ["a/", "./x", "a//b", "a\\b", "x.squad", "..", "folder"])


@pytest.fixture(autouse=True)
def beside_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder").mkdir()


@NAMES
def test_on_the_command_line(cli, name):
    save_game(name, BOARD, ROSTER)
    assert cli("train", "--fights", 1, "--size", 1, "--map", name, "--classes", name).status == 0
    brain = read_squad(saved_squad_path("latest"))
    assert (brain.board, brain.roster) == (BOARD, ROSTER)


@NAMES
def test_in_an_environment(name):
    tactics = pytest.importorskip("game.rl.tactics")
    save_game(name, BOARD, None)
    board = tactics.raw_env(map_name=name).view.board
    assert (board, board.name) == (BOARD, name)


@NAMES
def test_for_a_squad(name):
    write_squad(saved_squad_path(name), blank_brain(TrainingSettings()))
    assert find_squad(name).name == find_squad(f"{name}.squad").name == name


def test_a_file_that_is_really_there_wins(tmp_path):
    save_game("mine", BOARD, None)
    (tmp_path / "mine").write_text(map_text(other := generate(Random(1))))
    assert load_map("mine", Random(0)) == other


def test_an_unknown_name_is_told_the_saved_ones(cli):
    save_game("mine", BOARD, ROSTER)
    for flag in ("--map", "--classes"):
        assert cli("train", "--fights", 1, flag, "yours").refused("named 'yours'", "mine")
