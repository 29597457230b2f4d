from random import Random

import pytest
from msgspec.structs import replace

from game.squad.files import shipped_tactician
from game.tactics.board import Board, Team
from game.tactics.commands import Attack, Move
from game.tactics.deploy import Conditions
from game.tactics.maps import generate
from game.tactics.preview import plan_for, try_out
from game.tactics.units import Roster, UnitClass
from game.tactics.view import Mode
from game.ui.core.forms import Dialog
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.tactics.board import Grid, between
from game.ui.tactics.style import BOARD, percent
from tests.virtual_pad import VirtualPad

FIELD = Board("field", 12, 6, frozenset({(2, 0)}), (((0, 1), (0, 2)), ((11, 1), (11, 2))))
PIKE = UnitClass("Pike", "", 20, 0, 0, points=6, cost=2, damage=7, range=1, reaction=25)
ROSTER = Roster((PIKE,), ward=replace(PIKE, name="King"))


@pytest.fixture
def duel(battle):
    """A person's unit at (1, 1), and its enemy `gap` tiles to the right."""

    def open_duel(gap=9, red="rusher"):
        tiles = {0: (1, 1), 1: (1 + gap, 1)}
        return battle("human", red, 16, tiles, board=FIELD, size=1, roster=ROSTER)

    return open_duel


def settle(game, screen):
    display = screen.series.display
    game.run_until(lambda: display.waiting or display.view.over)
    return display.view


def click_tile(game, screen, tile):
    game.click(*screen.series.grid(BOARD).center(tile))
    return settle(game, screen)


def test_the_battle_waits_and_shows_the_enemys_threat(game, duel):
    screen = duel(gap=4)
    game.run(200)
    assert screen.series.display.view.turn == 1
    assert screen.series.heat.values[1, 1] == 7
    assert game.says("Their Pike can deal up to 7 here")
    assert not game.layout_faults()


def test_a_tile_out_of_reach_still_says_who_could_hit_it(game, duel):
    game.point(*duel().series.grid(BOARD).center((9, 2)))
    assert game.says("That tile is out of reach with 6 action points. Their Pike can deal up to 14")


def test_move_and_undo_by_keyboard(game, duel):
    screen = duel()
    start = screen.series.display.view
    game.press("right", "right", "down")
    assert game.says("Points left: 3")
    game.press("return")
    me = settle(game, screen).me
    assert (me.tile, me.points) == ((3, 2), 3)
    game.press("z")
    assert screen.series.display.view == screen.series.display.runner.view == start
    game.press("z")
    assert game.says("no move to undo")


def test_the_preview_is_the_damage_dealt_and_a_blow_cannot_be_undone(game, duel):
    screen = duel(gap=3)
    game.point(*screen.series.grid(BOARD).center((4, 1)))
    assert game.says("Deals 7 damage, leaving 13 health")
    assert not game.layout_faults()
    view = click_tile(game, screen, (4, 1))
    assert (view.me.tile, view.units[1].health) == ((3, 1), 13)
    game.click_on("undo")
    assert screen.series.display.view == view


@pytest.mark.parametrize(
    ("tile", "reason"), [((2, 0), "wall"), ((9, 4), "out of reach"), ((10, 1), "cannot be reached")]
)
def test_a_refused_order_gives_its_reason_and_changes_nothing(game, duel, tile, reason):
    screen = duel()
    start = screen.series.display.view
    assert click_tile(game, screen, tile) == start
    assert reason in game.app.notices.toast_text


def test_a_deadly_ambush_is_foretold_and_the_attack_is_not_passed_on(game, duel):
    screen = duel(gap=3, red="human")
    game.press("space", "o")
    view = settle(game, screen)
    assert plan_for(view, (4, 1)).commands == (Move((3, 1)),)
    game.point(*screen.series.grid(BOARD).center((4, 1)))
    assert game.says("Overwatch hits you for 20: you fall")
    assert click_tile(game, screen, (4, 1)).winner is Team.RED


