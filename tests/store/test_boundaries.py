"""The small rules of stored files, one at a time."""

import pytest
from msgspec import Struct

from game.store import crash_log
from game.store.errors import FileError, SaveError, UserError
from game.store.folders import saves_folder
from game.store.formats import Format, Stored
from game.store.names import MAX_NAME_LENGTH, clean_name
from game.store.reading import read_bytes, read_text
from game.store.writing import numbered


class Notes(Struct):
    lines: list[str] = []


NOTES = Format("notes", 2, Notes, limit=200)


def test_a_name_may_be_as_long_as_the_limit_not_counting_outer_spaces():
    longest = "a" * MAX_NAME_LENGTH
    assert clean_name(f" {longest} ") == longest
    with pytest.raises(UserError, match="at most"):
        clean_name(longest + "a")


def test_a_file_may_be_as_large_as_the_limit_and_any_line_ending_is_one_newline(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"a\r\nb\rc")
    assert read_text(path, limit=6) == "a\nb\nc"
    with pytest.raises(FileError, match="larger"):
        read_bytes(path, 5)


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


def test_a_numbered_file_takes_the_first_free_number(tmp_path):
    for name in ("a-1.json", "a-3.json"):
        (tmp_path / name).touch()
    assert [numbered(tmp_path / f"{stem}.json").stem for stem in "ab"] == ["a-2", "b-1"]


def test_the_crash_log_grows_until_its_limit_and_then_starts_again():
    path = saves_folder() / "errors.log"
    for _ in range(2):
        crash_log.log_crash(ValueError("oops"))
    assert path.read_text().count("oops") == 2
    path.write_text("x" * (crash_log.MAX_LOG_BYTES + 1))
    crash_log.log_crash(ValueError("oops"))
    assert "xx" not in path.read_text()
