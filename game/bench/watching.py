"""How long the title's default battle takes to watch, and how much of it comes after the result."""

from statistics import median
from typing import NamedTuple

from game.bench.driver import spread
from game.bench.screens import hidden_window
from game.report import Report
from game.tactics import Team
from game.ui.tactics.board.display import DECIDED
from game.ui.tactics.menu import BOUTS, bout_screen

TICKS_A_SECOND = 60


class Watched(NamedTuple):
    """How long one battle took on screen, and how much of that came after it was settled."""

    seconds: float
    settled: float  # seconds, from when the winner's chance last rose to `DECIDED`


def run(battles: int, seed: int) -> Report:
    watched = spread(watch, [(seed + number,) for number in range(battles)])
    lengths = [battle.seconds for battle in watched]
    share = sum(battle.settled for battle in watched) / sum(lengths)
    lines = [
        f"{' against '.join(BOUTS[0])}, {battles} battles, in game time at the usual speed",
        f"median length: {median(lengths):.0f} s ({min(lengths):.0f} to {max(lengths):.0f})",
        f"after the winner's chance has reached {DECIDED:.0%} for good: {share:.0%} of the time",
    ]
    return Report({"median_seconds": median(lengths), "settled_share": share}, lines)


def watch(seed: int) -> Watched:
    """Run the real screen, without drawing it, up to the last blow of its first battle."""
    with hidden_window((320, 180)) as loop:
        screen = bout_screen(loop.app, BOUTS[0], seed)
        loop.app.push(screen)
        display = screen.series.display
        chances = []
        while not display.view.over:
            chances.append(display.log.turns[-1].chance)
            loop.tick()
    winner = display.view.winner
    settled = 0
    for blues in reversed(chances):
        if winner is None or (blues if winner is Team.BLUE else 1 - blues) < DECIDED:
            break
        settled += 1
    return Watched(len(chances) / TICKS_A_SECOND, settled / TICKS_A_SECOND)
