"""What a ghost costs in time and memory as its recording grows."""

import contextlib
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from game.bench.driver import seconds_of, table
from game.bench.ghost.likeness import player, record
from game.fighter import TICKS_PER_SECOND, FightView, InputFrame
from game.ghost.library import FORMAT, Ghost, TakeWriter, read_ghost
from game.ghost.player import GhostPlayer
from game.ghost.recording import Recording
from game.ghost.style.card import style_card
from game.report import Report
from game.store.reading import MB

MINUTES = (1, 10, 60)
MINUTE = 60 * TICKS_PER_SECOND
LABELS = {
    "decision_p99_ms": "A decision, 99th percentile, ms",
    "decision_cpu_p99_ms": "  the same in processor time",
    "learn_p99_ms": "Learning a tick, 99th percentile, ms",
    "learn_cpu_p99_ms": "  the same in processor time",
    "load_s": "Loading, s",
    "load_mb": "Loading, peak MB",
    "classic_s": "Building the classic table, s",
    "card_s": "Style card, s",
    "save_s": "Saving one more round, s",
    "kb_a_minute": "File, KB a minute",
}


class Laps:
    """Times, by the clock and in processor time, which leaves out other programs."""

    def __init__(self) -> None:
        self.times: list[tuple[float, float]] = []

    @contextlib.contextmanager
    def lap(self) -> Iterator[None]:
        clock = time.perf_counter()
        processor = time.thread_time()
        yield
        self.times.append((time.perf_counter() - clock, time.thread_time() - processor))

    def p99(self, name: str) -> dict[str, float]:
        clock, processor = (1000 * np.percentile(self.times, 99, axis=0)).tolist()
        return {f"{name}_p99_ms": clock, f"{name}_cpu_p99_ms": processor}


class TimedGhost:
    """Plays as the ghost does, and times the ticks on which it makes a decision."""

    def __init__(self, ghost: GhostPlayer) -> None:
        self.ghost = ghost
        self.decisions = Laps()

    def decide(self, view: FightView) -> InputFrame:
        last = self.ghost.model.decision
        with self.decisions.lap():
            frame = self.ghost.decide(view)
        if self.ghost.model.decision is last:
            self.decisions.times.pop()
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


def peak_mb_of(work: Callable[..., object], *args: object) -> float:
    tracemalloc.start()
    try:
        work(*args)
        return tracemalloc.get_traced_memory()[1] / MB
    finally:
        tracemalloc.stop()


def _costs(path: Path, more: Recording, seed: int) -> dict[str, float]:
    def load() -> GhostPlayer:
        loaded = GhostPlayer(read_ghost(path), seed)
        loaded.prepare_to_switch()  # which fills its memory
        return loaded

    costs = {"load_s": seconds_of(load), "load_mb": peak_mb_of(load)}
    ghost = load()
    timed = TimedGhost(ghost)
    learning = Laps()
    record(timed, player("sparring", seed), 300)
    costs["classic_s"] = seconds_of(lambda: ghost.classic)  # so that both models learn
    writer = TakeWriter(path, more.stage, "script", "")
    for moment in more:
        writer.watch(*moment)
        with learning.lap():
            ghost.learn(*moment)
    costs["card_s"] = seconds_of(style_card, ghost.ghost)
    costs["save_s"] = seconds_of(writer.save)
    return costs | timed.decisions.p99("decision") | learning.p99("learn")
