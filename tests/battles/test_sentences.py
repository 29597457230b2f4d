"""A turn's sentence says first what happened, for every kind of squad."""

import pytest
from msgspec.structs import replace

from game.battles.log import BattleLog, Turn, take_turn
from game.bench.commentary import BOUTS, sentences
from game.squad import find_squad
from game.squad.layers.state import READINGS, Value
from game.squad.layers.words import COUNTS, SCALES, clause
from game.tactics import Attack, BattleRunner, EndTurn, Move, try_out
from game.tactics.commands import Guard, Overwatch
from game.tactics.preview import preview
from tests.tactics.scenes import altered, scene

AMBUSH = altered(scene("s..B"), 1, watching=True)


def told(view, *commands):
    return Turn(view, [try_out(view, *commands)]).sentence


def test_an_ambush_comes_before_the_blow():
    words = told(AMBUSH, Move((2, 0)), Attack(1), EndTurn())
    ambush = "Blue Sword loses 7 to an ambush by Red Bow"
    assert words == f"{ambush}, then hits Red Bow, down to 4 health."


def test_a_death_in_the_fire_is_told():
    view = altered(scene("s..B"), 0, health=1)
    view = replace(view, arena=replace(view.arena, region=0))
    assert told(view, EndTurn()) == "Blue Sword dies in the fire."


@pytest.mark.parametrize("name", ["rusher", "untrained"])
def test_a_unit_that_is_shot_on_its_way_is_not_said_to_strike(name):
    squad = find_squad(name).make(0)
    turn = take_turn(BattleRunner(altered(AMBUSH, 0, health=1, barrier=0), squad, squad))
    assert turn.sentence.startswith("Blue Sword dies in an ambush by Red Bow. It chose to attack")


@pytest.mark.parametrize("bout", [*BOUTS, ("random", "bold")])
def test_whole_battles_are_told_completely_and_soundly(bout):
    every = [each for seed in range(4) for each in sentences(seed, bout)]
    assert any("ambush by" in each.words for each in every)
    assert [each.words for each in every if False in (each.complete, each.sound)] == []


def test_every_reading_has_words():
    assert {*SCALES, *COUNTS} == set(READINGS)
    assert clause("own_danger", 1.2) == "it is in great danger"
    assert clause("enemies", 3) == "3 enemies are left"


def test_a_level_is_called_nothing_only_if_it_is():
    points = Value("own_points", (5, 6, 8))
    names = [points.level_name(level) for level in range(4)]
    assert names == ["up to 5", "6", "7 to 8", "9 or more"]
    assert Value("own_health", (0.35, 0.7, 1.05)).level_name(0) == "very small"
    assert Value("own_danger", (0, 0.5, 1)).level_name(0) == "nothing"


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


def test_every_promise_is_kept():
    promises = [t.sound for seed in range(4) for t in sentences(seed) if t.sound is not None]
    assert promises and all(promises)
