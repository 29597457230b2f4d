"""The danger that is shown for a tile is what the enemy can really do there."""

import itertools

import pytest

from game.battles.log import play_out
from game.squad.catalog import find_squad
from game.tactics import BattleRunner
from game.tactics.commands import EndTurn, Move
from game.tactics.deploy import Conditions
from game.tactics.preview import danger_map, plan_for, threats, try_out
from tests.tactics.scenes import scene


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
