"""`bench memory`: does the show grow when it is left running for hours?"""

import argparse
from pathlib import Path

from tqdm import tqdm

from game.cli.command import Commands, Report, add_command, between
from game.cli.window import hidden_window
from game.fighter.feel import TICKS_PER_SECOND
from game.store.errors import UserError

STATUS = Path("/proc/self/status")
TICKS_A_FRAME = 15  # it runs fast by drawing less often


def add_to(benches: Commands) -> None:
    parser = add_command(benches, "memory", "memory over hours of the show, run fast", run)
    parser.add_argument("--minutes", type=between(int, 10, 1440), default=120, metavar="N")


def run(args: argparse.Namespace) -> Report:
    if not STATUS.exists():
        raise UserError("this benchmark reads /proc, so it needs Linux")
    loops: list[float] = []  # the memory in use each time that the show starts over
    with hidden_window((1920, 1080)) as app:
        from game.ui.meetup.show.scene import Show

        app.sound.start()
        app.push(show := Show(app))
        for _ in tqdm(range(args.minutes * 60 * TICKS_PER_SECOND // TICKS_A_FRAME), leave=False):
            before = show.number
            for _ in range(TICKS_A_FRAME):
                app.tick()
            app.draw()
            if show.number < before:
                loops.append(_megabytes("VmRSS"))
    growth, peak = max(loops) - loops[0], _megabytes("VmHWM")
    return Report(
        {
            "minutes": args.minutes,
            "after_each_loop_mb": loops,
            "growth_mb": growth,
            "peak_mb": peak,
        },
        [
            f"{args.minutes} minutes of the show at 1080p, {len(loops)} loops",
            f"{loops[0]:.0f} MB after the first loop, at most {growth:.1f} MB more after others",
            f"{peak:.0f} MB at the peak",
        ],
    )


def _megabytes(field: str) -> float:
    line = next(line for line in STATUS.read_text("utf-8").splitlines() if line.startswith(field))
    return int(line.split()[1]) * 1024 / 1e6
