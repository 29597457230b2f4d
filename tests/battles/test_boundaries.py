"""The small rules of a battle's log, its players and its edits."""

import itertools

import pytest

from game.battles.log import BattleLog, play_out
from game.battles.matchup import HUMAN, Matchup
from game.battles.what_if import WhatIf
from game.bench.commentary import sentences, wasted_turn_comes_first
from game.squad.catalog import find_squad
from game.tactics import BattleRunner
from game.tactics.board import Team
from game.tactics.commands import Attack, EndTurn, Guard, Move, Overwatch
from game.tactics.deploy import Conditions
from game.tactics.preview import danger_map, plan_for, preview, threats, try_out
from tests.tactics.scenes import altered, scene

RUSHER = find_squad("rusher")
MATCHUP = Matchup(HUMAN, RUSHER, Conditions())


def logged(view, *commands):
    log = BattleLog(view)
    for command in commands:
        log.add(preview(log.turns[-1].end, command))
    return log


@pytest.mark.parametrize(
    ("commands", "summary"),
    [
        ([EndTurn()], "waits"),
        ([Overwatch()], "watches"),
        ([Guard()], "guards"),
        ([Move((1, 0)), Attack(1)], "moves and hits the Bow"),
        ([Move((1, 0)), Attack(1), Attack(1)], "moves and fells the Bow"),
    ],
)
def test_a_turn_in_words(commands, summary):
    assert logged(scene("s.B", "s.."), *commands).turns[0].summary == summary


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


def test_every_promise_is_kept():
    promises = [t.sound for seed in range(4) for t in sentences(seed) if t.sound is not None]
    assert promises and all(promises)


@pytest.mark.parametrize("seed", range(6))
def test_no_enemy_takes_more_than_the_danger_that_was_shown_for_a_tile(seed):
    squads = (find_squad(name).make(seed) for name in ("random", "rusher"))
    turns, blows = play_out(BattleRunner(Conditions(seed).start(0), *squads)).turns, 0
    for number, turn in enumerate(turns[:-1]):
        me = turn.end.units[turn.start.active]
        shown = threats(turn.start, me.tile)
        assert danger_map(turn.start).get(me.tile, 0) == sum(shown.values())
        for later in itertools.takewhile(
            lambda t, me=me: t.start.active != me.id, turns[number + 1 :]
        ):
            for blow in later.blows():
                if blow.attacker and blow.target.id == me.id:
                    blows += 1
                    assert blow.damage <= shown[blow.attacker.id]
    assert blows


def test_against_a_lone_enemy_the_danger_is_just_what_it_can_do():
    view = scene("s.........S")
    for tile in view.reachable():
        theirs = try_out(view, Move(tile), EndTurn()).after
        assert (tile in danger_map(view)) == (not plan_for(theirs, tile).refusal)


def test_a_move_can_be_undone_only_in_its_turn_and_not_after_a_blow():
    view, move = scene("s.S"), Move((1, 0))
    assert logged(view, move).before_move == view
    assert not logged(view, move, EndTurn()).before_move
    assert not logged(view, move, Attack(1)).before_move


def test_one_person_is_you_and_two_are_numbered():
    assert MATCHUP.names == ["You", "Rusher"]
    assert MATCHUP.with_squad(Team.RED, HUMAN).names == ["Player 1", "Player 2"]
    assert MATCHUP.with_squad(Team.BLUE, RUSHER).people == []


def test_a_stroke_of_edits_is_undone_as_one():
    what_if = WhatIf(start := MATCHUP.conditions.start(0), MATCHUP)
    a, b, c = sorted(start.board.walls)[:3]
    for stroke in ([a], [b, c]):
        what_if.begin_stroke()
        for tile in stroke:
            what_if.set_wall(tile, False)
    assert start.board.walls - what_if.view.board.walls == {a, b, c}
    what_if.undo()
    assert start.board.walls - what_if.view.board.walls == {a}
    what_if.undo()
    assert not what_if.changed


def test_an_edited_class_reaches_later_battles_which_keep_their_random_maps():
    what_if = WhatIf(start := MATCHUP.conditions.start(0), MATCHUP)
    kind = start.me.kind
    what_if.set_number(kind, "damage", 99)
    assert what_if.view.me.kind.damage == 99
    later = what_if.now.matchup.conditions.start(1)
    assert {unit.kind.damage for unit in later.units if unit.kind.name == kind.name} == {99}
    assert later.board != start.board
