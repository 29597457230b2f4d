"""Finds the trick that does best against some bots, by successive halving.

Many tricks get a few seconds each. The better ones are varied and get longer, and the last few
play whole rounds. The winner's figure comes from further rounds that had no part in choosing it.
"""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.bench.balance.rounds import lead, play_round
from game.bench.cast.tricks import Trick
from game.bench.driver import spread
from game.bots.roster import make_bot

T = TypeVar("T", bound=Trick)

GLIMPSE_TICKS = 600
GENERATIONS = 3


@dataclass
class Search(Generic[T]):
    bots: Sequence[str]
    rng: random.Random
    head_start: int = 0

    def best(self, usual: Iterable[T], draw: Callable[[random.Random], T], size: int) -> T:
        """`size` tricks are drawn, and about as many more are bred from the better ones."""
        rng, few = self.rng, max(2, size // 20)
        tricks = self._keep([draw(rng) for _ in range(size)], 4 * few, 2, GLIMPSE_TICKS)
        tricks = self._keep([*usual, *tricks], few, 5, GLIMPSE_TICKS)
        for _ in range(GENERATIONS):
            children = [trick.varied(rng) for trick in tricks for _ in range(4)]
            children = self._keep(children, few, 3, GLIMPSE_TICKS)
            tricks = self._keep([*tricks, *children], few, 5, 2 * GLIMPSE_TICKS)
        tricks = self._keep(tricks, max(2, few // 3), 10, None)
        return self._keep(tricks, 1, 20, None)[0]

    def leads(self, trick: T, seeds: Iterable[int], ticks: int | None = None) -> list[int]:
        """Its lead in health at the end of each round. Each bot starts with no memory of it."""
        leads = []
        for seed in seeds:
            bot = make_bot(self.bots[seed % len(self.bots)], seed)
            leads.append(lead(play_round(trick.player(seed), bot, seed, ticks, self.head_start)))
        return leads

    def _keep(self, tricks: list[T], count: int, rounds: int, ticks: int | None) -> list[T]:
        first = self.rng.randrange(2**30)
        seeds = range(first, first + rounds)
        tricks = list(dict.fromkeys(tricks))
        leads = spread(self.leads, ((trick, seeds, ticks) for trick in tricks))
        scores = dict(zip(tricks, map(sum, leads), strict=True))
        return sorted(scores, key=scores.__getitem__, reverse=True)[:count]
