"""`bench frames`: the 99th-percentile frame time of every screen at its heaviest."""

import itertools
import statistics
import time
from collections.abc import Iterator

from tqdm import tqdm

from game.bench.report import Report
from game.store.errors import UserError
from game.ui import showcase
from game.ui.hidden import hidden_window
from game.ui.tactics import showcase as tactics

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080)}


def run(frames: int, only: str) -> Report:
    times = {
        name: dict(tqdm(_measure(size, frames, only), name, unit=" screens", leave=False))
        for name, size in SIZES.items()
    }
    small, large = times.values()
    if not small:
        raise UserError(f"no screen has {only} in its name")
    rows = {screen: (small[screen], large[screen]) for screen in small}
    rows["worst"] = worst = max(small.values()), max(large.values())
    lines = [f"{'99th percentile, ms':<44}{'720p':>7}{'1080p':>7}"]
    lines += [f"{screen:<44}{a:>7.1f}{b:>7.1f}" for screen, (a, b) in rows.items()]
    return Report({"worst_p99_ms": worst[0], "worst_p99_ms_1080": worst[1], "p99_ms": times}, lines)


def _measure(size: tuple[int, int], frames: int, only: str) -> Iterator[tuple[str, float]]:
    """A frame is a tick of the rules and the AIs, the drawing, and the copy to the window."""
    with hidden_window(size) as loop:
        app = loop.app

        app.sound.start()
        for name, scene in itertools.chain(
            showcase.heaviest_scenes(app), tactics.heaviest_scenes(app)
        ):
            app.push(scene)
            milliseconds = []
            for _ in range(frames if only in name else 0):
                start = time.perf_counter()
                loop.tick()
                loop.draw()
                milliseconds.append(1000 * (time.perf_counter() - start))
            app.shut_down()
            if milliseconds:
                yield name, statistics.quantiles(milliseconds, n=100, method="inclusive")[-1]
