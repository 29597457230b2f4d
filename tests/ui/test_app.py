import pygame
import pytest

from game.bench import screens
from game.ghost.library import lookup
from game.ghost.library.file import read_ghost
from game.ui.core.app import Notices, Scene
from game.ui.core.forms import Dialog, ask
from game.ui.core.kit import fonts
from game.ui.core.loop import MOST_CATCH_UP, TICK, Pacer
from game.ui.core.options import SettingsScene
from game.ui.fighter.fight.hud import Hud
from game.ui.meetup.queue import Queue
from game.ui.meetup.show.scene import Show
from game.ui.meetup.sign_up import Tutorial, Volunteer
from game.ui.title import Title
from tests.driver import Driver
from tests.monkey import Monkey
from tests.ui.playing import play_until
from tests.ui.test_menu import Numbers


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


def test_a_question_runs_the_chosen_answer_and_none_when_backed_out_of(game):
    answers = []
    for keys in (["escape"], ["down", "return"]):
        ask(game.app, "?", "", *((word, lambda w=word: answers.append(w)) for word in "ab"))
        game.press(*keys)
    assert answers == ["b"]


def test_closing_a_screen_leaves_those_above_it_first_and_resumes_the_one_below(game):
    calls = []

    class Noting(Scene):
        def leave(self):
            calls.append(("leave", self))

        def resume(self):
            calls.append(("resume", self))

    bottom, middle, top = (game.open(Noting(game.app)) for _ in range(3))
    middle.close()
    assert calls == [("leave", top), ("leave", middle), ("resume", bottom)]


def test_the_clock_catches_up_a_little_and_drops_the_rest_of_a_stall():
    pacer = Pacer(0)
    due = [pacer.ticks_due(ticks * TICK) for ticks in (0.5, 0.75, 2.5, 100.5, 100.75)]
    assert due == [1, 0, 2, MOST_CATCH_UP, 0]
    assert pacer.rest(100.75 * TICK) == pytest.approx(TICK / 4)


def test_a_longer_toast_stays_longer():
    notices, ticks = Notices(), []
    for text in ("Saved", "Saved under a much longer name"):
        notices.toast(text)
        ticks.append(next(n for n in range(999) if notices.update() or not notices.toast_text))
    assert 60 < ticks[0] < ticks[1]


def test_only_the_press_of_the_right_button_goes_back(game):
    game.open(Numbers(game.app))
    top = game.open(Numbers(game.app))
    game.click(150, 125, button=pygame.BUTTON_MIDDLE)
    game.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_RIGHT)
    game.run()
    assert (game.scene, top.steps) == (top, [])
    game.click(150, 125, button=pygame.BUTTON_RIGHT)
    assert top not in game.app.scenes


def test_the_warning_about_saving_goes_with_the_next_save_that_works(game, home):
    home.write_bytes(b"")
    game.app.set(music_volume=1)
    assert game.app.notices.not_saving
    home.unlink()
    game.app.set(music_volume=2)
    assert not game.app.notices.not_saving
