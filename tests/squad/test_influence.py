import itertools
from random import Random

import pytest

from game.api import Team
from game.bench.tactics import PlainMaps
from game.squad.layers.squad import RandomPolicy, Squad
from game.squad.maps import MapKind, Maps, balance_map, life, life_percent, team_map, unit_map
from tests.tactics.scenes import altered, random_play, scene


@pytest.mark.parametrize("seed", range(30))
def test_the_fast_maps_equal_the_plain_ones_on_random_boards(seed):
    rng = Random(seed)
    for number, (view, *_) in enumerate(random_play(seed, 40)):
        fast = Maps(view)  # on every view, so that footprints kept from earlier ones are tested
        if number % 8:
            continue
        plain, tiles = PlainMaps(view), list(view.board.bit)
        for unit in view.living(Team.BLUE) + view.living(Team.RED):
            assert fast.steps(unit) == plain.steps(unit)
            assert fast.attack_range(unit) == plain.attack_range(unit)
            here = view.board.bit[view.me.tile]
            assert fast.attack_range(unit, here) == plain.attack_range(unit, here)
            assert [fast.damage(unit, t) for t in tiles] == [plain.damage(unit, t) for t in tiles]
        for team, tile in itertools.product(Team, rng.sample(tiles, 6)):
            assert fast.movement(view.me, tile) == plain.movement(view.me, tile)
            assert fast.team_damage(team, tile) == plain.team_damage(team, tile)
            assert fast.influence(team, tile, view.me) == plain.influence(team, tile, view.me)
            region, goal = view.board.region(rng.sample(tiles, 8)), view.board.bit[tile]
            assert fast.safest(region, team) == plain.safest(region, team)
            assert fast.nearest(region, goal) == plain.nearest(region, goal)
            assert fast.farthest(region, goal) == plain.farthest(region, goal)


@pytest.mark.parametrize("seed", range(10))
def test_both_kinds_of_map_lead_to_the_same_commands(seed):
    for view, *_ in random_play(seed, 25):
        fast, plain = (
            Squad(RandomPolicy(Random(view.turn)), make_maps=m) for m in (Maps, PlainMaps)
        )
        assert fast.think(view).commands == plain.think(view).commands


def row_of(values, width):
    return [values.get((x, 0)) for x in range(width)]


def test_damage_falls_with_distance_as_points_are_spent():
    view = scene("s.......S")
    assert row_of(unit_map(view, MapKind.MOVEMENT, view.me), 7) == [5, 4, 3, 2, 1, 0, None]
    assert row_of(unit_map(view, MapKind.DAMAGE, view.me), 6) == [12, 12, 12, 6, 6, None]


def test_life_counts_defence_and_barrier_and_influence_fades_with_it():
    view = altered(scene("t..S"), 0, health=3, barrier=2)
    assert (life(view.me), life_percent(view.me)) == (10, 0.25)
    assert unit_map(view, MapKind.LIFE, view.me) == {(0, 0): 10}
    assert unit_map(view, MapKind.LIFE_PERCENT, view.me) == {(0, 0): 25}
    assert unit_map(view, MapKind.INFLUENCE, view.me) == {(1, 0): 5 * 0.25}


def test_a_teams_map_adds_up_its_units():
    view = scene("t.t..T")
    assert row_of(team_map(view, MapKind.DAMAGE, Team.BLUE), 5) == [None, 10, None, 5, None]
    assert row_of(balance_map(view), 5) == [None, 15, None, 7.5, -7.5]


def test_the_balance_is_positive_where_blue_is_the_stronger():
    balance = balance_map(scene("s............S"))
    assert balance[1, 0] == -balance[12, 0] > 0


def test_a_teams_movement_keeps_the_most_points_and_leaves_out_the_fallen():
    view = altered(scene("b.s.sS"), 2, health=0)
    movement = team_map(view, MapKind.MOVEMENT, Team.BLUE)
    assert (movement[1, 0], movement[3, 0]) == (4, 4)
