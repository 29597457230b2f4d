"""The battle's small rules, one at a time: edges, tie-breaks and resets."""

from random import Random

import pytest
from msgspec.structs import replace

from game.store.errors import UserError
from game.tactics import editing
from game.tactics.battle import ROUND_LIMIT, Battle
from game.tactics.board import Team
from game.tactics.commands import Attack, EndTurn, Guard, Move, Overwatch
from game.tactics.deploy import MAX_TEAM_SIZE, Conditions, deploy
from game.tactics.maps import generate
from game.tactics.preview import plan_for, preview, try_out
from game.tactics.view import CLOSES_IN_ROUND, Mode, arena_in_round
from tests.tactics.scenes import BOW, SWORD, TANK, altered, scene


def after(view, *commands):
    battle = Battle(view)
    for command in commands:
        battle.apply(command)
    return battle.view


@pytest.mark.parametrize(("blow", "damage"), [(1, 1), (5, 3), (6, 3)])
def test_damage_after_defence_is_rounded_up(blow, damage):
    assert scene("tS").me.after_defence(blow) == damage


def test_a_watcher_shoots_neither_allies_nor_someone_who_only_steps_out_of_range():
    view = altered(altered(scene("bs.", ".S."), 0, watching=True), 2, watching=True)
    assert preview(replace(view, active=1), Move((2, 0))).hits == []


def test_watchers_shoot_in_the_order_that_the_walk_meets_them():
    view = altered(altered(scene("###S", "s...", "#S##"), 0, watching=True), 2, watching=True)
    assert [hit.attacker for hit in preview(view, Move((3, 1))).hits] == [2, 0]


def test_a_fallen_unit_stops_watching_frees_its_tile_and_loses_its_turns():
    view = after(altered(scene("sB.S"), 1, health=1, watching=True), Attack(1))
    assert not view.units[1].watching
    assert after(view, Move((1, 0)), EndTurn()).active == 2


@pytest.mark.parametrize("command", [Overwatch(), Guard()])
def test_an_attack_bars_overwatch_and_guard_for_that_turn_only(command):
    view = after(scene("Ssb", first=1), Attack(0))
    assert preview(view, command).refusal
    assert not preview(after(view, EndTurn()), command).refusal


def test_guarding_needs_a_living_ally_straight_beside():
    views = scene("s.S", ".s."), scene("sS."), altered(scene("ssS"), 1, health=0), scene("ssS")
    assert [view.beside_ally(view.me, view.me.tile) for view in views] == [False] * 3 + [True]


def test_a_guard_shields_only_a_ward_only_from_beside_it_and_until_its_next_turn():
    view = altered(scene("swS", "b..", "s.."), 0, guarding=True)
    assert view.bodyguard(view.units[1]) is view.units[0]
    assert view.bodyguard(view.units[3]) is None
    assert altered(scene("swS", "b.."), 3, guarding=True).bodyguard(view.units[1]) is None
    assert not after(replace(view, active=4), EndTurn()).me.guarding


def test_an_attack_notes_its_round():
    assert after(replace(scene("sS"), round=3), Attack(1)).last_attack_round == 3


@pytest.mark.parametrize(
    ("later", "edges"),
    [(-1, (0, 0, 15, 11)), (0, (1, 1, 14, 10)), (1, (2, 2, 13, 9)), (30, (6, 4, 9, 7))],
)
def test_the_arena_closes_a_tile_a_round_down_to_four_by_four_with_its_edges(later, edges):
    board = scene("s" + "." * 15, *["." * 16] * 11).board
    arena = arena_in_round(board, CLOSES_IN_ROUND + later)
    assert (arena.left, arena.top, arena.right, arena.bottom) == edges
    assert {tile for tile in board.bit if tile in arena} == set(board.tiles(arena.region))


