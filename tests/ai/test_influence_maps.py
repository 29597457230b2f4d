import numpy as np

from game.ai.influence import movement_map, sight_lines


def test_sight_ends_at_its_reach_and_at_a_wall_and_leaves_out_the_own_tile():
    floor = np.array([[mark == "." for mark in "....#."]])
    seen = sight_lines(floor, reach=2)[0, 3]
    assert np.flatnonzero(seen).tolist() == [1, 2]


def test_a_movement_map_is_given_x_and_y_and_reaches_to_the_last_point():
    points = movement_map(np.ones((1, 5), bool), (1, 0), points=2)[0]
    assert points[:4].tolist() == [1, 2, 1, 0]
    assert points[4] < 0
