import pygame
import pytest
from msgspec.structs import replace

from game.fights.debrief import Debrief
from game.ghost.library import lookup, manage, starters
from game.ghost.library.file import FORMAT, read_ghost
from game.ui.fighter.library.scene import LOOK_EVERY, Library, add_dropped_file
from game.ui.fighter.replay.overlay import BAR
from game.ui.fighter.replay.scene import Replay
from tests.ghost.making import saved


@pytest.fixture
def ada(game):
    path = lookup.path_for("Ada")
    FORMAT.write(path, replace(read_ghost(starters.FILES[0]), frozen=False))
    game.open(Library(game.app))
    return path


def act(game, ghost, action):
    game.choose(ghost)
    game.choose(action)


def test_an_empty_library_still_has_the_starters_and_they_cannot_be_deleted(game):
    game.open(Library(game.app))
    game.run(10)
    assert game.says("recorded from a script") and game.says(", you ")
    game.choose("Zoner")
    assert game.says("Fight it") and not game.says("Delete")


def test_rename_delete_and_undo(game, ada):
    before = ada.read_bytes()
    act(game, "Ada", "Rename")
    game.type("/../Λ")
    game.press("return")
    renamed = lookup.path_for("Ada/../Λ")
    assert renamed.parent == ada.parent and renamed.exists() and not ada.exists()
    act(game, "Ada/../Λ", "Delete")
    assert not renamed.exists()
    game.press("z")
    assert renamed.read_bytes() == before


def test_drop_a_take_and_freeze(game, ada):
    takes = read_ghost(ada).takes
    act(game, "Ada", "Watch or drop")
    act(game, "Take 2", "Drop it")
    assert read_ghost(ada).takes == takes[:1] + takes[2:]
    game.press("z")
    assert read_ghost(ada).takes == takes
    game.press("escape")
    act(game, "Ada", "Freeze")
    game.choose("Ada")
    assert read_ghost(ada).frozen and not game.says("Add a take")


def test_the_take_on_screen_is_dropped_whatever_another_copy_has_done(game, ada):
    takes = read_ghost(ada).takes
    act(game, "Ada", "Watch or drop")
    manage.drop_take(ada, takes[0].id)
    renamed = manage.rename(ada, "Grace")
    act(game, "Take 2", "Drop it")
    assert read_ghost(renamed).takes == takes[2:]


def test_a_damaged_take_is_shown_and_can_be_dropped(game, ada):
    ada.write_bytes(ada.read_bytes().replace(b'"ticks"', b'"tocks"', 1))
    game.scene.resume()
    assert game.says("1 damaged")
    act(game, "Ada", "Watch or drop")
    assert game.says("tocks") and not game.layout_faults()
    act(game, "Take 1", "Drop it")
    assert not read_ghost(ada).damage


def test_watch_any_two_fight(game, ada):
    act(game, "Ada", "Watch it fight")
    game.choose("Zoner")
    assert [who.name for who in game.scene.runner.contestants] == ["Ada", "Zoner"]


def test_files_dropped_on_the_window_or_into_the_folder(game, ada, tmp_path):
    game.loop.on_drop = add_dropped_file
    (tmp_path / "Ada.ghost").write_bytes(ada.read_bytes())
    game.post(pygame.DROPFILE, file=str(tmp_path / "Ada.ghost"))
    game.run()
    assert game.says("Ada 2 is in your library")

    ada.with_name("Broken.ghost").write_bytes(ada.read_bytes()[:500])
    game.run(LOOK_EVERY)
    assert game.says("Broken damaged: is cut off") and game.says("Jumper")

    game.post(pygame.DROPFILE, file=str(ada.with_name("Broken.ghost")))
    game.run()
    assert game.says("That did not work") and game.says("cut off")


def test_a_replay_pauses_steps_slows_and_scrubs(game):
    replay = game.open(Replay(game.app, Debrief.of("Ada", read_ghost(starters.FILES[0]).takes[:1])))
    playback = replay.playback
    game.press("space")
    tick = playback.tick
    game.press("period", "period", "comma")
    assert playback.tick == tick + 1 and playback.renderer.view == playback.recording.view(tick + 1)
    game.press("s", "s", "space")
    game.run(38)
    assert playback.tick == tick + 11
    game.press("space", "right")
    assert playback.tick == tick + 41
    game.click(*BAR.center)
    assert playback.tick == len(playback.recording) // 2


def test_the_ghost_that_was_chosen_is_deleted_whatever_it_is_called_by_then(game, ada):
    game.choose("Ada")
    grace, namesake = manage.rename(ada, "Grace"), saved("Ada")
    game.choose("Delete")
    assert namesake.exists() and not grace.exists()
