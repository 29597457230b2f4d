import re

import pytest

RESULTS = "wins", "draws", "losses"


@pytest.fixture
def documented(pytestconfig, tmp_path):
    """The example of docs/your-game.md that defines this class, saved as a file."""
    page = (pytestconfig.rootpath / "docs" / "your-game.md").read_text(encoding="utf-8")

    def save(name):
        blocks = re.findall(r"```python\n(.*?)```", page, re.S)
        (code,) = [block for block in blocks if f"class {name}:" in block]
        assert len(code.splitlines()) < 30
        (tmp_path / "mine.py").write_text(code, encoding="utf-8")
        return f"{tmp_path / 'mine.py'}:{name}"

    return save


def test_it_counts_results_and_unforced_choices(cli):
    call = "eval", "--squad", "rusher", "--against", "Random", "--fights", 11, "--seed", 2, "--json"
    report = cli(*call).json
    assert sum(report[key] for key in RESULTS) == 11
    assert report["interval"][0] < report["wins"] / 11 <= report["interval"][1]
    assert [name for name, count in report["actions"].items() if count] == ["attack", "engage"]
    assert cli(*call).json == report != cli(*call, "--seed", 3).json


def test_swapping_sides_makes_equal_squads_draw_level(cli):
    lines = cli(
        "eval", "--squad", "veteran", "--against", "veteran", "--fights", 10, "--map", "gates"
    ).out
    assert "5 wins, 0 draws, 5 losses" in lines
    assert "95% interval" in lines


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--squad", "human"), "needs the window"),
        (("--against", "ninja"), "no squad named 'ninja'"),
        (("--squad", "gone.squad"), "no such file"),
        (("--fights", 0), "--fights"),
        (("--mode", "chess"), "--mode"),
        (("--size", 13), "--size"),
    ],
)
def test_a_wrong_call_names_its_cause(cli, flags, cause):
    assert cli("eval", *flags).refused(cause)


@pytest.mark.parametrize(
    ("answer", "line", "cause"),
    [
        ("1 / 0", 5, "ZeroDivisionError"),
        ("'charge'", 4, "expected Move"),
        ("Move('here')", 4, "takes a tile"),
        ("Attack(None)", 4, "unit's id"),
        ("Move([99, 99])", 4, "off the board"),
    ],
)
def test_a_faulty_controller_is_named_with_its_line(cli, tmp_path, answer, line, cause):
    code = "from game.api import *\nclass Bad:\n  def __init__(self, seed): pass\n"
    code += f"  def decide(self, view):\n    return {answer}\n"
    (tmp_path / "bad.py").write_text(code, encoding="utf-8")
    outcome = cli("eval", "--against", f"{tmp_path / 'bad.py'}:Bad", "--squad", "rusher")
    assert outcome.refused(f"bad.py, line {line}", cause)


@pytest.mark.parametrize("mode", ["skirmish", "escort"])
def test_the_documented_squad_beats_random(cli, documented, mode):
    flags = "--against", "random", "--fights", 30, "--mode", mode, "--json"
    assert cli("eval", "--squad", documented("Sentry"), *flags).json["wins"] > 15


def test_the_documented_fighter_lands_hits(cli, documented):
    flags = "--p2", "bot:sparring", "--headless", "--seconds", 10, "--seed", 1, "--json"
    assert cli("fight", "--p1", documented("Pest"), *flags).json["p1"]["damage_dealt"] > 0


def test_a_squad_reports_only_actions_that_it_has(cli, documented):
    def actions(squad):
        return list(cli("eval", "--squad", squad, "--fights", 1, "--json").json["actions"])

    assert actions("rusher") == ["attack", "engage", "outrange", "flee"]
    assert actions("thinker") == actions("tactician") == ["attack", "guard", "overwatch", "wait"]
    assert actions(documented("Sentry")) == []


def test_no_protect_is_refused_wherever_it_would_change_nothing(cli, documented, pytestconfig):
    saved = pytestconfig.rootpath / "assets" / "squads" / "tactician.squad"
    escort = "eval", "--mode", "escort", "--fights", 1, "--no-protect"
    for squad in ("tactician", "thinker", saved, documented("Sentry")):
        assert cli(*escort, "squad", "--squad", squad).refused("no protect order")
    assert cli(*escort, "against", "--squad", "thinker").status == 0
    assert cli("eval", "--no-protect", "both").refused("--mode escort")
