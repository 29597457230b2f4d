import pygame
import pytest

from game.bench import screens
from game.ghost.library import lookup
from game.ghost.library.file import read_ghost
from game.ui.core.forms import Dialog
from game.ui.core.kit import fonts
from game.ui.core.loop import MOST_CATCH_UP, Pacer
from game.ui.core.options import SettingsScene
from game.ui.fighter.fight.hud import Hud
from game.ui.meetup.queue import Queue
from game.ui.meetup.show.scene import Show
from game.ui.meetup.sign_up import Tutorial, Volunteer
from game.ui.title import Title
from tests.driver import Driver
from tests.monkey import Monkey
from tests.ui.playing import play_until


def fail(*args):
    raise ZeroDivisionError("on purpose")


def test_a_five_second_gap_in_the_clock_is_dropped_not_replayed():
    pacer = Pacer(0)
    assert sum(pacer.ticks_due(n / 144) for n in range(1, 1440)) == 600
    assert pacer.ticks_due(15) == MOST_CATCH_UP and pacer.ticks_due(15.001) <= 1


def test_an_unexpected_error_saves_the_recording_and_says_where_the_log_is(game, home, monkeypatch):
    game.press("return")
    play_until(game, lambda: game.scene.runner.match.tick == 120)
    monkeypatch.setattr(Hud, "draw", fail)
    game.loop.frame(0)
    assert read_ghost(lookup.path_for("me")).seconds == 2 and game.says("errors.log")
    assert "on purpose" in (home / "saves" / "errors.log").read_text(encoding="utf-8")
    game.press("return")
    assert isinstance(game.scene, Title)


def test_a_dialog_shows_the_whole_of_a_path_of_any_length(game):
    for depth in range(0, 40, 2):
        text = f"Any recording was saved. The log is in /{'tmp/' * depth}saves/errors.log"
        dialog = game.open(Dialog(game.app, "Oh", text))
        assert game.says("errors.log") and not game.says("…"), text
        game.app.close(dialog)


def test_after_an_error_the_show_and_the_queue_move_on(game, monkeypatch):
    show = game.open(Show(game.app))
    monkeypatch.setattr(type(show.slide), "update", fail)
    game.loop.frame()
    assert game.scene is show and show.number == 1 and game.says("we moved on")

    queue = game.open(Queue(game.app))
    game.open(Tutorial(game.app, [Volunteer("Bo", False, False)], fail))
    monkeypatch.setattr(Tutorial, "update", fail)
    game.loop.frame()
    assert game.scene is queue


def test_no_screen_overlaps_or_clips_with_200_long_names(game):
    window, canvases = game.app.window, {}
    for name, scene in screens.fighter_scenes(game.app):
        if not name.startswith("show"):  # its own test looks at every chapter
            game.open(scene)
            game.run(140)
            for size in ((1920, 1080), (1024, 768)):
                window.resize(size)
                window.refit()
                window.canvas = canvases.setdefault(size, window.canvas)  # with its scenery
                assert game.texts() and not game.layout_faults(), (name, size)
                assert window.canvas.scale == size[0] / 1280
        game.app.shut_down()


@pytest.mark.parametrize("size", [(1024, 768), (2560, 1080), (3840, 2160), (200, 300)])
def test_the_mouse_works_in_any_window(size):
    game = Driver(size)
    scale = min(size[0] / 1280, size[1] / 720)
    x, y = next(box.center for text, box in game.texts() if text == "More")
    position = (size[0] / 2 + (x - 640) * scale, size[1] / 2 + (y - 360) * scale)
    game.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
    game.run()
    assert game.says("Squad tactics") and game.app.window.canvas.surface.width <= 1920


def test_the_wheel_moves_through_a_menu_the_way_it_is_turned(game):
    game.open(SettingsScene(game.app))
    for turn, index in ((-3, 3), (1, 2), (9, 0)):  # away from the player is up
        game.post(pygame.MOUSEWHEEL, y=turn)
        game.run()
        assert game.menu.index == index


def test_a_hint_can_be_clicked(game):
    game.open(SettingsScene(game.app))
    game.click_on("back")
    assert isinstance(game.scene, Title)


def test_the_packaged_font_has_our_symbols_and_a_missing_one_is_never_a_box(monkeypatch):
    monkeypatch.setattr(fonts, "_installed_fallbacks", tuple)
    ours = "λαγε←→↑↓✓×−·…ЖΩé"
    assert fonts.font_for(ours, 20, "bold")[1] == ours
    assert fonts.font_for("a日\0", 20, "bold")[1] == "a‹65E5›?"


def test_a_monkey_breaks_nothing_and_can_always_leave(game, plug_in):
    monkey = Monkey(game, plug_in(), seed=1)
    monkey.play(events=6000)
    assert len(monkey.visited) >= 12
