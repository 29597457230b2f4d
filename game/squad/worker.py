"""Training in a worker process, so that a window can watch it and never wait for it."""

import contextlib
import multiprocessing
import os
import pickle
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator
from ctypes import Array, c_char
from multiprocessing.connection import Connection
from typing import NamedTuple

from game.squad.brain import Brain
from game.squad.catalog import find_squad
from game.squad.evaluation import Score, running_score
from game.squad.files import write_new_squad
from game.store import UserError

WORKER_NICENESS = 12
# A point of the curve: its new test fights, and the latest ones over which its win rate is taken.
# The tactician changes so quickly that no earlier test says anything of it.
TESTS = {"additive": (10, 150), "classic": (10, 150), "tactician": (20, 20)}
FIRST_FIGHTS = 12  # of a tactician, each of which is tested and kept
SCORE_EVERY = 10  # final tests
RATINGS_EVERY = 0.5  # seconds


class Point(NamedTuple):
    """Test fights are from unseen starts, without exploration.

    So runs with different opponents, rewards or ε can share one chart.
    """

    fights: int
    win_rate: float


class LabRun:
    """A copy of the brain trains until it has had `fights` in all, starting at once.

    Call `poll` every frame and `stop` at the end. It is tested against the squad named `against`.
    The curve mixes tests of a changing squad, so whenever training pauses or ends, `score` tests
    the squad as it stands, and grows to `final_tests` fights.
    """

    def __init__(
        self, brain: Brain, fights: int, against: str = "rusher", final_tests: int = 0
    ) -> None:
        self.length = fights
        self.brain = brain  # replaced, never changed, as news arrives
        self.curve: list[Point] = []
        self.first_fights: list[tuple[Brain, Point]] = []
        self.score: Score | None = None
        self.paused = False
        self.finished = False
        self.error: str | None = None
        self.saved_as = ""  # the name of the file that holds `brain`, if any does
        context = multiprocessing.get_context("spawn")  # a fork would inherit the window
        self._pipe, far_end = context.Pipe()
        # In shared memory: arguments go through a small pipe, and if they did not fit, `start`
        # would wait for the worker to read them, and for ever if it died first.
        packed = pickle.dumps(brain)
        self._packed = context.RawArray("c", len(packed))
        self._packed.raw = packed
        plan = self._packed, fights, against, final_tests
        self._worker = context.Process(target=_work, args=(far_end, *plan), daemon=True)
        # Ctrl-C is the window's business, and the worker inherits this from its first instant.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._worker.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        far_end.close()
        if sys.platform != "win32" and self._worker.pid:
            with contextlib.suppress(OSError):  # on a busy machine, frames come first
                os.setpriority(os.PRIO_PROCESS, self._worker.pid, WORKER_NICENESS)

    @property
    def fights(self) -> int:
        return self.curve[-1].fights if self.curve else 0

    @property
    def trained(self) -> bool:
        return self.brain.fights >= self.length

    def save(self, name: str) -> str:
        """Unless it is saved already. Returns the name that it has got."""
        self.saved_as = self.saved_as or write_new_squad(name, self.brain).stem
        return self.saved_as

    def poll(self) -> bool:
        """Take in the worker's news without waiting. True if there was any."""
        # On Windows a worker that dies as it starts leaves the pipe open.
        news = died = not self.finished and not self._worker.is_alive()
        try:
            while not self.finished and self._pipe.poll():
                news = True
                self._receive(self._pipe.recv())
        except (EOFError, OSError):
            news = died = True
        if died and not self.finished:
            self._receive("the training process stopped unexpectedly")
        return news

    def pause(self, paused: bool = True) -> None:
        self.paused = paused
        with contextlib.suppress(OSError):  # it has finished
            self._pipe.send(paused)

    def stop(self) -> None:
        self.finished = True
        self._worker.terminate()
        self._worker.join()
        self._pipe.close()

    def _receive(self, message: Point | Score | Brain | str | None) -> None:
        if isinstance(message, Point):
            self.curve.append(message)
            self.score = None
        elif isinstance(message, Score):
            self.score = message
        elif message is None or isinstance(message, str):
            self.error = message
            self.stop()
        else:
            self.brain = message
            self.saved_as = ""
            if message.fights == len(self.first_fights) <= FIRST_FIGHTS:
                self.first_fights.append((message, self.curve[-1]))


def _work(
    pipe: Connection, squad: "Array[c_char]", fights: int, against: str, final_tests: int
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # where it is not inherited
    brain = pickle.loads(squad.raw)
    # However the window dies, its end of the pipe closes, and that ends the worker.
    with contextlib.suppress(EOFError, OSError):
        try:
            _train(pipe, brain, fights, against, final_tests)
            pipe.send(None)
        except UserError as error:
            pipe.send(str(error))
        while True:
            pipe.recv()  # leaving with mail unread could discard what we have just sent


def _train(pipe: Connection, brain: Brain, fights: int, against: str, final_tests: int) -> None:
    settings = brain.settings
    first = brain.fights
    tests_a_point, window = TESTS[settings.learner]
    rival = find_squad(against).make

    def scores(count: int, seed: int) -> Iterator[Score]:
        return running_score(brain.controller, rival, count, brain.conditions(seed))

    def final_scores() -> Iterator[Score]:
        every = scores(final_tests, settings.seed + 1)
        return (s for s in every if s.fights % SCORE_EVERY == 0 or s.fights == final_tests)

    tests = scores(10**12, settings.seed)
    wins = deque([0], maxlen=window + 1)  # running totals
    sent = time.monotonic()
    while True:
        # The first point has no earlier tests to lean on.
        new = tests_a_point if brain.fights > first else min(window, 5 * tests_a_point)
        wins.extend(next(tests).wins for _ in range(new))
        pipe.send(Point(brain.fights, (wins[-1] - wins[0]) / (len(wins) - 1)))
        mail = pipe.poll()
        overdue = time.monotonic() - sent > RATINGS_EVERY
        if mail or overdue or not FIRST_FIGHTS < brain.fights < fights:
            pipe.send(brain)
            sent = time.monotonic()
        if brain.fights >= fights:
            for score in final_scores():
                pipe.send(score)
            return
        if mail:
            _wait(pipe, final_scores())
        brain.train(min(_stride(brain), fights - brain.fights))


def _stride(brain: Brain) -> int:
    """Return the training fights until the curve's next point."""
    if brain.settings.learner != "tactician":
        return 20
    return 1 if brain.fights < FIRST_FIGHTS else min(brain.fights // 2, 50)


def _wait(pipe: Connection, scores: Iterator[Score]) -> None:
    """Wait for as long as the run is paused, and spend the time on testing."""
    paused = False
    while paused or pipe.poll():
        if paused and not pipe.poll() and (score := next(scores, None)):
            pipe.send(score)
        else:
            paused = pipe.recv()