def test_the_preview_says_when_a_guard_takes_the_blow(game, battle):
    tiles = {0: (4, 1), 1: (5, 2), 2: (0, 1), 3: (5, 1)}
    rules = {"board": FIELD, "size": 1, "roster": ROSTER, "mode": Mode.ESCORT}
    screen = battle("human", "human", 16, tiles, **rules)
    for key in ("space", "g", "space", "space"):
        game.press(key)
        view = settle(game, screen)
    assert plan_for(view, (5, 1)).commands == (Attack(3),)
    game.press("right")
    assert game.says("Its guard, the Pike, takes the blow. Deals 7 damage")


def test_a_battle_can_be_won_and_left_by_pad_alone(game, duel):
    pad = VirtualPad(game)
    try:
        screen = duel(gap=1)
        pad.press("down", "a")
        assert settle(game, screen).me.tile == (1, 2)
        pad.press("b", "up", "right")
        for _ in range(3):
            pad.press("a")
            view = settle(game, screen)
        assert view.winner is Team.BLUE
        game.run(30)
        assert game.says("You win against Rusher")
        pad.press("a")
        assert game.says("Turning points")
        pad.press("y")
        assert game.says("Battle 2")
        assert game.says("1 : 0")
        pad.press("a", "a")  # on its own tile: the ways to end a turn, End turn first
        assert settle(game, screen).round == 2
        pad.press("start")
        assert isinstance(game.scene, Dialog)
        pad.press("up", "a")
        assert not isinstance(game.scene, BattleScreen | Dialog)
    finally:
        pad.unplug()


def test_a_hint_is_shown_first_and_played_when_asked_again(game, duel):
    screen = duel(gap=3)
    view = screen.series.display.view
    advice = shipped_tactician().advise(view).detail
    game.press("h")
    assert game.says(advice.sentence) and not game.layout_faults()
    assert screen.series.display.view is view
    game.click_on("do that")
    settle(game, screen)
    assert screen.series.display.log.turns[0].end == try_out(view, *advice.commands).after


def test_a_decided_battle_offers_to_finish_itself(game, battle):
    screen = battle("human", "random", 16, seed=1, size=2)
    display = screen.series.display
    game.press("f")
    assert display.waiting and not game.says("decided")
    while not display.decided:
        game.press("h", "h")
        assert not settle(game, screen).over
    assert game.says("Press F to let the tactician finish")
    game.press("f")
    game.run_until(lambda: display.view.over)
    assert game.says("You win") and screen.series.score == {Team.BLUE: 1}


@pytest.mark.parametrize("side", [6, 16, 64])
def test_the_mouse_picks_what_is_seen(side):
    view = Conditions(board=generate(Random(1), side, side), size=1).start(0)
    grid, board = Grid(view.board, BOARD), view.board
    assert all(grid.pick(grid.center(tile), ()) == tile for tile in board.bit)
    for unit in view.units:
        x, y = unit.tile
        chest = grid.center(unit.tile, 0.6 * grid.depth / grid.tall)
        assert grid.pick(chest, view.units) == unit.tile != grid.tile_at(chest)
        if (x, y - 1) in board.bit:
            assert grid.pick(grid.center((x, y - 1)), view.units) == (x, y - 1)
    for wall in board.walls:
        assert grid.pick(between(*grid.top(wall)[::2], 0.2), ()) == wall


def test_a_lost_battle_is_reviewed_and_retried_but_scored_once(game, duel):
    screen = duel()

    def lose():
        while not settle(game, screen).over:
            game.press("space")
        game.run(30)

    lose()
    assert game.says("You lose against Rusher")
    game.press("return")
    review = game.scene
    swing = review.swings[review.chosen]
    assert game.says(f"{percent(swing.before)}% The tactician")
    assert game.says(f"{percent(swing.after)}% Your Pike waits") and not game.layout_faults()
    game.press("return")
    assert settle(game, screen) == swing.turn.start
    assert game.says("Your turn")
    lose()
    assert screen.series.score == {Team.RED: 1}
