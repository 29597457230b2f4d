"""`bench fight`: how much faster than real time two bots fight."""

import argparse
import time

from game.cli.command import Commands, Report, add_command, between
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage
from game.play.runner import MatchRunner


def add_to(benches: Commands) -> None:
    parser = add_command(benches, "fight", "speed of the fighter's rules with two bots", run)
    parser.add_argument("--seconds", type=between(int, 1, 86400), default=1200, metavar="S")


def run(args: argparse.Namespace) -> Report:
    runner = MatchRunner.between("bot:rushdown", "bot:sparring", load_stage(), seed=0)
    start = time.perf_counter()
    runner.run(args.seconds * TICKS_PER_SECOND)
    speed = args.seconds / (time.perf_counter() - start)
    ticks = speed * TICKS_PER_SECOND
    return Report(
        {"seconds": args.seconds, "times_real_time": speed, "ticks_per_second": ticks},
        [f"Two bots, {args.seconds} s: {speed:.0f} times real time, {ticks:,.0f} ticks a second"],
    )
