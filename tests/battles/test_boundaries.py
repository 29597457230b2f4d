"""The small rules of a battle's log, its players and its edits."""

import pytest

from game.battles.log import BattleLog
from game.battles.matchup import HUMAN, Matchup, Person
from game.battles.what_if import WhatIf
from game.squad.catalog import find_squad
from game.tactics.board import Team
from game.tactics.commands import Attack, EndTurn, Guard, Move, Overwatch
from game.tactics.deploy import Conditions
from game.tactics.preview import preview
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
    assert list(map(str, blows)) == ["Sword ambushes Bow", "Bow fells Bow"]


def test_turning_points_are_the_largest_either_way_in_order_and_from_the_teams_own_side():
    log = logged(scene("s..S"), *[EndTurn()] * 6)
    for turn, blues in zip(log.turns, (0.5, 0.5, 0.5, 0.75, 0.5, 0.625, 0.125), strict=True):
        turn.chance = blues
    swings = log.turning_points([Team.RED], count=2)
    assert [(s.turn.start.turn, s.before, s.after) for s in swings] == [
        (2, 0.5, 0.25),
        (6, 0.375, 0.875),
    ]


def test_a_move_can_be_undone_only_in_its_turn_and_not_after_a_blow():
    person, view = Person(), scene("s.S")
    person.commands += Move((1, 0)), Attack(1)
    person.decide(view)
    assert person.can_undo(view)
    assert not person.can_undo(preview(view, EndTurn()).after)
    person.decide(view)
    assert not person.can_undo(view)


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
    assert what_if.changes() == ["3 walls changed"]
    what_if.undo()
    assert what_if.changes() == ["1 wall changed"]
    what_if.undo()
    assert not what_if.changed


def test_an_edited_class_reaches_later_battles_which_keep_their_random_maps():
    what_if = WhatIf(start := MATCHUP.conditions.start(0), MATCHUP)
    kind = start.me.kind
    what_if.set_number(kind, "damage", 99)
    assert what_if.changes() == [f"{kind.name} damage {kind.damage} → 99"]
    later = what_if.now.matchup.conditions.start(1)
    assert {unit.kind.damage for unit in later.units if unit.kind.name == kind.name} == {99}
    assert later.board != start.board
