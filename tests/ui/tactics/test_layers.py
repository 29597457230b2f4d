"""The strip of the three layers, a closer look at a decision, and the bouts of the title."""

import pytest

from game.battles.log import take_turn
from game.battles.matchup import Matchup
from game.bench.watching import watch
from game.squad import MapKind, find_squad, life
from game.squad.layers.operational import Action
from game.tactics import Conditions, Mode, Team
from game.ui.tactics.battle.decision_panel import value_boxes
from game.ui.tactics.board.spotlight import article_values, light_action, light_value
from game.ui.tactics.style import signed


def decisions(mode):
    squads = find_squad("trained"), find_squad("veteran")
    runner = Matchup(*squads, Conditions(3, mode)).runner(0)
    while not runner.view.over:
        yield take_turn(runner)


@pytest.fixture
def screen(game, battle):
    """Blue has just decided, in the thick of the battle."""
    screen = battle("trained", "veteran", seed=3)
    screen.skip_to_first_blow()
    game.run(2)
    return screen


def test_the_title_names_its_bout_and_left_and_right_change_it(game):
    game.press("down", "down")
    assert (
        game.says("squad tactics: the trained squad meets the veteran squad")
        and not game.layout_faults()
    )
    game.press("return")
    assert game.scene.series.matchup.names == ["Trained", "Veteran"]
    game.press("escape", "left", "return")
    assert game.scene.series.matchup.names == ["Tactician", "Thinker"]


def test_the_strip_shows_the_goal_the_target_and_the_ratings(game, screen):
    why = screen.series.display.reasons
    texts = [text for text, _ in game.texts()]
    assert game.says(str(why.goal)) and {why.order.target.name, "Striker"} <= set(texts)
    assert all(signed(why.ratings[action]) in texts for action in why.offered)
    assert texts.count("not on offer") == len(Action) - len(why.offered)


@pytest.mark.parametrize("mode", Mode)
def test_each_value_is_the_number_on_its_lit_tile(mode):
    for turn in decisions(mode):
        why = turn.why.detail
        can_move, health, *others = article_values(why)
        assert (len(light_value(why, can_move).heat.values) > 1) == bool(can_move.reading)
        light = light_value(why, health)
        assert light.heat.values[light.tile] == pytest.approx(100 * health.reading)
        assert len(others) == 5
        for seen in others:
            light = light_value(why, seen)
            number = light.heat.values.get(light.tile, 0)
            assert number / life(why.view.unit_at(light.tile)) == pytest.approx(seen.reading)


@pytest.mark.parametrize("mode", Mode)
def test_the_chosen_action_lights_the_tile_that_the_unit_goes_to(mode):
    for turn in decisions(mode):
        why = turn.why.detail
        for action in Action:
            assert (light_action(why, action).tile is not None) == (action in why.offered)
        if why.action is not None and (me := turn.end.units[why.unit.id]).alive:
            assert light_action(why, why.action).tile == me.tile


def test_the_arrows_go_through_every_action_and_value_while_the_battle_waits(game, screen):
    turn, lit = screen.series.display.turn, set()
    for _ in range(11):
        game.press("right")
        lit.add(screen.look.number)
        assert game.says(screen.look.light.words) and not game.layout_faults()
    game.run(300)
    assert len(lit) == 11 and screen.series.display.turn == turn
    game.press("return")
    game.run(600)
    assert screen.look.light.why.view.turn == turn + 1
    game.press("escape")
    assert game.scene is screen and not screen.paused and screen.look.light is None


def test_the_first_arrow_lights_the_action_that_the_unit_chose(game, screen):
    def chosen():
        why = screen.series.display.reasons
        return why and why.action

    game.run_until(lambda: chosen() in (Action.OUTRANGE, Action.FLEE))
    action = chosen()
    game.press("right")
    assert screen.look.action is action


def test_a_mouse_and_a_pad_look_closer_too(game, screen, plug_in):
    game.click_on("Outrange")
    assert screen.look.action is Action.OUTRANGE
    game.point(*value_boxes(7)[2].center)
    assert screen.look.light.heat.layer is MapKind.DAMAGE
    pad = plug_in()
    pad.press("down")
    assert screen.look.light.heat.subject is Team.RED
    pad.press("b")
    assert game.scene is screen and screen.look.light is None


def test_up_still_brings_the_cursor_onto_the_board(game, screen):
    game.press("space", "up")
    x, y = screen.cursor.tile
    game.press("right")
    assert screen.cursor.tile == (x + 1, y) and screen.look.light is None


@pytest.mark.parametrize("red", ["thinker", "trained"])
def test_the_map_belongs_to_the_squad_that_acts(game, battle, red):
    series = battle("tactician", red).series
    game.run_until(lambda: series.display.decision.start.me.team is Team.RED)
    game.run()
    if red == "thinker":
        assert series.heat.values == series.display.decision.why.detail.tiles
    else:
        assert series.heat.layer is MapKind.BALANCE


def test_the_last_key_shows_the_map_of_ambushes(game, screen):
    game.press("0")
    assert screen.series.heat.layer is MapKind.AMBUSH and game.says("reaction damage")


def test_a_default_battle_is_short_and_hurries_through_its_ending():
    watched = watch(1)
    assert 0 < watched.settled < watched.seconds / 4 < 30
