"""`bench memory`: does the show grow when it is left running for hours?"""

from pathlib import Path

from tqdm import tqdm

from game.fighter.feel import TICKS_PER_SECOND
from game.report import Report
from game.store.errors import UserError
from game.ui.film import hidden_window
from game.ui.meetup.show.scene import Show

STATUS = Path("/proc/self/status")
TICKS_A_FRAME = 15  # it runs fast by drawing less often


def run(minutes: int) -> Report:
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