@pytest.mark.parametrize(("health", "left"), [(10, 7), (2, 0)])
def test_a_burn_is_a_quarter_of_full_health_rounded_up_and_ignores_the_barrier(health, left):
    view = altered(scene("b....S"), 0, health=health, barrier=5)
    view = after(replace(view, arena=arena_in_round(view.board, CLOSES_IN_ROUND)), EndTurn())
    assert (view.units[0].health, view.units[0].barrier) == (left, 5)
    assert view.winner is (None if left else Team.RED)


@pytest.mark.parametrize(("number", "over"), [(ROUND_LIMIT - 1, False), (ROUND_LIMIT, True)])
def test_the_last_round_is_played_out(number, over):
    assert after(replace(scene("s..S"), round=number), EndTurn(), EndTurn()).over is over


def test_a_plan_walks_no_further_than_it_must():
    assert plan_for(scene("b....S"), (5, 0)).commands == (Move((1, 0)), Attack(1))
    assert plan_for(scene("b...S."), (4, 0)).commands == (Attack(1),)


@pytest.mark.parametrize(
    ("rows", "watcher", "safe"), [(("S.S", ".s."), 1, (0, 1)), (("S..", ".s.", "S.."), 2, (1, 0))]
)
def test_a_plan_attacks_from_the_tile_that_draws_no_shot(rows, watcher, safe):
    view = altered(scene(*rows), watcher, watching=True)
    plan = plan_for(view, view.units[0].tile)
    assert (plan.loss(view.me), plan.route[-1]) == (0, safe)


def test_a_plans_loss_counts_barrier_and_health_and_it_ends_where_its_unit_falls():
    view = altered(scene("s.S", "b.."), 1, watching=True)
    assert try_out(view, Move((1, 0))).loss(view.me) == SWORD.reaction
    plan = try_out(altered(view, 0, health=1), Move((1, 0)), EndTurn())
    assert plan.commands == (Move((1, 0)),)


def test_teams_take_turns_blue_first_and_escort_adds_a_ward_to_each():
    units = Conditions(mode=Mode.ESCORT, size=2).start(0).units
    assert [unit.team for unit in units] == [Team.BLUE, Team.RED] * 3
    assert [unit.is_ward for unit in units] == [False] * 4 + [True] * 2


def test_a_team_has_from_one_fighter_to_the_most():
    board = generate(Random(0))
    for size in (1, MAX_TEAM_SIZE):
        assert len(deploy(board, Random(0), size=size).units) == 2 * size
    for size in (0, MAX_TEAM_SIZE + 1):
        with pytest.raises(UserError, match="a team has"):
            deploy(board, Random(0), size=size)


def test_a_start_depends_on_both_the_seed_and_the_battles_number():
    boards = {Conditions(seed).start(number).board for seed in (0, 1) for number in (0, 1)}
    assert len(boards) == 4


def test_a_class_may_be_edited_up_to_its_limits_and_no_further():
    for number, last, step in (("defence", 90, 1), ("defence", 0, -1), ("cost", BOW.points, 1)):
        assert getattr(editing.changed_class(BOW, number, last), number) == last
        with pytest.raises(editing.EditError):
            editing.changed_class(BOW, number, last + step)


@pytest.mark.parametrize(("full", "healths"), [(30, [25, 30, 0]), (2, [1, 2, 0])])
def test_an_edited_class_keeps_wounds_on_both_sides_and_fells_or_raises_nobody(full, healths):
    view = altered(altered(scene("tTT"), 0, health=TANK.health - 5), 2, health=0)
    edited = editing.with_effects(editing.with_class(view, replace(TANK, health=full)), view)
    assert [unit.health for unit in edited.units] == healths


def test_passing_the_turn_gives_points_back_and_ends_the_new_units_watch():
    view = after(altered(scene("sS"), 1, watching=True), Attack(1))
    edited = editing.with_effects(replace(view, active=1), view)
    assert edited.units[0].points == SWORD.points
    assert not (edited.attacked or edited.me.watching)
