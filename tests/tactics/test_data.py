"""Maps and classes: the shipped ones, the generated ones, and other people's."""

from random import Random

import pytest

from game.store.errors import FileError, UserError
from game.store.folders import ASSETS
from game.tactics.battle import ROUND_LIMIT
from game.tactics.board import Board
from game.tactics.deploy import MAX_TEAM_SIZE, deploy
from game.tactics.maps import MAX_SIDE, generate, load_map, read_map, shipped_maps
from game.tactics.units import read_roster, shipped_roster
from game.tactics.view import Mode, arena_in_round
from tests.mangling import AS_PEOPLE_SAVE, mangled

MAP = "; a comment\nBB....\n..##..\n..##..\n....RR\n"
CLASSES = (ASSETS / "classes.toml").read_text(encoding="utf-8")


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "file.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.mark.parametrize("name", ["random", *(path.stem for path in shipped_maps())])
@pytest.mark.parametrize("mode", Mode)
def test_every_map_gives_both_teams_the_same_start(name, mode):
    assert len(shipped_maps()) > 3
    for seed, size in enumerate((1, 4, MAX_TEAM_SIZE)):
        rng = Random(seed)
        view = deploy(board := load_map(name, rng), rng, mode, size)

        def turned(tile, board=board):
            return board.width - 1 - tile[0], board.height - 1 - tile[1]

        assert set(map(turned, board.walls)) == board.walls
        assert board.connected(view.me.tile) == board.floor
        assert len({unit.tile for unit in view.units}) == 2 * (size + (mode is Mode.ESCORT))
        for blue, red in zip(view.units[::2], view.units[1::2], strict=True):
            assert (turned(blue.tile), blue.kind) == (red.tile, red.kind)


def test_the_last_of_the_arena_is_never_walled_in_two():
    for seed in range(40):
        board = generate(Random(seed))
        inside = arena_in_round(board, ROUND_LIMIT)
        walls = board.walls | {tile for tile in board.bit if tile not in inside}
        centre = Board("centre", board.width, board.height, walls, board.starts)
        assert centre.connected(next(iter(centre.bit))) == centre.floor


def test_a_seed_decides_the_generated_map():
    assert generate(Random(1)) == generate(Random(1)) != generate(Random(2))


def test_a_team_of_four_has_one_of_each_class():
    view = deploy(generate(Random(0)), Random(0))
    assert {unit.kind for unit in view.enemies} == set(shipped_roster().fighters)


@pytest.mark.parametrize("save", [*AS_PEOPLE_SAVE.values(), lambda text: text.swapcase().encode()])
def test_a_map_reads_the_same_however_it_was_saved(file, save):
    assert read_map(file(MAP)) == read_map(file(save(MAP)))


@pytest.mark.parametrize("save", AS_PEOPLE_SAVE.values())
def test_classes_read_the_same_however_they_were_saved(file, save):
    assert read_roster(file(save(CLASSES.replace("health =", "Health =")))) == shipped_roster()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MAP.replace("..##..", "..#x..", 1), "line 3, tile 4: 'x'"),
        (MAP.replace("....RR", "...RR"), "line 5 has 5 tiles"),
        (MAP.replace("R", "."), "no start tile for Red"),
        (MAP.replace("..##..", "######"), "cannot meet.*line 5"),
        ("B..R\n", "at least 4 rows"),
        ("; only a comment", "at least 4 rows"),
        (MAP + "......\n" * MAX_SIDE, "limit of 64"),
        ("B" + "." * MAX_SIDE + "R", "line 1 passes the limit"),
    ],
)
def test_a_bad_map_is_refused_with_its_line(file, text, cause):
    with pytest.raises(FileError, match=cause):
        read_map(file(text))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("defence = 25", "defence = 100", r"fighters\[1\].defence"),
        ("defence = 25", "defence = nan", r"fighters\[1\].defence"),
        ("defence = 25", "defense = 25", "defense"),
        ("cost = 2", "cost = 16", r"fighters\[1\].cost"),
        ('"Knight"', '"striker"', "two classes are named"),
        ('"Knight"', '"\\u001b[2J"', "control characters"),
        ("[ward]", "[ward", "line"),
    ],
)
def test_a_bad_class_is_refused_with_its_field(file, old, new, cause):
    with pytest.raises(FileError, match=cause):
        read_roster(file(CLASSES.replace(old, new)))


def test_too_few_start_tiles_and_unknown_names_are_refused(file):
    with pytest.raises(UserError, match="start tiles for 2 a side, not 4"):
        deploy(read_map(file(MAP)), Random(0))
    with pytest.raises(UserError, match="random, courtyard"):
        load_map("atlantis", Random(0))
    assert load_map("GATES", Random(0)).name == "gates"


@pytest.mark.parametrize("kind", ["map", "classes"])
def test_a_mangled_file_is_played_or_refused(file, cli, kind):
    text = MAP + "; 1" if kind == "map" else CLASSES
    statuses = set()
    for data in mangled(text, seed=1, count=120):
        battle = "--squad", "veteran", "--fights", 1, "--size", 1 if kind == "map" else 4
        outcome = cli("eval", *battle, f"--{kind}", file(data))
        assert outcome.status == 0 or outcome.refused("file.txt"), data
        statuses.add(outcome.status)
    assert statuses == {0, 2}
