import pygame
import pytest
from msgspec.structs import replace

from game.cli import tactics
from game.squad.files import shipped_tactician
from game.tactics.board import Team
from game.ui.tactics.board import marks
from game.ui.tactics.board.figures import gear_of
from game.ui.tactics.menu import TacticsMenu
from tests.ui.tactics.test_playing import FIELD, ROSTER


@pytest.fixture
def editor(game, battle):
    """Blue's Pike at (1, 1) is about to decide, and Red's is at (10, 1)."""
    battle("tactician", "thinker", 1, {0: (1, 1), 1: (10, 1)}, board=FIELD, size=1, roster=ROSTER)
    game.press("i")
    return game.scene


def drag(game, editor, *tiles):
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.point(*editor.grid.center(tiles[0])), button=1)
    game.run()
    for tile in tiles[1:]:
        position = game.point(*editor.grid.center(tile))
    game.post(pygame.MOUSEBUTTONUP, pos=position, button=1)
    game.run()


def test_the_map_and_the_decision_follow_a_dragged_unit(game, editor):
    assert not game.says("Blue Pike fells")
    drag(game, editor, (10, 1), (6, 1), (2, 1))
    view = editor.what_if.view
    assert view.units[1].tile == (2, 1) and editor.carried is None
    assert editor.heat.values == shipped_tactician().advise(view).detail.tiles
    assert game.says("Blue Pike fells") and not game.layout_faults()
    game.press("z")
    assert not editor.what_if.changed


def test_a_unit_taken_by_the_chest_stays_on_its_tile_until_it_is_dragged(game, editor):
    x, y = editor.grid.center((10, 1), 0.6 * editor.grid.depth / editor.grid.tall)
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.point(x, y), button=1)
    game.point(x, y)
    game.point(x + 3, y)
    assert editor.carried == 1 and not editor.what_if.changed
    game.point(x, y + 2 * editor.grid.depth)
    assert editor.what_if.view.units[1].tile == (10, 3)


def test_a_painted_wall_stops_short_of_parting_the_teams(game, editor):
    drag(game, editor, (5, 0), (5, 5))
    assert editor.what_if.view.board.walls == FIELD.walls | {(5, y) for y in range(5)}
    assert "cut" in game.app.notices.toast_text
    drag(game, editor, (5, 0), (6, 0), (5, 1))
    assert editor.what_if.view.board.walls == FIELD.walls | {(5, y) for y in range(2, 5)}


def test_a_pad_edits_everything_and_the_next_battle_keeps_it(game, editor, plug_in):
    pad, screen = plug_in(), game.app.scenes[-2]
    pad.press("a", "down", "a", "right", "a", "x", "right", "right", "b")
    view = editor.what_if.view
    assert (view.me.tile, view.me.kind.range) == ((1, 2), 3) and (2, 2) in view.board.walls
    pad.press("start")
    assert game.scene is screen and screen.series.display.log.turns[0].start == view
    pad.press("y")
    start = screen.series.display.log.turns[0].start
    assert (screen.series.number, start.board, start.me.kind) == (1, view.board, view.me.kind)


def test_leaving_asks_about_changes_and_can_drop_them(game, editor):
    screen = game.app.scenes[-2]
    game.press("down", "return", "escape")
    game.choose("Leave")
    assert game.scene is screen and screen.series.display.view.board == FIELD


def test_a_saved_game_is_found_by_the_menu_and_the_commands(game, editor, cli, monkeypatch):
    game.press("down", "return", "c", "right", "k")
    game.type("Gates")
    game.press("return")
    assert game.says("is taken")
    game.type(" 2/λ")
    game.press("return")
    edited = editor.what_if.now.matchup.conditions

    monkeypatch.setattr(tactics, "open_window", lambda make: game.open(make(game.app)))
    cli("lab", "--map", "gates 2/λ", "--classes", "Gates 2/λ", "--size", 1)
    assert (game.scene.runs.brain.board, game.scene.runs.brain.roster) == (
        edited.board,
        edited.roster,
    )
    game.open(TacticsMenu(game.app))
    game.press("up", "up", "up", "right", "up", "left")
    game.choose("Watch")
    chosen = game.scene.series.matchup.conditions
    assert (chosen.board, chosen.roster) == (edited.board, edited.roster)


def test_edited_classes_can_still_be_told_apart(game, battle):
    view = battle().series.display.view
    edited = [replace(unit, kind=replace(unit.kind, range=8)) for unit in view.living(Team.BLUE)]
    assert {gear_of(unit) for unit in edited} == {"sword", "shield", "bow", "staff"}


def test_a_maps_value_gives_way_to_the_damage_over_a_unit(game, editor, monkeypatch):
    drag(game, editor, (10, 1), (6, 1), (2, 1))
    game.press("6")
    assert editor.cursor.tile == (2, 1) and (2, 1) in editor.heat.values
    written, now = [], editor.what_if.now
    monkeypatch.setattr(marks, "outlined", lambda canvas, text, *style: written.append(text))
    game.loop.draw()
    assert written == [f"−{now.decision.plan.loss(now.view.units[1])}"]
