"""Moving through a menu, and changing its values."""

import pygame

from game.ui.core.forms import Form
from game.ui.core.kit.menu import Item, cycle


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
