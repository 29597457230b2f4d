"""`bench start`: the time from starting a new process to the title's first picture."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import game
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


def run() -> Report:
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
    median, worst = statistics.median(seconds), max(seconds)
    return Report(
        {"median_s": median, "worst_s": worst},
        [f"The title appears after {median:.2f} s; at worst {worst:.2f} s in {RUNS} starts"],
    )
