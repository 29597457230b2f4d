import numpy as np

from game.ai.influence import sight_lines


def test_sight_ends_at_its_reach_and_at_a_wall_and_leaves_out_the_own_tile():
    floor = np.array([[mark == "." for mark in "....#."]])
    seen = sight_lines(floor, reach=2)[0, 3]
    assert np.flatnonzero(seen).tolist() == [1, 2]
