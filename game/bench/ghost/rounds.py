"""Plays rounds, and says how each one went."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from game.fighter import TICKS_PER_SECOND, FightRunner, stage_names


class Round(NamedTuple):
    """One round, as its first fighter saw it."""

    won: bool
    timed_out: bool
    lull: float  # the longest time without a hit, in seconds
    dealt: int  # in the match so far
    taken: int


def rounds(runner: FightRunner, count: int) -> list[Round]:
    match = runner.match
    played = []
    for _ in range(count):
        hits = [0]
        while not match.round_over:
            if any(event.kind == "hit" for event in runner.tick()):
                hits.append(match.round_tick)
        lull = max(b - a for a, b in itertools.pairwise([*hits, match.round_tick]))
        timed_out = all(fighter.health for fighter in match.fighters)
        won = match.round_winner == 0
        played.append(Round(won, timed_out, lull / TICKS_PER_SECOND, *match.damage_dealt))
        match.next_round()
    return played


def jobs(names: Sequence[str], count: int, seed: int) -> list[tuple[str, str, int]]:
    """Return so many stages and seeds for each player. No seed is used twice."""
    seeds = itertools.count(seed, 30)
    stages = itertools.cycle(stage_names())
    return [(name, next(stages), next(seeds)) for name in names for _ in range(count)]
