import errno
import os
from collections import Counter
from contextlib import suppress
from random import Random
from unittest.mock import Mock

import pytest

from game.battles.log import play_out
from game.battles.matchup import HUMAN, Matchup
from game.battles.what_if import WhatIf
from game.squad.catalog import find_squad, shipped_tactician
from game.store.errors import SaveError
from game.tactics.board import Team
from game.tactics.deploy import Conditions
from game.tactics.editing import LIMITS, EditError
from game.tactics.maps import generate, load_map, read_map
from game.tactics.runner import BattleRunner
from game.tactics.units import read_roster
from game.tactics.view import Mode


def small_matchup(seed):
    mode = Mode.ESCORT if seed % 2 else Mode.SKIRMISH
    conditions = Conditions(seed, mode, 3, generate(Random(seed), 8, 6))
    return Matchup(find_squad("tactician"), find_squad("trained"), conditions)


def edit_at_random(what_if, rng):
    view, tile = what_if.view, (rng.randrange(8), rng.randrange(6))
    unit, number = rng.choice(view.allies + view.enemies), rng.choice(list(LIMITS))
    rng.choice(
        [
            *[lambda: what_if.set_wall(tile, rng.random() < 0.8)] * 4,
            lambda: what_if.move(unit.id, tile),
            lambda: what_if.pass_turn(unit.id),
            lambda: what_if.set_number(unit.kind, number, rng.randrange(-1, 18)),
        ]
    )()


@pytest.mark.parametrize("seed", range(4))
def test_any_edit_is_refused_whole_or_gives_a_game_that_plays_and_saves(seed):
    matchup, rng, outcomes = small_matchup(seed), Random(seed), Counter()
    what_if = WhatIf(play_out(matchup.runner(0)).turns[-4].start, matchup)
    for _ in range(120):
        before = what_if.now
        try:
            edit_at_random(what_if, rng)
        except EditError:
            assert what_if.now is before
        outcomes[what_if.now is before] += 1
        assert what_if.now.decision.steps  # an illegal command would raise
    assert min(outcomes[True], outcomes[False]) > 10

    edited = what_if.now.matchup
    assert BattleRunner(what_if.view, *edited.runner(0).squads).play().over
    assert edited.runner(1).play().board == what_if.view.board
    board, classes = what_if.save("mine")
    assert read_map(board) == what_if.view.board
    assert {unit.kind for unit in what_if.view.units if not unit.is_ward} <= {
        *read_roster(classes).fighters
    }


@pytest.mark.parametrize("seed", range(4))
def test_edits_that_are_reversed_by_hand_give_back_the_same_game(seed):
    squad = find_squad("tactician")
    matchup, rng = Matchup(squad, squad, Conditions(seed)), Random(seed)  # a new map each battle
    turns = play_out(matchup.runner(0)).turns
    what_if = WhatIf(view := turns[len(turns) // 2].start, matchup)
    for tile in rng.sample(view.board.starts[Team.BLUE], 3):
        with suppress(EditError):
            what_if.set_wall(tile, True)
            what_if.set_wall(tile, False)
    for unit in view.allies + view.enemies:
        what_if.pass_turn(unit.id)
        for number in ("health", "barrier", "points"):
            for value in (max(LIMITS[number][0], unit.kind.cost), getattr(unit.kind, number)):
                what_if.set_number(unit.kind, number, value)
    assert what_if.changed
    what_if.pass_turn(view.active)
    assert what_if.view == view and not what_if.changed


def test_a_start_tile_comes_back_from_under_a_wall_even_after_playing_on():
    squad, gates = find_squad("tactician"), load_map("gates", Random(0))
    matchup = Matchup(squad, squad, Conditions(0, board=gates))
    view = matchup.conditions.start(0)
    free = [tile for tile in gates.starts[Team.BLUE] if not view.unit_at(tile)][:2]
    for wall in (True, False):
        what_if = WhatIf(view, matchup)
        for tile in free:
            what_if.set_wall(tile, wall)
        view, matchup = what_if.view, what_if.now.matchup
        assert len(view.board.starts[Team.BLUE]) == 16 - 2 * wall
    assert read_map(*what_if.save("mine")) == gates


def test_a_game_is_saved_whole_or_not_at_all(home, monkeypatch):
    matchup = small_matchup(0)
    what_if = WhatIf(matchup.conditions.start(0), matchup)
    what_if.set_number(what_if.view.me.kind, "range", 9)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=[None, OSError(errno.ENOSPC, "Disk full")]))
        with pytest.raises(SaveError, match="Disk full"):
            what_if.save("mine")
    assert not list(home.rglob("mine*"))
    assert len(what_if.save("mine")) == 2


def test_the_log_accounts_for_every_blow_and_finds_the_largest_swings():
    log = play_out(small_matchup(0).runner(0))
    end = log.turns[-1].start
    assert sorted(blow.target.id for blow in log.blows if blow.fatal) == [
        unit.id for unit in end.units if not unit.alive
    ]
    hits = [hit for turn in log.turns for hit in turn.plan.hits]
    assert sum(blow.damage for blow in log.blows) == sum(h.damage + h.absorbed for h in hits)

    every = log.turning_points([Team.RED], count=999)
    costs = [swing.turn.cost for swing in every]
    assert costs == sorted(costs, reverse=True) and costs[-1] > 0
    assert every[0].after == 1 - shipped_tactician().chance(every[0].turn.end)

    log.rewind(log.turns[2].start)
    assert len(log.turns) == 3 and log.blows == [b for turn in log.turns[:2] for b in turn.blows()]


RUSHER = find_squad("rusher")


MATCHUP = Matchup(HUMAN, RUSHER, Conditions())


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
