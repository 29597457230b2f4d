"""Whether `live` keeps its fights busy and close, beside the pure mirror."""

import itertools
from statistics import fmean, median
from typing import NamedTuple

from tqdm import tqdm

from game.bench.cast.strangers import BEGINNERS
from game.bench.driver import table
from game.bench.ghost.matches import player
from game.bots.styles import STYLES
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage, stage_names
from game.fights.contestants import Contestant, live_ghost
from game.fights.fight import MatchRunner
from game.report import Report

ROUNDS = 5  # of each fight, after the first
LABELS = {
    "rounds": "Rounds",
    "won": "Won by the player",
    "timed_out": "Timed out",
    "lull": "Longest lull, median seconds",
}


class Round(NamedTuple):
    won: bool
    timed_out: bool
    lull: float  # the longest time without a hit, in seconds


def measure(fights: int, seed: int) -> Report:
    seeds = itertools.count(seed, 2)

    def row(name: str, even: bool) -> dict[str, float]:
        stages = tqdm(list(zip(range(fights), itertools.cycle(stage_names()))), name, leave=False)
        rounds = [each for _, stage in stages for each in fight(name, even, stage, next(seeds))]
        return {
            "rounds": len(rounds),
            "won": fmean(each.won for each in rounds),
            "timed_out": fmean(each.timed_out for each in rounds),
            "lull": median(each.lull for each in rounds),
        }

    even = table("Even", {name: row(name, True) for name in (*BEGINNERS, *STYLES)}, LABELS)
    mirror = table("Mirror", {name: row(name, False) for name in BEGINNERS}, LABELS)
    return Report({"even": even.data, "mirror": mirror.data}, [*even.lines, "", *mirror.lines])


def fight(name: str, even: bool, stage: str, seed: int, rounds: int = ROUNDS) -> list[Round]:
    """The ghost starts blank, so the first round is left out."""
    script = BEGINNERS[name](seed) if name in BEGINNERS else player(name, seed)
    ghost = live_ghost("Live ghost", seed + 1, even=even)
    runner = MatchRunner(Contestant(name, "script", script), ghost, load_stage(stage))
    return [_round(runner) for _ in range(1 + rounds)][1:]


def _round(runner: MatchRunner) -> Round:
    match, hits = runner.match, [0]
    while not match.round_over:
        if any(event.kind == "hit" for event in runner.tick()):
            hits.append(match.round_tick)
    lull = max(b - a for a, b in itertools.pairwise([*hits, match.round_tick]))
    timed_out = all(fighter.health for fighter in match.fighters)
    result = Round(match.round_winner == 0, timed_out, lull / TICKS_PER_SECOND)
    match.next_round()
    return result
