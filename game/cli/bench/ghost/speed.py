"""What a ghost costs in time and memory as its recording grows."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import numpy as np

from game.cli.bench.ghost.table import table
from game.cli.bench.ghost.trials import player, record
from game.cli.command import Report
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import InputFrame
from game.fighter.view import FightView
from game.ghost.file import FORMAT, Ghost, read_ghost
from game.ghost.footage import Footage
from game.ghost.player import GhostPlayer
from game.ghost.session import Session
from game.ghost.style_card import style_card
from game.store.reading import MB

MINUTES = (1, 10, 60)
MINUTE = 60 * TICKS_PER_SECOND
LABELS = {
    "decision_p99_ms": "A decision, 99th percentile, ms",
    "learn_p99_ms": "Learning a tick, 99th percentile, ms",
    "load_s": "Loading, s",
    "load_mb": "Loading, peak MB",
    "classic_s": "Building the classic table, s",
    "card_s": "Style card, s",
    "save_s": "Saving one more round, s",
    "kb_a_minute": "File, KB a minute",
}


class Stopwatch:
    """Plays as the ghost does, and times the ticks on which it makes a decision."""

    def __init__(self, ghost: GhostPlayer) -> None:
        self.ghost = ghost
        self.decisions: list[float] = []

    def decide(self, view: FightView) -> InputFrame:
        last, start = self.ghost.model.decision, time.perf_counter()
        frame = self.ghost.decide(view)
        elapsed = time.perf_counter() - start
        if self.ghost.model.decision is not last:
            self.decisions.append(elapsed)
        return frame


def measure(seed: int) -> Report:
    hour, _ = record(player("sparring", seed), player("sparring", seed + 1), 60 * max(MINUTES))
    more, _ = record(player("sparring", seed + 2), player("sparring", seed + 3), 60)
    rows = {}
    with tempfile.TemporaryDirectory() as folder:
        for minutes in MINUTES:
            path = Path(folder, f"{minutes}.ghost")
            FORMAT.write(path, Ghost.of(hour.clip(range(minutes * MINUTE))))
            size = {"kb_a_minute": path.stat().st_size / 1000 / minutes}
            rows[f"{minutes} min"] = size | _costs(path, more, seed + 4)
    return table("Recorded", rows, LABELS)


def seconds_of(work: Callable[..., object], *args: object) -> float:
    start = time.perf_counter()
    work(*args)
    return time.perf_counter() - start


def peak_mb_of(work: Callable[..., object], *args: object) -> float:
    tracemalloc.start()
    try:
        work(*args)
        return tracemalloc.get_traced_memory()[1] / MB
    finally:
        tracemalloc.stop()


def _costs(path: Path, more: Footage, seed: int) -> dict[str, float]:
    def load() -> GhostPlayer:
        return GhostPlayer(read_ghost(path), seed)

    costs = {"load_s": seconds_of(load), "load_mb": peak_mb_of(load)}
    ghost = load()
    stopwatch = Stopwatch(ghost)
    record(stopwatch, player("sparring", seed), 300)
    costs["classic_s"] = seconds_of(lambda: ghost.classic)  # so that both models learn
    learning = [seconds_of(ghost.learn, *moment) for moment in more]
    session = Session(path, more.stage, "script", "")
    for moment in more:
        session.watch(*moment)
    return costs | {
        "decision_p99_ms": 1000 * float(np.percentile(stopwatch.decisions, 99)),
        "learn_p99_ms": 1000 * float(np.percentile(learning, 99)),
        "card_s": seconds_of(style_card, ghost.ghost),
        "save_s": seconds_of(session.save),
    }
