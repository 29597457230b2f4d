"""Squad files and state abstractions."""

import json
from pathlib import Path

import pytest

from game.squad.catalog import find_squad
from game.squad.files import (
    FORMAT,
    blank_brain,
    read_squad,
    saved_squad_path,
    saved_squads,
    write_squad,
)
from game.squad.four_actions.inspection import policy_grid
from game.squad.layers.state import ABSTRACTIONS, article_abstraction, load_abstraction
from game.squad.training import LEARNERS, USUAL
from game.store.errors import FileError
from tests.mangling import AS_PEOPLE_SAVE, mangled

VERSION_1 = Path(__file__).with_name("version_1.squad")
SQUAD = VERSION_1.read_text(encoding="utf-8")
ARTICLE = (ABSTRACTIONS / "article.toml").read_text(encoding="utf-8")
SMALL = 'values = [{reading="own_health", cuts=[1]}, {reading="own_danger", cuts=[0, 1]}]'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my.file"


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_saved_squad_comes_back_exactly(path, learner):
    (brain := blank_brain(USUAL[learner])).train(5)
    write_squad(path, brain)
    assert read_squad(path).pack() == brain.pack()


def test_a_version_1_file_still_reads():
    brain = read_squad(VERSION_1)
    assert (brain.fights, brain.abstraction.names) == (2, ["own_health", "own_danger"])
    assert list(brain.ratings.of((1, 0))) == json.loads(SQUAD)["table"]["10"]


@pytest.mark.parametrize("save", [*AS_PEOPLE_SAVE.values(), lambda text: text.upper().encode()])
def test_files_read_the_same_however_they_were_saved(path, save):
    path.write_bytes(save(SQUAD))
    assert read_squad(path).pack().table == read_squad(VERSION_1).pack().table
    path.write_bytes(save(ARTICLE))
    assert load_abstraction(str(path)) == article_abstraction()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda squad: squad.update(version=2), "newer"),
        (lambda squad: squad["settings"].update(gamma=1.5), "settings.gamma"),
        (lambda squad: squad["settings"].update(learner="additive"), "rows of `weights`"),
        (lambda squad: squad["table"].update({"17": [0] * 4}), "table.17"),
        (lambda squad: squad["table"].update({"1": [0] * 4}), "table.1`"),
        (lambda squad: squad["table"].update({"10": [0] * 3}), "length 4"),
        (lambda squad: squad["table"].update({"10": [float("nan")] * 4}), "finite"),
        (lambda squad: squad["abstraction"]["values"][1].update(reading="luck"), r"luck.*\[1\]"),
        (lambda squad: squad["abstraction"]["values"][1].update(cuts=[1, 0]), "must rise"),
        (lambda squad: squad["abstraction"]["values"][1].update(reading="own_health"), "twice"),
        (lambda squad: squad["diary"]["visits"]["010"].update(states=[[9, 9]]), "visits.010"),
    ],
)
def test_a_bad_squad_is_refused_with_its_field(path, change, cause):
    change(squad := json.loads(SQUAD))
    path.write_text(json.dumps(squad), encoding="utf-8")
    with pytest.raises(FileError, match=cause):
        read_squad(path)


def test_a_file_past_the_limit_is_refused_unread(path):
    path.write_bytes(b" " * (FORMAT.limit + 1))
    with pytest.raises(FileError, match="limit"):
        read_squad(path)


def test_a_saved_squad_is_found_by_its_name():
    write_squad(path := saved_squad_path("Zoë's/best"), read_squad(VERSION_1))
    assert (saved_squads(), find_squad("zoë's/BEST").name) == ([path], "Zoë's/best")


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_mangled_squad_trains_on_or_is_refused(path, learner):
    path.write_text(SMALL, encoding="utf-8")
    (brain := blank_brain(USUAL[learner], abstraction=load_abstraction(str(path)))).train(1)
    read = 0
    for data in mangled(json.dumps(json.loads(FORMAT.encode(brain.pack())), indent=0), 2, 200):
        path.write_bytes(data)
        try:
            brain = read_squad(path)
        except FileError:
            continue
        read += 1
        brain.train(1)
        policy_grid(brain, in_reach=True)
        write_squad(path, brain)
    assert 0 < read < 150


def test_a_mangled_abstraction_trains_or_is_refused(path, cli, tmp_path):
    statuses = set()
    for data in mangled(ARTICLE, seed=3, count=80):
        path.write_bytes(data)
        outcome = cli("train", "--fights", 1, "--abstraction", path, "--out", tmp_path / "out")
        assert outcome.status == 0 or outcome.refused("my.file"), data
        statuses.add(outcome.status)
    assert statuses == {0, 2}
