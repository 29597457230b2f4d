"""What the screens cost: `bench frames` times each at its heaviest, and `bench memory` asks
whether the show grows when it is left running for hours."""

import functools
import itertools
import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game.bench.driver import seconds_of
from game.bench.screens import fighter_scenes, tactics_scenes
from game.fighter import TICKS_PER_SECOND
from game.report import Report
from game.store import UserError
from game.ui.film import hidden_window
from game.ui.meetup.show.scene import Show

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080)}
COPIES = 50


class Timing(NamedTuple):
    """A screen's 99th-percentile frame."""

    ms: float
    copies: float  # of the whole picture, timed in the same run, so that machines can be compared


def run(frames: int, only: str) -> Report:
    times = {
        name: dict(tqdm(_measure(size, frames, only), name, unit=" screens", leave=False))
        for name, size in SIZES.items()
    }
    small, large = times.values()
    if not small:
        raise UserError(f"no screen has {only} in its name")
    rows = {screen: (small[screen].ms, *large[screen]) for screen in small}
    rows["worst"] = worst = tuple(map(max, zip(*rows.values(), strict=True)))
    lines = [f"{'99th percentile':<44}{'720p, ms':>11}{'1080p, ms':>11}{'in copies':>11}"]
    lines += [f"{name:<44}" + "".join(f"{n:>11.1f}" for n in row) for name, row in rows.items()]
    data = {
        "worst_p99_ms": worst[0],
        "worst_p99_ms_1080": worst[1],
        "worst_p99_copies_1080": worst[2],
        "p99_ms": {size: {name: t.ms for name, t in of.items()} for size, of in times.items()},
        "p99_copies_1080": {name: timing.copies for name, timing in large.items()},
    }
    return Report(data, lines)


def _measure(size: tuple[int, int], frames: int, only: str) -> Iterator[tuple[str, Timing]]:
    """A frame is a tick of the rules and the AIs, the drawing, and the copy to the window."""
    with hidden_window(size) as loop:
        app = loop.app
        app.sound.start()
        for name, scene in itertools.chain(fighter_scenes(app), tactics_scenes(app)):
            app.push(scene)
            if only in name:
                times = [seconds_of(loop.tick) + seconds_of(loop.draw) for _ in range(frames)]
                p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
                picture = app.window.canvas.surface
                copy = functools.partial(picture.copy().blit, picture)
                one_copy = statistics.median(seconds_of(copy) for _ in range(COPIES))
                yield name, Timing(1000 * p99, p99 / one_copy)
            app.shut_down()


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
    growth, peak = max(loops) - loops[0], _megabytes("VmHWM")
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
