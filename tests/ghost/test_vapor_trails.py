import json

import pytest

from game.bench.ghost.likeness import record
from game.fighter.inputs import NO_BUTTONS, Button
from game.ghost.classic import Input, Tweaks, snapshot
from game.ghost.library.tables import read_ghostfile
from game.ghost.player import GhostPlayer
from game.store.errors import FileError
from tests.ghost.making import Scripted, choice, ghostfile, view

HERE = snapshot(view())
RIGHT, HIGHER = 0b11 << 6, 0b11 << 8


@pytest.fixture
def imported(tmp_path):
    return lambda table: GhostPlayer(read_ghostfile(ghostfile(tmp_path / "a.json", table)), 0)


def test_actions_become_buttons_and_menu_actions_are_ignored(imported):
    table = {HERE: [choice(0.75, [1, 4, 8, 15, 22], x=-1, y=0.9), choice(0.25, [3, 5, 6, 7])]}
    assert [*imported(table).classic.table.weights(HERE).items()] == [
        (Input(0, 0, Button.DASH | Button.HEAVY | Button.SHOT | Button.PARRY), 0.25),
        (Input(-1, 1, Button.JUMP | Button.LIGHT | Button.DASH), 0.75),
    ]


def test_rows_that_differ_only_in_the_dropped_bits_merge(imported):
    run, wait = choice(1, x=1), choice(1, [16])
    keys = {HERE: [run], HERE | 77 << 17: [run], HERE | 1 << 27: [run], HERE - 2**31: [wait]}
    table = imported(keys | {HERE | 1 << 25: [wait]}).classic.table
    assert list(table.groups) == [HERE, HERE | 1 << 25]
    assert [*table.weights(HERE).items()] == [
        (Input(0, 0, NO_BUTTONS), 0.25),
        (Input(1, 0, NO_BUTTONS), 0.75),
    ]


def test_the_fourth_range_means_right_or_higher_only_in_a_file_that_uses_it(imported):
    with_it = imported({HERE | RIGHT | HIGHER: [choice(1)]}).classic.table
    assert with_it.key(view()) == HERE | RIGHT
    assert with_it.key(view(opponent={"x": -2.0})) == HERE
    assert with_it.key(view(opponent={"x": -2.0, "y": 0.5})) == HERE | HIGHER
    without = imported({HERE: [choice(1)]}).classic.table
    assert without.key(view(attacking=True, move="jab")) == HERE | 1


def test_it_stays_classic_and_keeps_its_keys_whatever_is_switched(imported):
    ghost = imported({HERE: [choice(1)]})
    ghost.use("recall")
    ghost.set_tweaks(Tweaks(behind=True, memory_bits=True))
    ghost.decide(view(facing=-1, since_jump=0))
    assert (ghost.has_recall, ghost.model_name, ghost.model.known) == (False, "classic", 1)


def test_an_imported_ghost_closes_in_and_lands_hits(imported):
    table = {snapshot(view(opponent={"x": x})): [choice(1, x=1)] for x in (2.0, 5.0)}
    table[snapshot(view(opponent={"x": 0.7}))] = [choice(1, [4])]
    _, runner = record(imported(table), Scripted(), 10)
    assert runner.match.damage_dealt[0] > 10


def test_the_order_of_the_keys_does_not_matter(imported):
    table = {1: [choice(1, x=1)], 2: [choice(1)]}
    assert imported(table).ghost == imported(dict(reversed(table.items()))).ghost


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_ghostfile_as_windows_saves_it_is_the_same(tmp_path, encoding):
    path = ghostfile(tmp_path / "a.json", {HERE: [choice(1, [4], x=1)]})
    clean = read_ghostfile(path)
    path.write_bytes(path.read_text("utf-8").upper().replace("\n", " \r\n").encode(encoding))
    assert read_ghostfile(path) == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"frameInputs": []}, "replay"),
        ([1, 2], "neither"),
        ({"ghost": {}}, "no inputs"),
        ({"ghost": {"1": [choice(0)]}}, "no inputs"),
        ({"ghost": {"one": [choice(1)]}}, "Expected `int`"),
        ({"ghost": {str(2**32): [choice(1)]}}, "4294967295"),
        ({"ghost": {"1": [choice(float("nan"))]}}, "finite"),
        ({"ghost": {"1": [choice(-0.5)]}}, "normalizedWeight"),
        ({"ghost": {"1": [choice(1, x=40)]}}, "actionIDAxes"),
    ],
)
def test_what_cannot_make_a_ghost_is_refused_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "a.json"
    path.write_text(json.dumps(content), encoding="utf-8")
    with pytest.raises(FileError, match=cause):
        read_ghostfile(path)
