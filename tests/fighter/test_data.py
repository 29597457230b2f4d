import contextlib
import itertools
import re

import pytest

from game.fighter import feel
from game.fighter.match import Match
from game.fighter.moves import read_moves, shipped_moves
from game.fighter.stage import load_stage, next_stage, stage_names
from game.store.errors import FileError
from game.store.folders import ASSETS
from tests.fighter.room import random_frames
from tests.mangling import AS_PEOPLE_SAVE, mangled

MOVES = (ASSETS / "moves.toml").read_text(encoding="utf-8")
STAGE = (ASSETS / "stages" / "shrine.toml").read_text(encoding="utf-8")
SAVES = AS_PEOPLE_SAVE | {"capitals": lambda text: text.upper().replace("TRUE", "true").encode()}


def test_three_stages_with_their_own_backdrops():
    stages = [load_stage(name) for name in stage_names()]
    assert len({stage.backdrop for stage in stages}) == len(stages) == 3
    assert 14 <= stages[0].right - stages[0].left <= 18


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_files_as_people_save_them(tmp_path, save):
    (tmp_path / "shrine.toml").write_bytes(save(STAGE))
    (tmp_path / "moves.toml").write_bytes(save(re.sub(r"(use|answer) = .*", "", MOVES)))
    assert load_stage(str(tmp_path / "shrine.toml")) == load_stage("shrine")
    for name, move in read_moves(tmp_path / "moves.toml").by_name.items():
        shipped = shipped_moves().by_name[name]
        assert (move.button, move.hitbox, move.on_hit) == (
            shipped.button,
            shipped.hitbox,
            shipped.on_hit,
        )


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        (STAGE, "width = 18", "width = nan", "finite.*`width`"),
        (STAGE, "width = 18", "width = 1e6", "<= 40.*`width`"),
        (STAGE, "width = 18", 'width = "wide"', "got `str`.*`width`"),
        (STAGE, "width = 18", "width = 18\nWidth = 12", "twice"),
        (STAGE, "start = 3", "start = 9", "`start`"),
        (STAGE, "x = 3.9", "x = 8.9", r"platforms\[1\]"),
        (STAGE, "height", "hieght", "hieght"),
        (STAGE, "start = 3", "start = = 3", "line 4"),
        (MOVES, 'follows = "jab"', 'follows = "jib"', "cross.*jib"),
        (MOVES, 'name = "cross"', 'name = "Jab"', "two moves"),
        (MOVES, "startup = 3", "startup = -3", r"move\[0\].startup"),
    ],
    ids=itertools.count(),
)
def test_a_bad_file_names_its_fault(tmp_path, text, old, new, cause):
    path = tmp_path / "bad.toml"
    path.write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(FileError, match=cause):
        read_moves(path) if text is MOVES else load_stage(str(path))


@pytest.mark.parametrize("text", [MOVES, STAGE], ids=["moves", "stage"])
def test_a_mangled_file_is_refused_or_plays(tmp_path, text):
    path, played = tmp_path / "mangled.toml", 0
    for data in mangled(text, seed=1, count=200):
        path.write_bytes(data)
        with contextlib.suppress(FileError):
            stage = load_stage(str(path) if text is STAGE else "rooftop")
            match = Match(stage, moves=read_moves(path) if text is MOVES else None)
            for frame in itertools.islice(random_frames(played), 200):
                match.step(frame, frame)
            assert all(abs(f.x) <= stage.right - feel.HALF_WIDTH for f in match.fighters)
            played += 1
    assert 0 < played < 200


def test_stages_go_round_in_both_directions():
    names = stage_names()
    assert [next_stage(load_stage(), step).name for step in (1, -1)] == [names[1], names[-1]]
