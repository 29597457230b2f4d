"""`bench fight`: how much faster than real time two bots fight."""

import time

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage
from game.fights.fight import MatchRunner
from game.report import Report


def run(seconds: int) -> Report:
    runner = MatchRunner.between("bot:rushdown", "bot:sparring", load_stage(), seed=0)
    start = time.perf_counter()
    runner.run(seconds * TICKS_PER_SECOND)
    speed = seconds / (time.perf_counter() - start)
    ticks = speed * TICKS_PER_SECOND
    return Report(
        {"seconds": seconds, "times_real_time": speed, "ticks_per_second": ticks},
        [f"Two bots, {seconds} s: {speed:.0f} times real time, {ticks:,.0f} ticks a second"],
    )
