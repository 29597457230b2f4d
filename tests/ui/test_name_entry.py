"""Picking a name letter by letter."""

from game.store.names import MAX_NAME_LENGTH
from game.ui.core.name_entry import NameEntry


def test_picked_letters_begin_each_word_with_a_capital_and_erasing_takes_the_last(game):
    entry = game.open(NameEntry(game.app, "Name", print))
    boxes = dict(game.texts())
    for key in ("A", "B", "space", "C", "D", "erase"):
        game.click(*boxes[key].center)
    assert entry.name == "Ab C"
    game.type("x" * MAX_NAME_LENGTH)
    assert entry.name == "Ab C".ljust(MAX_NAME_LENGTH, "x")


def test_the_name_entrys_cursor_moves_by_letter_and_by_row(game):
    entry = game.open(NameEntry(game.app, "Name", print))
    for action in ("down", "right", "pick", "up", "left", "pick"):
        game.app.players.trigger(f"typing.{action}")
        game.run()
    assert entry.name == "La"


def test_a_letter_picked_after_a_hyphen_is_a_capital(game):
    entry = game.open(NameEntry(game.app, "Name", print))
    boxes = dict(game.texts())
    for key in "JO-AN":
        game.click(*boxes[key].center)
    assert entry.name == "Jo-An"
