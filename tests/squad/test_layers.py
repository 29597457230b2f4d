from dataclasses import dataclass
from random import Random

import pytest
from msgspec.structs import replace

from game.api import Attack, EndTurn, Guard, Mode, Move, Overwatch
from game.squad.layers.operational import ATTACK, ENGAGE, FLEE, OUTRANGE, Action, offer, plan
from game.squad.layers.orders import PATIENCE, Goal, Order, choose_goal, give_order
from game.squad.layers.squad import RandomPolicy, Rusher, Squad
from game.squad.layers.state import READINGS, Value
from game.squad.maps import Maps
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


def test_a_reading_on_a_cut_has_the_lower_level():
    value = Value("own_health", (0.0, 0.5))
    assert [value.level(reading) for reading in (0, 0.1, 0.5, 0.6)] == [0, 1, 1, 2]


# A bow (life 10, two shots of 3) with a sword behind it (life 24, one blow of 6 on either tile)
# faces a sword at half of its 20 health (two blows of 6).
@pytest.mark.parametrize(
    ("reading", "expected"),
    [
        ("own_health", 1),
        ("damage_on_target", 6 / 10),
        ("damage_from_target", 12 / 10),
        ("incoming_damage", 12 / 10),
        ("own_danger", 12 * 0.5 / 10),
        ("own_safety", 12 * 1.2 / 10),
        ("target_danger", (6 + 6 * 1.2) / 10),
        ("target_safety", 0),
        ("life_share", 34 / 44),
        ("own_points", 4),
        ("toughness", 10),
        ("allies", 1),
        ("enemies", 1),
    ],
)
def test_each_reading_worked_by_hand(reading, expected):
    view = altered(scene("sbS", "...", first=1), 2, health=10, barrier=0)
    found = READINGS[reading].read(Maps(view), view.me, view.units[2])
    assert found == pytest.approx(expected)


def test_patience_runs_from_the_last_attack():
    view = replace(scene("sS"), last_attack_round=4)
    rounds = 4 + PATIENCE, 5 + PATIENCE
    assert [choose_goal(replace(view, round=n)).press for n in rounds] == [False, True]


def test_a_shielded_ward_is_not_the_target():
    view = altered(scene("w.....bWS", first=1), 3, guarding=True)
    assert give_order(Maps(view), choose_goal(view), view.me).target.id == 3


@pytest.mark.parametrize(("health", "offered"), [(6, (ATTACK, FLEE)), (7, (FLEE,))])
def test_a_protector_may_attack_only_if_that_fells_the_threat(health, offered):
    view = altered(scene("bwB"), 2, health=health)
    order = Order(view.units[2], protect=view.units[1])
    assert offer(Maps(view), Goal(False), view.me, order) == offered


def test_a_ward_fights_only_when_it_is_the_last_one_standing():
    for rows, fights in ((".wS.s", False), (".wS..", True)):
        view = scene(rows)
        assert (ATTACK in offer(Maps(view), Goal(False), view.me, Order(view.units[1]))) is fights


@pytest.mark.parametrize(("health", "barrier", "blows"), [(6, 0, 1), (7, 0, 2), (6, 1, 2)])
def test_an_attack_plans_just_the_blows_that_fell_its_target(health, barrier, blows):
    view = altered(scene("sS"), 1, health=health, barrier=barrier)
    assert plan(Maps(view), view.me, Order(view.units[1]), ATTACK).count(Attack(1)) == blows
