"""`bench start` and `bench fight`: the time to the title's first picture, and the rules' speed."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import game
from game.bench.driver import seconds_of
from game.fighter import TICKS_PER_SECOND, load_stage
from game.fights import MatchRunner
from game.report import Report

RUNS = 9
# The whole game, but its first picture ends the process.
PROGRAM = """
import os
from game.ui.core.window import Window
Window.present = lambda self: os._exit(0)
from game.cli.main import main
main([])
os._exit(1)
"""


def start() -> Report:
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    seconds = []
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | drivers | {"MIRROR_MATCH_HOME": home, "PYTHONPYCACHEPREFIX": home}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        for _ in range(1 + RUNS):
            began = time.perf_counter()
            subprocess.run(
                [sys.executable, "-c", PROGRAM],
                env=env,
                cwd=Path(game.__file__).parent.parent,
                stdout=subprocess.DEVNULL,
                check=True,
            )
            seconds.append(time.perf_counter() - began)
    del seconds[0]  # the first start compiles the code, as set-up does
    median = statistics.median(seconds)
    worst = max(seconds)
    return Report(
        {"median_s": median, "worst_s": worst},
        [f"The title appears after {median:.2f} s; at worst {worst:.2f} s in {RUNS} starts"],
    )


def fight(seconds: int) -> Report:
    runner = MatchRunner.between("bot:rushdown", "bot:sparring", load_stage(), seed=0)
    speed = seconds / seconds_of(runner.run, seconds * TICKS_PER_SECOND)
    ticks = speed * TICKS_PER_SECOND
    return Report(
        {"seconds": seconds, "times_real_time": speed, "ticks_per_second": ticks},
        [f"Two bots, {seconds} s: {speed:.0f} times real time, {ticks:,.0f} ticks a second"],
    )
