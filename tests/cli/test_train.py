import itertools
import json
import os
import signal
import subprocess
import sys
import typing
from pathlib import Path

import pytest

from game.cli import command, train
from game.cli.main import build_parser
from game.squad import training
from game.squad.brain import TrainingBattle
from game.squad.files import read_squad
from game.tactics.deploy import MAX_TEAM_SIZE
from game.tactics.view import Mode


@pytest.fixture
def out(tmp_path):
    return tmp_path / "my.squad"


def test_it_saves_in_the_players_home_and_reports_the_curve(cli, home):
    report = cli("train", "--fights", 100, "--size", 1, "--json").json
    brain = read_squad(home / "saves" / "squads" / "latest.squad")
    assert (report["fights"], report["unit_turns"]) == (100, brain.log.unit_turns)
    assert report["seconds"] > 0
    assert [fights for fights, _ in report["curve"]] == [100]
    assert cli("eval", "--squad", "latest", "--fights", 2).status == 0


@pytest.mark.parametrize("learner", training.LEARNERS)
def test_resuming_gives_the_file_of_an_unbroken_run(cli, out, tmp_path, learner):
    flags = "--seed", 5, "--learner", learner, "--mode", "escort", "--lambda", 0.7
    cli("train", "--fights", 16, "--out", tmp_path / "whole", *flags)
    cli("train", "--fights", 7, "--out", out, *flags)
    assert cli("train", "--fights", 16, "--out", out, "--resume", "--json").json["fights"] == 16
    assert out.read_bytes() == (tmp_path / "whole").read_bytes()
    assert read_squad(out).settings.lam == 0.7


def test_another_process_gets_the_same_squad_from_the_same_seed(cli, out, tmp_path, pytestconfig):
    command = [sys.executable, "-m", "game", "train", "--fights", "8", "--out", out]
    elsewhere = os.environ | {"PYTHONHASHSEED": "1"}
    subprocess.run(command, cwd=pytestconfig.rootpath, env=elsewhere, check=True)
    for seed in (0, 1):
        cli("train", "--fights", 8, "--seed", seed, "--out", tmp_path / "here")
        same = read_squad(tmp_path / "here").ratings.weights == read_squad(out).ratings.weights
        assert same.all() == (seed == 0)


def during_fight(monkeypatch, number, happen):
    play = TrainingBattle.run
    fights = itertools.count(1)

    def interrupted(self, *squads):
        if next(fights) == number:
            happen()
        return play(self, *squads)

    monkeypatch.setattr(TrainingBattle, "run", interrupted)


@pytest.mark.parametrize("name", [n for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)])
def test_a_stop_finishes_the_fight_saves_and_keeps_the_earlier_squad(
    cli, out, tmp_path, monkeypatch, name
):
    cli("train", "--fights", 6, "--out", out)
    earlier = out.read_bytes()
    cli("train", "--fights", 4, "--out", tmp_path / "whole")
    during_fight(monkeypatch, 4, lambda: signal.raise_signal(getattr(signal, name)))
    assert "--resume" in cli("train", "--fights", 1000, "--out", out).out
    assert out.read_bytes() == (tmp_path / "whole").read_bytes()
    assert out.with_name("my-earlier-1.squad").read_bytes() == earlier


def test_a_crash_leaves_the_last_checkpoint(cli, out, monkeypatch):
    monkeypatch.setattr(train, "CHECKPOINT_EVERY", 3)
    during_fight(monkeypatch, 8, sys.exit)
    with pytest.raises(SystemExit):
        cli("train", "--fights", 1000, "--out", out)
    assert read_squad(out).fights == 6


@pytest.mark.parametrize("resume", [(), ("--resume",)])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("my thesis", "not valid JSON"),
        ('{"format": "mirror-match ghost", "version": 1}', "not a Mirror Match squad"),
        (json.dumps({"format": "mirror-match squad", "version": 99}), "newer"),
    ],
)
def test_it_never_overwrites_a_foreign_or_newer_file(cli, out, content, cause, resume):
    out.write_text(content, encoding="utf-8")
    assert cli("train", "--fights", 1, "--out", out, *resume).refused("my.squad", cause)
    assert out.read_text(encoding="utf-8") == content


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--resume", "--seed", 1), "--seed 0"),
        (("--resume", "--abstraction", "article"), "--abstraction"),
        (("--resume", "--fights", 1), "2 fights already"),
        (("--lambda", "nan"), "--lambda"),
        (("--fights", 900, "--alpha", 1, "--gamma", 1, "--lambda", 1), "ran away"),
        (("--abstraction", "vague"), "article, rich"),
        (("--learner", "classic", "--abstraction", "rich"), "65,536"),
    ],
)
def test_a_wrong_call_changes_nothing(cli, out, flags, cause):
    cli("train", "--fights", 2, "--out", out)
    before = out.read_bytes()
    assert cli("train", "--fights", 5, "--out", out, *flags).refused(cause)
    assert out.read_bytes() == before


def test_a_place_that_cannot_be_written_is_refused_before_any_training(cli, out, monkeypatch):
    out.write_text("a file, not a folder", encoding="utf-8")
    during_fight(monkeypatch, 1, pytest.fail)
    assert cli("train", "--out", out / "inside.squad").refused("cannot be saved")


def test_the_flags_offer_everything_that_the_settings_allow():
    assert (tuple(Mode), MAX_TEAM_SIZE) == (command.MODES, command.MAX_TEAM_SIZE)
    for flag, names in {
        "--learner": training.LEARNERS,
        "--reward": training.REWARDS,
        "--opponent": training.OPPONENTS,
        "--without": typing.get_args(training.Omissible),
    }.items():
        for name in names:
            assert name in str(vars(build_parser().parse_args(["train", flag, name]))[flag[2:]])


@pytest.mark.parametrize("flags", [("--fights", 2), ("--fights", 9), ("--fights", 6, "--seed", 1)])
def test_a_run_keeps_the_squad_that_it_replaces(cli, out, flags, monkeypatch):
    monkeypatch.setattr(train, "CHECKPOINT_EVERY", 3)
    cli("train", "--fights", 6, "--out", out)
    earlier = out.read_bytes()
    report = cli("train", "--out", out, "--json", *flags).json
    assert read_squad(out).fights == flags[1]
    assert Path(report["set_aside"]).read_bytes() == earlier


def test_the_same_command_twice_or_a_resumed_one_leaves_one_squad(cli, out, monkeypatch):
    monkeypatch.setattr(train, "CHECKPOINT_EVERY", 3)
    for flags in ((4,), (4,), (7, "--resume")):
        assert cli("train", "--out", out, "--fights", *flags).status == 0
    assert list(out.parent.glob("*.squad")) == [out]


def test_a_run_whose_file_another_has_taken_saves_beside_it(cli, out, tmp_path, monkeypatch):
    cli("train", "--fights", 1, "--out", other := tmp_path / "other")
    monkeypatch.setattr(train, "CHECKPOINT_EVERY", 2)
    during_fight(monkeypatch, 3, lambda: out.write_bytes(other.read_bytes()))
    report = cli("train", "--fights", 6, "--out", out, "--json").json
    assert (read_squad(out).fights, read_squad(Path(report["out"])).fights) == (1, 6)
