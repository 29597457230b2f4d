import json

import pytest
from msgspec import Struct

from game.store.errors import FileError
from game.store.formats import Format
from game.store.reading import read_bytes, read_text, read_toml


class Note(Struct, forbid_unknown_fields=True):
    text: str = ""
    weight: float = 0


NOTE = Format("note", 2, Note)
LABEL = '"format": "mirror-match note", "version": 2'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "not UTF-8"),
        (b'{"text": "caf\xe9"}', "line 1 is not UTF-8"),
        (b"[1, 2]", "not a Mirror Match note"),
        (b'{"format": "mirror-match ghost", "version": 1}', "not a Mirror Match note"),
        (b'{"format": "mirror-match note", "version": 3}', "newer"),
        (b'{"format": "mirror-match note", "version": true}', "`version`"),
        (f'{{{LABEL}, "text": "cut'.encode(), "cut off"),
        (f'{{{LABEL}, "weight": NaN}}'.encode(), "finite.*weight"),
        (f'{{{LABEL}, "weight": 1{"0" * 400}}}'.encode(), "range|large"),
        (f'{{{LABEL}, "text": "a", "text": "b"}}'.encode(), "twice"),
        (f'{{{LABEL}, "text": "\\ud800"}}'.encode(), "surrogate"),
        (f'{{{LABEL}, "text": {"[" * 50}{"]" * 50}}}'.encode(), "got `array`.*text"),
        (b"[" * 100_000, "nested"),
        (b"[" + b"[]," * 330_000 + b" " * 20_000, "limit of 1 MB"),
    ],
    ids=range(15),
)
def test_a_bad_file_is_refused_with_its_cause_and_never_overwritten(tmp_path, content, cause):
    path = tmp_path / "note.json"
    path.write_bytes(content)
    with pytest.raises(FileError, match=cause):
        NOTE.change(path, Note())
    assert path.read_bytes() == content


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(FileError, match="no such file"):
        NOTE.read(tmp_path / "absent")
    with pytest.raises(FileError, match="folder"):
        NOTE.read(tmp_path)


def test_text_in_any_script_survives(tmp_path):
    NOTE.write(tmp_path / "new" / "note.json", Note("λ 日本 é"))
    content = json.loads((tmp_path / "new" / "note.json").read_bytes())
    assert (content["version"], content["text"]) == (2, "λ 日本 é")


def test_toml_with_an_endless_key_is_refused(tmp_path):
    (tmp_path / "deep.toml").write_text("a." * 100_000 + "b = 1", encoding="utf-8")
    with pytest.raises(FileError, match="nested"):
        read_toml(tmp_path / "deep.toml", Note)


def test_a_file_may_be_as_large_as_the_limit_and_any_line_ending_is_one_newline(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"a\r\nb\rc")
    assert read_text(path, limit=6) == "a\nb\nc"
    with pytest.raises(FileError, match="larger"):
        read_bytes(path, 5)
