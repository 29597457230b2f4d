from random import Random

import pytest

from game.meetup.examples import disagreement, open_choice, wall_that_matters
from game.meetup.star_walk import STAR, Walker, lucky_walk
from game.squad.files import blank_brain, shipped_trained
from game.squad.layers.operational import Action


def test_an_open_choice_shows_what_outranging_is():
    example = open_choice(shipped_trained(), seed=1)
    assert example.why.offered == tuple(Action)
    assert example.in_reach(example.plan(Action.ENGAGE).route[-1])
    assert not example.in_reach(example.plan(Action.OUTRANGE).route[-1])


def test_a_disagreement_leads_into_reach_and_out_of_it():
    trained = shipped_trained()
    found = disagreement(blank_brain(trained.settings), trained, seed=1)
    ends = [found.example.plan(action).route[-1] for action in found.actions]
    assert [found.example.in_reach(end) for end in ends] == [True, False]


def test_the_wall_changes_the_turn():
    before, after = wall_that_matters(seed=1)
    (wall,) = after.view.board.walls - before.view.board.walls
    assert wall in before.decision[0].route and wall not in after.decision[0].route


@pytest.mark.parametrize("seed", range(10))
def test_one_walk_teaches_one_tile_without_traces_and_the_whole_way_with_them(seed):
    walk, plain, traced = lucky_walk(Random(seed)), Walker(0, seed), Walker(0.9, seed)
    for walker in (plain, traced):
        for action in walk:
            walker.step(action)
        assert walker.path[-1] == STAR
    assert (len(plain.learned()), len(traced.learned())) == (1, len(walk))
    for _ in range(240):
        plain.step()
        traced.step()
    assert traced.stars == 1 + 240 // len(walk) > plain.stars
