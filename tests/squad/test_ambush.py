"""The sixth map, its readings, and the squad that has learned from them."""

import numpy as np
import pytest

from game.ai.influence import ambush_map, sight_lines
from game.bench.cast.careful import CAREFUL
from game.squad import MapKind, Maps, evaluate, find_squad, team_map
from game.squad.layers.state import READINGS
from game.tactics import Conditions, Move, Team, try_out
from tests.tactics.scenes import BOW, altered, random_play, scene


def test_only_a_watcher_is_on_the_map_and_walls_give_cover():
    view = scene("s.#..", "....B", "..#..")
    assert team_map(view, MapKind.AMBUSH, Team.RED) == {}
    found = team_map(altered(view, 1, watching=True), MapKind.AMBUSH, Team.RED)
    assert found[0, 1] == BOW.reaction
    assert (1, 0) not in found
    floor = np.array([[(x, y) in view.board.bit for x in range(5)] for y in range(3)])
    plain = ambush_map(sight_lines(floor, BOW.range), (4, 1), BOW.reaction)
    assert found == {(x, y): plain[y, x] for y, x in np.argwhere(plain)}


def test_a_way_draws_the_shots_that_the_rules_fire():
    ambushes = 0
    for seed in range(10):
        for view, *_ in random_play(seed, 40):
            for tile in view.reachable():
                walk = try_out(view, Move(tile))
                if walk.after.units[view.active].alive:
                    fired = sum(view.units[hit.attacker].kind.reaction for hit in walk.hits)
                    assert Maps(view).ambush_on_way(view.me, tile) == fired
                    ambushes += bool(fired)
    assert ambushes


def test_a_reading_is_the_share_of_life_that_the_way_would_cost():
    view = altered(scene("s..B"), 1, watching=True)
    where = Maps(view), view.me, view.units[1]
    assert READINGS["ambush_on_attack"].read(*where) == pytest.approx(7 / 24)
    assert READINGS["watchers"].read(*where) == 1


@pytest.mark.parametrize("rival", CAREFUL)
def test_the_shipped_squad_beats_squads_that_wait(rival):
    assert evaluate(find_squad("trained").make, CAREFUL[rival], 60, Conditions(1)).win_rate > 0.5


def test_the_bench_scores_both_squads_against_every_rival(cli):
    found = cli("bench", "ambush", "--fights", 2, "--scale", 0.001, "--json").json
    assert [set(scores) for scores in found.values()] == [{*CAREFUL, "rusher", "veteran"}] * 2
