from random import Random

import pytest

from game.meetup import star_walk
from game.meetup.star_walk import STAR, Walker, lucky_walk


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


def test_the_star_walk_stops_at_each_edge():
    right, bottom = star_walk.WIDTH - 1, star_walk.HEIGHT - 1
    ends = [
        [star_walk.step_from(t, a) for a in star_walk.ACTIONS] for t in ((0, 0), (right, bottom))
    ]
    assert ends[0] == [(0, 0), (1, 0), (0, 1), (0, 0)]
    assert ends[1] == [(right, bottom - 1), (right, bottom), (right, bottom), (right - 1, bottom)]
