"""A battle's log: its blows, its turning points and what can be undone."""

from game.battles.log import BattleLog
from game.bench.commentary import wasted_turn_comes_first
from game.tactics.commands import Attack, EndTurn, Move
from game.tactics.preview import preview
from tests.tactics.scenes import altered, scene


def logged(view, *commands):
    log = BattleLog(view)
    for command in commands:
        log.add(preview(log.turns[-1].end, command))
    return log


def test_blows_on_one_target_add_up_with_its_barrier_and_a_rewind_takes_them_back():
    log = logged(scene("sS"), Attack(1), Attack(1), EndTurn(), Attack(0))
    assert [(blow.target.id, blow.damage) for blow in log.blows] == [(1, 12), (0, 6)]
    log.rewind(log.turns[0].steps[0].after)
    assert ([blow.damage for blow in log.blows], len(log.turns)) == ([6], 1)


def test_of_two_ambushers_only_the_last_fells():
    view = altered(altered(scene("b.S", "#B#"), 1, watching=True), 2, watching=True)
    blows = logged(view, Move((1, 0))).blows
    assert [(b.attacker.name, b.fatal) for b in blows] == [("Red Sword", False), ("Red Bow", True)]


def test_a_turn_that_is_thrown_away_is_the_first_turning_point():
    assert all(map(wasted_turn_comes_first, range(2)))


def test_a_move_can_be_undone_only_in_its_turn_and_not_after_a_blow():
    view, move = scene("s.S"), Move((1, 0))
    assert logged(view, move).before_move == view
    assert not logged(view, move, EndTurn()).before_move
    assert not logged(view, move, Attack(1)).before_move
