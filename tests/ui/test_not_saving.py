"""The warning about a file that is not being saved, and what the title promises meanwhile."""

import pytest

from game.ghost.library import lookup, manage
from game.ghost.library.file import read_ghost
from game.settings import settings_path
from game.store import writing
from tests.driver import Driver
from tests.ghost.making import saved
from tests.ui.test_ladder import end_the_match

WARNING = "me.ghost is not being saved"


def cut_off(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:100])
    return whole


def fill_the_disk_for(monkeypatch, name):
    replace = writing.replace

    def refuse(source, target):
        if target.name == name:
            raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(writing, "replace", refuse)


def test_a_cut_off_ghosts_warning_outlasts_other_saves_and_ends_when_it_is_saved(game):
    game.press("return")
    end_the_match(game)
    game.choose("Leave")
    path = lookup.path_for("me")
    whole = cut_off(path)
    game.press("return")
    for _ in range(2):
        end_the_match(game)
        game.choose("Rematch")
        game.app.set(music_volume=1)
        assert game.says(WARNING)
    path.write_bytes(whole)
    end_the_match(game)
    assert game.says(WARNING)
    game.choose("Rematch")
    end_the_match(game)
    assert not game.says(WARNING) and len(read_ghost(path).takes) == 2


def test_each_file_has_a_warning_of_its_own(game, monkeypatch):
    with monkeypatch.context() as patch:
        fill_the_disk_for(patch, "me.ghost")
        game.press("return")
        end_the_match(game)
        settings_path().parent.mkdir(exist_ok=True)
        settings_path().write_bytes(b"{")
        game.app.set(music_volume=1)
        assert game.says("me.ghost, settings.json are not being saved (me.ghost: No space left")
        assert not game.layout_faults()
        game.choose("Leave")
        assert not game.says("It remembers")
    game.press("return")
    assert game.says("me.ghost, settings.json are not being saved")
    end_the_match(game)
    assert game.says("settings.json is not being saved") and not game.says("me.ghost")
    game.choose("Leave")
    assert game.says("It remembers")


@pytest.mark.parametrize(("spoil", "words"), [(cut_off, "damaged"), (manage.freeze, "Frozen")])
def test_the_title_promises_no_memory_of_a_ghost_that_keeps_nothing(spoil, words):
    path = saved("me")
    assert Driver().says("It remembers")
    spoil(path)
    game = Driver()
    assert game.says(words) and not game.says("It remembers") and not game.layout_faults()


def test_the_title_promises_no_memory_in_a_home_that_cannot_be_written(unwritable_home, game):
    assert game.says("It is not being saved") and not game.says("It remembers")
