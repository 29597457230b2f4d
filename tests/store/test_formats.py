"""The settings, the tally and the tournament. `tests/formats/` keeps a file of each version."""

import contextlib
import json
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import replace

from game import settings
from game.fights import profile
from game.ghost.library import identity, manage
from game.input.maps import with_changes
from game.input.players import Players
from game.meetup import evening, guessing, standings, tournament
from game.meetup.share import folder
from game.store.errors import FileError, SaveError
from game.store.formats import Format, Stored
from tests.mangling import AS_PEOPLE_SAVE, mangled

KEPT = Path(__file__).parent.parent / "formats"
VERSION_1 = {
    settings.FORMAT: settings.Settings(
        7, 0, True, True, False, {"fighter.jump": ("key:n", "pad:a")}
    ),
    guessing.FORMAT: guessing.Tally(
        {"recall": guessing.Votes(9, 11), "classic": guessing.Votes(1, 19)}
    ),
    tournament.FORMAT: tournament.Tournament(("Zoë", "Ада", "Bo"), 5, [1]),
}
each_format = pytest.mark.parametrize("format", VERSION_1, ids=lambda format: format.kind)


def kept_text(format):
    return json.dumps(json.loads((KEPT / f"{format.kind}-1.json").read_bytes()), indent=1)


@each_format
def test_version_1_opens_whole(format):
    assert format.read(KEPT / f"{format.kind}-1.json") == VERSION_1[format]


@pytest.mark.parametrize(
    ("stored", "opened"), [("even", "live"), ("Mirror", "live"), ("rival", "rival")]
)
def test_each_ghost_mode_of_version_1_opens_and_is_saved_as_version_3(tmp_path, stored, opened):
    path = tmp_path / "settings.json"
    path.write_text(
        (KEPT / "settings-1-mirror.json").read_text().replace('"mirror"', f'"{stored}"')
    )
    assert settings.FORMAT.read(path) == replace(VERSION_1[settings.FORMAT], ghost_mode=opened)
    settings.FORMAT.change(path, settings.Settings())
    saved = json.loads(path.read_text())
    assert (saved["version"], saved["ghost_mode"]) == (3, opened)


def test_the_later_formats_open_whole():
    rival = replace(VERSION_1[settings.FORMAT], ghost_mode="rival")
    assert settings.FORMAT.read(KEPT / "settings-2.json") == rival
    assert settings.FORMAT.read(KEPT / "settings-3.json") == replace(rival, dead_zone=50)
    ids = {"Zoë": "0a1b2c3d", "Ада": "ffffffff"}
    bracket = tournament.Tournament(("Zoë", "Ада", "Bo"), 5, [1], ids)
    assert tournament.FORMAT.read(KEPT / "tournament-2.json") == bracket
    chosen = profile.Profile(file="Zoë.ghost", ghost_id="0a1b2c3d")
    assert profile.FORMAT.read(KEPT / "profile-1.json") == chosen
    assert tournament.FORMAT.read(KEPT / "tournament-3.json").matches()[0].forfeit
    row = identity.Row("0a1b2c3d", "Zo%C3%AB.ghost", 7)
    assert identity.REGISTER.read(KEPT / "register-1.json").ghosts == {"0a1b2c3d": row}
    assert folder.PAGES.read(KEPT / "pages-1.json").folders == [b"evening"]
    table = standings.Standings({"0a1b2c3d": 2, "ffffffff": 1}, "0a1b2c3d", "ffffffff")
    assert standings.FORMAT.read(KEPT / "standings-1.json") == table
    poll = guessing.Poll("pairs", guessing.Votes(8, 20), ("0a1b2c3d", "ffffffff"), 1798900000.5)
    tally = guessing.Tally({"pairs": poll.votes}, [poll])
    assert guessing.FORMAT.read(KEPT / "tally-2.json") == tally
    said_yes = evening.Evening({"0a1b2c3d": 1798900000.5}, [bracket])
    assert evening.FORMAT.read(KEPT / "evening-1.json") == said_yes
    origin = manage.Origin(b"ghosts/Bo.ghost", 1, "0a1b2c3d")
    assert manage.ORIGIN.read(KEPT / "dropped-take-2.json") == origin


@each_format
@pytest.mark.parametrize("save", AS_PEOPLE_SAVE.values(), ids=AS_PEOPLE_SAVE)
def test_as_people_save_it(tmp_path, format, save):
    text = kept_text(format).replace('"version"', '"Version"').replace("music", "Music")
    (tmp_path / "file").write_bytes(save(text.replace("recall", "Recall")))
    assert format.read(tmp_path / "file") == VERSION_1[format]


@each_format
def test_a_mangled_file_is_refused_or_usable(tmp_path, format):
    opened = 0
    for data in mangled(kept_text(format), seed=2, count=400):
        (tmp_path / "file").write_bytes(data)
        with contextlib.suppress(FileError):
            value = format.read(tmp_path / "file")
            if format is settings.FORMAT:
                Players(with_changes(value.bindings)).press(-1, "key:n")
            elif format is tournament.FORMAT:
                assert value.champion in (None, *value.entrants)
            opened += 1
    assert 0 < opened < 400


class Notes(Struct):
    lines: list[str] = []


NOTES = Format("notes", 2, Notes, limit=200)


@pytest.mark.parametrize(("version", "cause"), [(0, "from 1"), (True, "from 1"), (3, "newer")])
def test_the_versions_on_either_side_of_the_known_ones_are_refused(tmp_path, version, cause):
    with pytest.raises(FileError, match=cause):
        NOTES.decode(tmp_path, NOTES.label | {"version": version})


def test_what_would_be_too_large_to_read_is_not_written(tmp_path):
    with pytest.raises(SaveError, match="larger"):
        NOTES.write(tmp_path / "notes", Notes(["a" * NOTES.limit]))
    assert not (tmp_path / "notes").exists()


def test_changes_that_waited_are_applied_once_and_in_order(tmp_path):
    path = None
    stored = Stored(NOTES, Notes(), lambda: path)
    stored.change(lambda notes: notes.lines.append("a"))
    assert stored.read().lines == stored.read().lines == ["a"]
    path = tmp_path / "notes"
    stored.change(lambda notes: notes.lines.append("b"))
    assert stored.read().lines == NOTES.read(path).lines == ["a", "b"]


def test_trouble_ends_when_the_file_is_mended(tmp_path):
    path = tmp_path / "notes"
    stored = Stored(NOTES, Notes(), lambda: path)
    path.write_text("{")
    assert (stored.read(), bool(stored.trouble)) == (Notes(), True)
    NOTES.write(path, Notes(["a"]))
    assert (stored.read(), stored.trouble) == (Notes(["a"]), None)
