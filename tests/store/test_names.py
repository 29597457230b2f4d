import random
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from game.store.errors import UserError
from game.store.names import (
    MAX_NAME_LENGTH,
    clean_name,
    file_stem,
    name_of_stem,
    printable,
    same_name,
)

AWKWARD = [
    "..",
    "../../x",
    "C:\\x",
    "a/b",
    "CON",
    "nul.txt",
    "com1",
    ".hidden",
    "dot.",
    "50%2F",
    "日本",
]


def test_any_name_is_one_plain_file_name_and_comes_back():
    rng = random.Random(0)
    made_up = ("".join(rng.choices('ab./\\:%*?"<>|é😀', k=rng.randint(1, 60))) for _ in range(500))
    for name in (*AWKWARD, *made_up, "😀" * 60, "/" * 60):
        file = file_stem(name) + ".ghost"
        assert PurePosixPath(file).name == PureWindowsPath(file).name == file
        assert file.split(".")[0].upper() not in ("", "CON", "NUL", "COM1")
        assert len(file.encode()) <= 255 and name_of_stem(file_stem(name)) == name


@pytest.mark.parametrize("name", ["", "   ", "a\nb", "\x1b[31mred", "x" * 61, "a\u202eb", "\udc80"])
def test_what_is_no_name(name):
    with pytest.raises(UserError):
        clean_name(name)


def test_case_and_the_form_of_an_accent_do_not_tell_names_apart():
    assert same_name("Zoë", "ZOE\u0308") and not same_name("Zoë", "Zoe")


def test_text_cannot_steer_a_terminal():
    assert printable("\x1b[2Jλ\r") == "?[2Jλ?"


def test_a_name_may_be_as_long_as_the_limit_not_counting_outer_spaces():
    longest = "a" * MAX_NAME_LENGTH
    assert clean_name(f" {longest} ") == longest
    with pytest.raises(UserError, match="at most"):
        clean_name(longest + "a")
