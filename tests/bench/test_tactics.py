import sys
from xml.etree import ElementTree

import pytest


def test_the_fast_and_the_plain_maps_train_the_same_squad(cli):
    report = cli("bench", "tactics", "--fights", 10, "--json").json
    assert report["identical"] is True
    assert report["speedup"] == report["plain_us_per_unit_turn"] / report["fast_us_per_unit_turn"]
    assert set(report["ms_per_fight_against"]) == {"rusher", "veteran"}


def test_a_study_scores_what_train_and_eval_would_and_draws_it(cli, tmp_path):
    pytest.importorskip("matplotlib")
    picture, squad = tmp_path / "curves.svg", tmp_path / "squad"
    flags = "--scale", 0.02, "--seeds", 7, "--fights", 10, "--picture", picture, "--json"
    row = cli("bench", "squads", "actions", *flags).json["scores"][-1]
    assert (row["squad"], row["against"]) == ("without flee", "rusher")

    cli(
        "train",
        "--fights",
        row["training_fights"],
        "--seed",
        7,
        "--without",
        "flee",
        "--out",
        squad,
    )
    flags = "--against", "rusher", "--fights", 10, "--seed", 7, "--json"
    alone = cli("eval", "--squad", squad, *flags).json
    assert row["win_rates"] == [alone["win_rate"]]
    assert row["actions"]["attack"] == alone["actions"]["attack"] / sum(alone["actions"].values())
    assert ElementTree.parse(picture).findall(".//{*}path")
    assert "without flee" in picture.read_text(encoding="utf-8")


def test_a_picture_without_matplotlib_is_refused_before_any_training(cli, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert cli("bench", "squads", "--picture", tmp_path / "a.svg").refused("`bench` extra")
