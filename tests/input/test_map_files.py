"""A slip in an input map is refused by file and word."""

import shutil

import pytest

from game.input import controls, devices, maps
from game.input.actions import ACTIONS
from game.settings import FORMAT, Settings, settings_path
from game.store import ASSETS, data_files


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Change the fighter's map in a copy of the assets."""
    path = shutil.copytree(ASSETS / "input", tmp_path / "input") / "fighter.toml"
    monkeypatch.setattr(maps, "ASSETS", tmp_path)
    maps._read_defaults.cache_clear()
    yield lambda old, new: path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    maps._read_defaults.cache_clear()


@pytest.mark.parametrize(
    ("old", "new", "word"),
    [
        ("jump =", "jmup =", "`jmup`"),
        ("jump =", "# jump =", "`jump` is missing"),
        ("light =", "JUMP =", "`jump` is given twice"),
        ("key:space", "key:spacebar", "`key:spacebar`"),
        ("key:space", "space", "`space`"),
        ("key:space", "key:lalt+space", "`key:lalt+space`"),
        ("key:space", "sign:star", "`sign:star`"),
        ("pad:a", "pad:cross", "`pad:cross`"),
        ("stick:left", "stick:west", "`stick:west`"),
        ("joy:0", "joy:axis2", "`joy:axis2`"),
    ],
)
def test_a_slip_is_refused_by_file_and_word(edit, cli, old, new, word):
    edit(old, new)
    assert cli().refused("fighter.toml", word)


def test_any_letter_case_and_an_unbound_action_are_accepted(edit):
    edit('jump = ["key:space"', 'Jump = ["KEY:Tab"')
    edit('["key:u", "pad:b", "joy:1"]', "[]")
    bindings = maps.default_bindings()
    assert (bindings["fighter.jump"][0], bindings["fighter.shot"]) == ("key:tab", ())


def test_every_shipped_map_is_read():
    assert [path.stem for path in data_files(ASSETS / "input", ".toml")] == sorted(ACTIONS)


def test_whatever_a_device_sends_can_be_written_in_a_map():
    sent = [f"key:{name}" for name in devices.KEY_NAMES.values()]
    sent += [f"pad:{name}" for name in devices.PAD_BUTTONS.values()]
    sent += ["key:code300", "pad:lt", "pad:button15", "joy:12", "joy:axis2-"]
    assert [control for control in sent if not controls.exists(control)] == []


def test_stored_settings_with_unknown_words_still_open():
    changes = {"fighter.jmup": ("key:q",), "fighter.dash": ("key:spacebar", "key:x")}
    FORMAT.write(settings_path(), Settings(music_volume=1, bindings=changes))
    settings = FORMAT.read(settings_path())
    assert settings.music_volume == 1
    assert "key:x" in maps.with_changes(settings.bindings)["fighter.dash"]


def test_a_taken_key_is_swapped_within_a_map_and_only_lost_by_another_map():
    bindings = maps.default_bindings()
    swapped = maps.rebind(bindings, "fighter.light", "key:k", "key")
    assert swapped["fighter.light"] == ("key:k", *bindings["fighter.light"][1:])
    assert swapped["fighter.heavy"] == ("key:j", *bindings["fighter.heavy"][1:])
    key, *others = bindings["fight.hitboxes"]
    assert maps.rebind(bindings, "fighter.light", key, "key")["fight.hitboxes"] == tuple(others)
