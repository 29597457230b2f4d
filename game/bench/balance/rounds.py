"""One round between two controllers, as fast as it can be run."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.bench.driver import share_of
from game.fighter import HEALTH, FighterController, FightRunner, Match, load_stage, stage_names

Watcher = Callable[[Match], None]


class SampleSizes(NamedTuple):
    """How many tricks a search draws, and how many rounds stand behind a figure."""

    tricks: int  # drawn by each search
    rounds: int  # behind each figure
    seed: int

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.rounds)


def play_round(
    first: FighterController,
    second: FighterController,
    seed: int,
    ticks: int | None = None,
    head_start: int = 0,
    each_tick: Watcher | None = None,
) -> Match:
    """The seed picks the stage. `ticks` cuts it short, and `head_start` is the first's lead."""
    openings = _openings()
    match = openings[seed % len(openings)].copy()
    match.set_health(1, HEALTH - head_start)
    runner = FightRunner(match, first, second)
    while not match.round_over and match.round_tick != ticks:
        if each_tick:
            each_tick(match)
        runner.tick()
    return match


def share_won(leads: Sequence[int]) -> float:
    """A draw is not a win."""
    return sum(health > 0 for health in leads) / len(leads)


def rounds_won(leads: Sequence[int]) -> str:
    return share_of(sum(health > 0 for health in leads), len(leads))


def lead(match: Match) -> int:
    return match.fighters[0].health - match.fighters[1].health


@functools.cache
def _openings() -> list[Match]:
    return [Match(load_stage(name)) for name in stage_names()]
