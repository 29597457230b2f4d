"""Influence maps: what a character could do to each tile in its next turn.

A map is a numpy array, indexed [y, x]. Maps add up, so a team's is the sum of its characters'.

    movement = movement_map(floor, (x, y), points=5)
    damage = damage_map(movement, sight_lines(floor, reach=3), cost=2, damage=6)
    influence = influence_map(damage, life_percent=0.5)
"""

import functools
import itertools

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
IntMap = NDArray[np.int64]
UNREACHED = 10**6


def movement_map(free: Mask, tile: tuple[int, int], points: int) -> IntMap:
    """Map the points left on arrival from (x, y); negative where the character cannot get."""
    start = np.zeros_like(free)
    start[tile[::-1]] = True
    return points - distances(start, free, points)


def damage_map(movement: IntMap, sight: Mask, cost: int, damage: int) -> IntMap:
    """Map the most damage that it can deal to each tile. A walk leaves fewer attacks."""
    attacks = movement // cost
    stands = attacks > 0
    most: IntMap = (sight[stands] * attacks[stands][:, None, None]).max(axis=0, initial=0)
    return most * damage


def influence_map(damage: IntMap, life_percent: float) -> NDArray[np.float64]:
    """Map how dangerous a character is to each tile. The wounded count for less."""
    return np.asarray(damage * life_percent, np.float64)


def ambush_map(sight: Mask, tile: tuple[int, int], reaction: int) -> IntMap:
    """Map the damage that a step on each tile draws from a character watching from (x, y)."""
    return np.asarray(sight[tile[::-1]] * reaction, np.int64)


def distances(start: Mask, free: Mask, limit: int = UNREACHED) -> IntMap:
    """Count the steps from the nearest start tile, by a flood fill over the free ones."""
    steps = np.where(start, 0, UNREACHED)
    front = start
    step = 0
    while step < limit and front.any():
        step += 1
        beside = np.zeros_like(front)
        beside[1:] |= front[:-1]
        beside[:-1] |= front[1:]
        beside[:, 1:] |= front[:, :-1]
        beside[:, :-1] |= front[:, 1:]
        front = beside & free & (steps == UNREACHED)
        steps[front] = step
    return steps


def sight_lines(floor: Mask, reach: int) -> Mask:
    """Return, at [y, x], the mask of tiles in range and in sight. Make it once for a level."""
    height, width = floor.shape
    padded = np.pad(floor, reach)
    sight = np.zeros(floor.shape * 2, dtype=np.bool_)
    for dx, dy in itertools.product(range(-reach, reach + 1), repeat=2):
        if 0 < abs(dx) + abs(dy) <= reach:
            clear = floor.copy()
            for x, y in _line(dx, dy):
                clear &= padded[reach + y :, reach + x :][:height, :width]
            ys, xs = np.nonzero(clear)
            sight[ys, xs, ys + dy, xs + dx] = True
    return sight


@functools.cache
def _line(dx: int, dy: int) -> set[tuple[int, int]]:
    """Return the tiles under a line from (0, 0), sampled between every two edges it may cross."""
    samples = 2 * max(1, abs(dx)) * max(1, abs(dy))
    along = [(i + 0.5) / samples for i in range(samples)]
    return {(round(t * dx), round(t * dy)) for t in along}
