"""What the screens cost: `bench frames` times each at its heaviest, and `bench memory` asks
whether the show grows when it is left running for hours."""

import cProfile
import itertools
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game.bench.driver import seconds_of
from game.bench.screens import fighter_scenes, hidden_window, tactics_scenes
from game.fighter import TICKS_PER_SECOND
from game.report import Report
from game.store import UserError
from game.ui.core.loop import Loop
from game.ui.core.window import start_display
from game.ui.meetup.show.scene import Show

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080)}
COUNTED_FRAMES = 10


class Cost(NamedTuple):
    """What one screen's frame costs."""

    ms: float  # of the 99th-percentile frame
    calls: float  # of Python functions and built-ins, in a mean frame
    pixels: float  # drawn in a mean frame


def run(frames: int, only: str) -> Report:
    driver = _driver()
    costs = {
        name: dict(tqdm(_measure(size, driver, frames, only), name, unit=" screens", leave=False))
        for name, size in SIZES.items()
    }
    small, large = costs.values()
    if not small:
        raise UserError(f"no screen has {only} in its name")
    rows = {screen: (small[screen].ms, *large[screen]) for screen in small}
    rows["worst"] = worst = tuple(map(max, zip(*rows.values(), strict=True)))
    row = "{:<40}{:>10.1f}{:>11.1f}{:>8,.0f}{:>12,.0f}"
    heading = f"99th percentile, {driver} driver"
    lines = [f"{heading:<40}  720p, ms  1080p, ms   calls      pixels"]
    lines += [row.format(name, *numbers) for name, numbers in rows.items()]
    data = {
        "driver": driver,
        "worst_p99_ms": worst[0],
        "worst_p99_ms_1080": worst[1],
        "p99_ms": {size: {name: c.ms for name, c in of.items()} for size, of in costs.items()},
        "calls_1080": {name: cost.calls for name, cost in large.items()},
        "pixels_1080": {name: cost.pixels for name, cost in large.items()},
    }
    return Report(data, lines)


def _driver() -> str:
    try:
        return start_display()
    except UserError:
        return "dummy"


def _measure(
    size: tuple[int, int], driver: str, frames: int, only: str
) -> Iterator[tuple[str, Cost]]:
    """A frame is a tick of the rules and the AIs, the drawing, and showing it in the window."""
    with hidden_window(size, driver) as loop:
        app = loop.app
        app.sound.start()
        for name, scene in itertools.chain(fighter_scenes(app), tactics_scenes(app)):
            app.push(scene)
            if only in name:
                times = [seconds_of(_frame, loop) for _ in range(frames)]
                p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
                picture = app.window.canvas.surface
                if picture.size != size:
                    print(f"{name}: the desktop allowed only {picture.size}", file=sys.stderr)
                yield name, Cost(1000 * p99, *_count(loop))
            app.shut_down()


def _frame(loop: Loop) -> int:
    """Run a frame, and return how many pixels it drew."""
    loop.app.window.ignore_events()
    loop.tick()
    loop.draw()
    return loop.app.window.canvas.pixels_drawn


def _count(loop: Loop) -> tuple[float, float]:
    """Calls and pixels. Counting slows a frame, so these are not among those that are timed."""
    with cProfile.Profile() as profile:
        pixels = sum(_frame(loop) for _ in range(COUNTED_FRAMES))
    calls = sum(entry.callcount for entry in profile.getstats())
    return calls / COUNTED_FRAMES, pixels / COUNTED_FRAMES


STATUS = Path("/proc/self/status")
TICKS_A_FRAME = 15  # it runs fast by drawing less often


def memory(minutes: int) -> Report:
    if not STATUS.exists():
        raise UserError("this benchmark reads /proc, so it needs Linux")
    loops: list[float] = []  # the memory in use each time that the show starts over
    with hidden_window((1920, 1080)) as loop:
        app = loop.app

        app.sound.start()
        app.push(show := Show(app))
        for _ in tqdm(range(minutes * 60 * TICKS_PER_SECOND // TICKS_A_FRAME), leave=False):
            before = show.number
            for _ in range(TICKS_A_FRAME):
                loop.tick()
            loop.draw()
            if show.number < before:
                loops.append(_megabytes("VmRSS"))
    growth = max(loops) - loops[0]
    peak = _megabytes("VmHWM")
    return Report(
        {
            "minutes": minutes,
            "after_each_loop_mb": loops,
            "growth_mb": growth,
            "peak_mb": peak,
        },
        [
            f"{minutes} minutes of the show at 1080p, {len(loops)} loops",
            f"{loops[0]:.0f} MB after the first loop, at most {growth:.1f} MB more after others",
            f"{peak:.0f} MB at the peak",
        ],
    )


def _megabytes(field: str) -> float:
    line = next(line for line in STATUS.read_text("utf-8").splitlines() if line.startswith(field))
    return int(line.split()[1]) * 1024 / 1e6
