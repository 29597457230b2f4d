import itertools

import pytest
from msgspec.structs import replace

from game.api import Attack, EndTurn, Guard, Move, Overwatch, Team, legal_commands, preview
from game.tactics import commands
from game.tactics.battle import CARRY_OVER, ROUND_LIMIT, Battle
from game.tactics.commands import IllegalCommandError
from game.tactics.preview import plan_for
from game.tactics.view import CLOSES_IN_ROUND, SMALLEST, arena_in_round
from tests.tactics.scenes import BOW, SWORD, altered, random_play, scene


def play(view, *commands):
    battle = Battle(view)
    happened = [event for command in commands for event in battle.apply(command)]
    return battle.view, happened


def test_a_move_goes_round_walls_and_units_at_a_point_a_step():
    view, happened = play(scene("s#..", "....", "...S"), Move((2, 0)))
    assert happened == [commands.Moved(0, ((0, 0), (0, 1), (1, 1), (2, 1), (2, 0)))]
    assert (view.me.tile, view.me.points) == ((2, 0), 1)


def test_moving_and_attacking_share_the_points():
    view, _ = play(scene("s.S"), Move((1, 0)), Attack(1), Attack(1))
    assert (view.me.points, view.units[1].barrier, view.units[1].health) == (0, 0, 12)


def test_defence_comes_off_first_and_then_the_barrier_soaks_up_the_rest():
    _, happened = play(altered(scene("sT"), 1, barrier=2), Attack(1))
    assert happened == [commands.Hit(0, 1, damage=1, absorbed=2)]


@pytest.mark.parametrize(
    ("rows", "before", "command", "reason"),
    [
        (["s#S"], [], Move((1, 0)), "wall"),
        (["s.S"], [], Move((-1, 0)), "off the board"),
        (["s.S"], [], Move((2, 0)), "already stands"),
        (["s.S"], [], Move((0, 0)), "already stands"),
        (["s......S"], [], Move((6, 0)), "out of reach"),
        (["sb..S"], [], Move((2, 0)), "out of reach"),
        (["s.S"], [], Attack(1), "out of range"),
        (["b#S"], [], Attack(1), "out of sight"),
        (["sbS"], [], Attack(1), "not a living enemy"),
        (["sS"], [], Attack(-1), "no unit -1"),
        (["sT"], [Attack(1), Attack(1)], Attack(1), "costs 2"),
        (["sT"], [Attack(1)], Overwatch(), "has attacked"),
        (["sT", "s."], [Attack(1)], Guard(), "has attacked"),
        (["sS", ".s"], [], Guard(), "beside an ally"),
        (["sB"], [Attack(1), Attack(1)], EndTurn(), "battle is over"),
        (["sS"], [], "charge", "not a command"),
    ],
)
def test_an_illegal_command_gives_its_reason_and_changes_nothing(rows, before, command, reason):
    battle = Battle(view := play(scene(*rows), *before)[0])
    with pytest.raises(IllegalCommandError, match=reason):
        battle.apply(command)
    assert battle.view is view


def test_units_do_not_block_sight():
    assert play(scene("btS"), Attack(2))[1] == [commands.Hit(0, 2, 0, BOW.damage)]


def test_only_end_turn_carries_points_over_and_only_a_few():
    start = scene("s......S", "s.......")
    points = [play(start, end)[0].units[0].points for end in (EndTurn(), Overwatch(), Guard())]
    assert points == [SWORD.points + CARRY_OVER, SWORD.points, SWORD.points]
    assert play(start, Move((4, 0)), EndTurn())[0].units[0].points == SWORD.points + 1


def test_overwatch_shoots_once_at_the_first_step_into_range():
    view, happened = play(scene("b......S"), Overwatch(), Move((3, 0)), Move((2, 0)))
    assert happened[2:] == [
        commands.Moved(1, ((7, 0), (6, 0), (5, 0), (4, 0))),
        commands.Hit(0, 1, damage=3, absorbed=4, reaction=True),
        commands.Moved(1, ((4, 0), (3, 0))),
        commands.Moved(1, ((3, 0), (2, 0))),
    ]
    assert not view.units[0].watching


