from dataclasses import dataclass
from random import Random

import pytest
from msgspec.structs import replace

from game.api import Attack, EndTurn, Guard, Mode, Move, Overwatch
from game.squad.layers.operational import ATTACK, ENGAGE, FLEE, OUTRANGE, Action
from game.squad.layers.orders import PATIENCE
from game.squad.layers.squad import RandomPolicy, Rusher, Squad
from game.tactics.deploy import deploy
from game.tactics.runner import BattleRunner
from game.tactics.view import arena_in_round
from tests.tactics.scenes import altered, cluttered_board, scene


@dataclass
class Always:
    action: Action

    def choose(self, situation):
        assert self.action in situation.offered
        return self.action


def commands(view, action):
    return Squad(Always(action)).think(view).commands


def situation(view, protect=True):
    return Squad(Rusher(), protect).think(view).situation


def test_the_target_is_whoever_would_lose_most_of_its_life_or_else_the_nearest_by_path():
    assert situation(scene("Ts..B")).order.target.kind.name == "Bow"
    walled = scene("t#B....", ".#####.", "...T...")
    assert situation(walled).order.target.kind.name == "Tank"


def test_attack_is_offered_only_within_reach_and_the_rest_only_to_a_unit_that_can_move():
    assert situation(scene("s...S")).offered == (ATTACK, ENGAGE, OUTRANGE, FLEE)
    assert situation(scene("s....S")).offered == (ENGAGE, OUTRANGE, FLEE)
    assert situation(scene("sS")).offered == (ATTACK,)
    assert Squad(Rusher()).think(scene("s#S")).commands == [EndTurn()]


def test_after_three_quiet_rounds_only_attack_and_engage_are_left():
    view = scene("s...S")
    assert FLEE in situation(replace(view, round=PATIENCE)).offered
    assert situation(replace(view, round=PATIENCE + 1)).offered == (ATTACK, ENGAGE)
    assert FLEE in situation(replace(view, round=PATIENCE + 1, last_attack_round=1)).offered


def test_attack_closes_in_and_stops_when_the_target_falls():
    view = scene("s.SS")
    assert commands(view, ATTACK) == [Move((1, 0)), Attack(1), Attack(1), EndTurn()]
    weak = altered(view, 1, health=2, barrier=0)
    assert commands(weak, ATTACK) == [Move((1, 0)), Attack(1), EndTurn()]


def test_engage_steps_into_the_targets_range_or_else_toward_it():
    assert commands(scene("s.......S"), ENGAGE) == [Move((4, 0)), EndTurn()]
    assert commands(scene("s..............S"), ENGAGE) == [Move((5, 0)), EndTurn()]


def test_outrange_stops_just_outside_the_targets_range_or_else_where_it_is_safest():
    assert commands(scene("......s.S"), OUTRANGE) == [Move((3, 0)), Overwatch()]
    assert commands(scene("...t.B"), OUTRANGE) == [Move((0, 0)), Overwatch()]


def test_flee_guards_behind_an_ally_or_else_runs_as_far_as_it_can():
    view = scene("..s....S", "...t....", "........")
    assert commands(view, FLEE) == [Move((2, 1)), Guard()]
    assert commands(scene("......s.S"), FLEE) == [Move((1, 0)), EndTurn()]


def test_nobody_flees_out_of_the_arena():
    view = scene("......s.S.....")
    view = replace(view, arena=arena_in_round(view.board, 7))
    assert commands(view, FLEE)[0] == Move((view.arena.left, 0))


def test_a_ward_in_mortal_danger_gets_a_protector():
    view = scene("..s.....", ".w.S...W", "........")
    order = situation(view).order
    assert (order.protect, order.target) == (view.units[1], view.units[2])
    assert str(order) == "Protect the Ward from Red Sword"
    move, last = commands(view, FLEE)
    assert (move.to in [(1, 0), (0, 1)], last) == (True, Guard())
    assert situation(view, protect=False).order.protect is None
    assert situation(altered(view, 1, barrier=9)).order.protect is None


def test_a_chance_to_fell_their_ward_comes_before_protecting_ours():
    view = scene("..s.W", ".w.S.")
    assert situation(view).order.target == situation(view).goal.fell == view.units[1]


@pytest.mark.parametrize("mode", Mode)
def test_every_plan_is_legal_and_every_battle_ends(mode):
    winners = set()
    for seed in range(40):
        rng = Random(seed)
        start = deploy(cluttered_board(rng), rng, mode, rng.randint(1, 5))
        winners.add(
            BattleRunner(start, Squad(RandomPolicy(rng)), Squad(RandomPolicy(rng))).play().winner
        )
    assert winners >= {0, 1}
