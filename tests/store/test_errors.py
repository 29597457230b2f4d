"""A message is short, whatever it quotes."""

import pytest

from game.settings import FORMAT
from game.store import ASSETS, FileError, crash_log
from game.store.folders import saves_folder

HUGE = "word " * 180_000


def test_a_huge_value_is_cut_and_its_place_is_kept(tmp_path):
    label = '"format": "mirror-match settings", "version": 1'
    (tmp_path / "a.json").write_text(f'{{{label}, "ghost_mode": "{HUGE}"}}', encoding="utf-8")
    with pytest.raises(FileError, match=r"a\.json: Invalid.*ghost_mode") as refusal:
        FORMAT.read(tmp_path / "a.json")
    assert len(refusal.value.cause) <= 400


@pytest.mark.parametrize(
    ("call", "sound"),
    [
        (("fight", "--headless", "--stage"), "stages/rooftop.toml"),
        (("eval", "--classes"), "classes.toml"),
        (("lab", "--abstraction"), "abstractions/rich.toml"),
    ],
)
def test_a_huge_word_in_a_file_or_a_call_gets_a_short_line(cli, tmp_path, call, sound):
    text = f'"{HUGE}" = 1\n' + (ASSETS / sound).read_text(encoding="utf-8")
    (tmp_path / "huge.toml").write_text(text, encoding="utf-8")
    for value in (tmp_path / "huge.toml", HUGE):
        outcome = cli(*call, value)
        assert outcome.refused("word word") and len(outcome.err) < 700


def test_the_crash_log_grows_until_its_limit_and_then_starts_again():
    path = saves_folder() / "errors.log"
    for _ in range(2):
        crash_log.log_crash(ValueError("oops"))
    assert path.read_text().count("oops") == 2
    path.write_text("x" * (crash_log.MAX_LOG_BYTES + 1))
    crash_log.log_crash(ValueError("oops"))
    assert "xx" not in path.read_text()