def test_a_reaction_shot_that_kills_ends_the_walk_and_the_turn():
    start = altered(scene("b.....BS"), 1, health=1)
    view, happened = play(start, Overwatch(), Move((2, 0)))
    assert happened[-2:] == [commands.Died(1), commands.TurnStarted(2)]
    assert view.units[1].tile == (4, 0)
    assert view.unit_at((4, 0)) is None


def test_overwatch_lapses_at_the_units_next_turn():
    view, _ = play(scene("b......S"), Overwatch(), EndTurn(), EndTurn(), Move((3, 0)))
    assert view.units[1].barrier == SWORD.barrier


def test_guard_restores_the_barrier():
    view, happened = play(altered(scene("ss.S"), 0, barrier=1), Guard())
    assert (happened[0], view.units[0].barrier) == (commands.Guarding(0, 3), SWORD.barrier)


def test_felling_the_ward_wins_unless_a_guard_beside_it_takes_the_blows():
    start = scene("sw.W", ".S..")
    attack = EndTurn(), EndTurn(), Attack(1), Attack(1)
    assert play(start, EndTurn(), *attack)[0].winner is Team.RED
    shielded, _ = play(start, Guard(), *attack)
    assert [unit.health for unit in shielded.units[:2]] == [12, 8]


def test_the_arena_closes_and_burns_whoever_stays_outside():
    rows = ["s" + "." * 9, *["." * 10] * 3, "....S.....", *["." * 10] * 3]
    battle, burned = Battle(scene(*rows)), []
    while not battle.view.over:
        number = battle.view.round
        burned += [(number, e) for e in battle.apply(EndTurn()) if isinstance(e, commands.Hit)]
    assert burned == [(CLOSES_IN_ROUND + i, commands.Hit(None, 0, 5, 0)) for i in range(4)]
    arena = battle.view.arena
    assert (battle.view.winner, arena.right - arena.left + 1) == (Team.RED, SMALLEST)


def test_the_round_limit_ends_a_standoff_in_a_draw():
    view, happened = play(scene("s..S"), *[EndTurn()] * 2 * ROUND_LIMIT)
    assert (view.over, view.winner, happened[-1]) == (True, None, commands.BattleEnded(None))


def test_a_preview_tells_what_would_happen_and_leaves_the_view_alone():
    view = replace(altered(scene("b......S"), 0, watching=True), active=1)
    walk = preview(view, Move((4, 0)))
    assert (walk.path, [hit.reaction for hit in walk.hits]) == ([(6, 0), (5, 0), (4, 0)], [True])
    assert "out of range" in preview(view, Attack(0)).refusal
    with pytest.raises(AttributeError):
        view.me.health = 99


@pytest.mark.parametrize("seed", range(25))
def test_the_events_account_for_every_change(seed):
    for before, _, happened, after in random_play(seed, 80):
        tiles = {unit.id: unit.tile for unit in before.units}
        health = {unit.id: unit.health for unit in before.units}
        for event in happened:
            if isinstance(event, commands.Moved):
                assert event.path[0] == tiles[event.unit]
                for (x, y), (x2, y2) in itertools.pairwise(event.path):
                    assert abs(x - x2) + abs(y - y2) == 1
                    assert (x2, y2) in before.board.bit and not before.unit_at((x2, y2))
                tiles[event.unit] = event.path[-1]
            elif isinstance(event, commands.Hit):
                health[event.target] -= event.damage
        assert [(u.tile, u.health) for u in after.units] == [(tiles[i], health[i]) for i in tiles]
        living = [unit for unit in after.units if unit.alive]
        assert sorted(after.board.tiles(after.occupied)) == sorted(u.tile for u in living)
        assert all(min(u.health, u.points, u.barrier) >= 0 for u in after.units)
        assert after.over or after.me.alive


@pytest.mark.parametrize("seed", range(5))
def test_the_legal_moves_are_exactly_those_that_the_rules_accept(seed):
    for view, *_ in random_play(seed, 12):
        board = view.board
        moves = map(Move, itertools.product(range(-1, board.width + 1), range(board.height + 1)))
        accepted = {move for move in moves if not preview(view, move).refusal}
        assert accepted == {each for each in legal_commands(view) if isinstance(each, Move)}


def test_a_plan_may_spend_the_last_point_on_walking_up_and_attacking():
    assert plan_for(scene("s...S"), (4, 0)).commands == (Move((3, 0)), Attack(1))
    assert "cannot be reached" in plan_for(scene("s....S"), (5, 0)).refusal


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
