"""The small rules of menus, the name entry, the clock and the stack of screens."""

import pygame
import pytest

from game.settings import MAX_VOLUME
from game.store.names import MAX_NAME_LENGTH
from game.ui.core.app import Notices, Scene
from game.ui.core.forms import Form, ask
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.charts import Line, plot
from game.ui.core.kit.menu import Item, cycle
from game.ui.core.loop import MOST_CATCH_UP, TICK, Pacer
from game.ui.core.name_entry import NameEntry
from game.ui.core.options import SettingsScene
from game.ui.core.window import fit


class Numbers(Form):
    """Twelve rows, of which five show."""

    area, row_height = pygame.FRect(100, 100, 600, 250), 50

    def __init__(self, app):
        super().__init__(app)
        self.steps = []

    def items(self):
        return [Item(f"Row {row}", adjust=self.steps.append) for row in range(12)]


def test_a_step_goes_round_a_menus_ends_and_a_page_stops_at_them(game):
    game.open(Numbers(game.app))
    rows = []
    for key in ("up", "pagedown", "pageup", "pageup", "pageup", "up", "down", "pagedown"):
        game.press(key)
        rows.append(game.menu.index)
    assert rows == [11, 11, 6, 1, 0, 11, 0, 5]


def test_a_menu_scrolls_no_further_than_it_must_and_the_mouse_allows_for_that(game):
    game.open(Numbers(game.app))
    game.press("pagedown")
    assert [text for text, _ in game.texts() if text.startswith("Row")] == [
        f"Row {row}" for row in range(1, 6)
    ]
    game.point(150, 125)
    assert game.menu.index == 1
    game.press("down")  # a mouse that lies still does not hold the choice
    assert game.menu.index == 2


def test_left_and_its_arrow_lower_a_value_and_right_its_arrow_and_enter_raise_it(game):
    numbers = game.open(Numbers(game.app))
    game.press("left", "right", "return")
    for x, y in ((405, 125), (680, 125), (680, 400)):  # the last is below the menu
        game.click(x, y)
    assert numbers.steps == [-1, 1, 1, -1, 1]


def test_options_go_round_both_ways_and_an_unknown_one_gives_the_first():
    moves = ("a", 1), ("c", 1), ("a", -1), ("z", 1)
    assert [cycle("abc", current, step) for current, step in moves] == [*"baca"]


def test_each_volume_stops_at_its_ends_and_leaves_the_other_alone(game):
    game.app.set(effects_volume=MAX_VOLUME - 1, music_volume=1)
    game.open(SettingsScene(game.app))
    game.press("right", "right", "down", "left", "left")
    assert (game.app.settings.effects_volume, game.app.settings.music_volume) == (MAX_VOLUME, 0)


def test_picked_letters_begin_each_word_with_a_capital_and_erasing_takes_the_last(game):
    entry = game.open(NameEntry(game.app, "Name", print))
    boxes = dict(game.texts())
    for key in ("A", "B", "space", "C", "D", "erase"):
        game.click(*boxes[key].center)
    assert entry.name == "Ab C"
    game.type("x" * MAX_NAME_LENGTH)
    assert entry.name == "Ab C".ljust(MAX_NAME_LENGTH, "x")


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


def test_the_name_entrys_cursor_moves_by_letter_and_by_row(game):
    entry = game.open(NameEntry(game.app, "Name", print))
    for action in ("down", "right", "pick", "up", "left", "pick"):
        game.app.players.trigger(f"typing.{action}")
        game.run()
    assert entry.name == "La"


def test_the_warning_about_saving_goes_with_the_next_save_that_works(game, home):
    home.write_bytes(b"")
    game.app.set(music_volume=1)
    assert game.app.notices.not_saving
    home.unlink()
    game.app.set(music_volume=2)
    assert not game.app.notices.not_saving


@pytest.mark.parametrize(
    ("window", "picture"), [((2000, 720), (360, 0, 1280, 720)), ((640, 640), (0, 140, 640, 360))]
)
def test_the_picture_is_centred_between_bars(window, picture):
    assert fit(*window) == picture


def test_a_clock_shows_minutes_and_whole_seconds():
    assert [*map(widgets.clock, (5, 59.9, 60, 615))] == ["0:05", "0:59", "1:00", "10:15"]


@pytest.mark.parametrize(
    ("share", "from_right", "lit"),
    [(0, False, []), (0.3, False, [15]), (0.3, True, [85]), (2, False, [15, 50, 85])],
)
def test_a_bar_fills_from_its_own_end_and_no_further_than_the_other(game, share, from_right, lit):
    canvas = Canvas(pygame.Surface((theme.WIDTH, theme.HEIGHT)))
    widgets.bar(canvas, (0, 0, 100, 20), share, theme.RED, from_right)
    assert [x for x in (15, 50, 85, 120) if canvas.surface.get_at((x, 10))[:3] == theme.RED] == lit


def test_a_plot_runs_rightward_and_upward(game):
    canvas = game.app.window.canvas
    lines = [Line([(0.2, 0.2)], theme.RED, "A"), Line([(1, 1)], theme.RED, "B")]
    plot(canvas, (0, 0, 600, 400), lines, [], [(0, "low"), (1, "high")])
    boxes = dict(canvas.texts)
    assert boxes["A"].x < boxes["B"].x
    assert (boxes["B"].y < boxes["A"].y, boxes["high"].y < boxes["low"].y) == (True, True)
