from collections import Counter
from random import Random

import pytest

from game.play.battle_log import play_out
from game.play.contest import Contest
from game.play.what_if import WhatIf
from game.squad.learning.evaluation import Conditions
from game.squad.roster import find_squad
from game.tactics.board import Team
from game.tactics.editing import LIMITS, EditError
from game.tactics.maps import generate, read_map
from game.tactics.runner import BattleRunner
from game.tactics.units import read_roster
from game.tactics.view import Mode


def small_contest(seed):
    mode = Mode.ESCORT if seed % 2 else Mode.SKIRMISH
    conditions = Conditions(seed, mode, 3, generate(Random(seed), 8, 6))
    return Contest(find_squad("tactician"), find_squad("trained"), conditions)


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
    contest, rng, outcomes = small_contest(seed), Random(seed), Counter()
    what_if = WhatIf(play_out(contest.runner(0)).turns[-4].start, contest)
    for _ in range(120):
        before = what_if.now
        try:
            edit_at_random(what_if, rng)
        except EditError:
            assert what_if.now is before
        outcomes[what_if.now is before] += 1
        assert not what_if.now.decision[0].refusal
    assert min(outcomes[True], outcomes[False]) > 10

    edited = what_if.now.contest
    assert BattleRunner(what_if.view, *edited.runner(0).squads).play().over
    assert edited.runner(1).play().board == what_if.view.board
    board, classes = what_if.save("mine")
    assert read_map(board) == what_if.view.board
    assert {unit.kind for unit in what_if.view.units if not unit.is_ward} <= {
        *read_roster(classes).fighters
    }


def test_the_log_accounts_for_every_blow_and_finds_the_largest_swings():
    log = play_out(small_contest(0).runner(0))
    end = log.turns[-1].start
    assert sorted(blow.target.id for blow in log.blows if blow.fatal) == [
        unit.id for unit in end.units if not unit.alive
    ]
    hits = [hit for turn in log.turns for hit in turn.hits]
    assert sum(blow.damage for blow in log.blows) == sum(h.damage + h.absorbed for h in hits)

    every = log.turning_points([Team.RED], count=999)
    assert every[-1].after == (end.winner is Team.RED)
    assert every[0].before == 1 - log.turns[1].chance
    largest = sorted(abs(swing.after - swing.before) for swing in every)[-3:]
    assert sorted(abs(s.after - s.before) for s in log.turning_points([Team.RED])) == largest

    log.rewind(log.turns[2].start)
    assert len(log.turns) == 3 and log.blows == [b for turn in log.turns[:2] for b in turn.blows()]
