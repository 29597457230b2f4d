"""Training in a worker process, so that a window can watch it and never wait for it."""

import contextlib
import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import msgspec

from game.squad.learning.abstraction import Abstraction
from game.squad.learning.additive import Additive
from game.squad.learning.brain import Brain
from game.squad.learning.evaluation import Conditions, running_score
from game.squad.learning.settings import TrainingSettings
from game.squad.learning.training import train
from game.squad.learning.training_log import TrainingLog
from game.squad.roster import find_squad, learned
from game.store.errors import UserError

WORKER_NICENESS = 12
LAB_FIGHTS = 30_000
FIGHTS_PER_POINT = 20
TESTS_PER_POINT = 10
WINDOW = 150  # the latest test fights, over which the win rate is taken
RATINGS_EVERY = 0.5  # seconds

# With the result as the only reward, a unit's early decisions learn only through its trace.
TRACE_RACE = (
    TrainingSettings("classic", reward="result", opponent="rusher", gamma=1.0, lam=0.0),
    TrainingSettings("classic", reward="result", opponent="rusher", gamma=1.0, lam=0.8),
)


class Point(NamedTuple):
    """Test fights are against the rusher, on unseen maps, without exploration.

    So runs with different opponents, rewards or ε can share one chart.
    """

    fights: int
    win_rate: float


class Snapshot(NamedTuple):
    """What has been learned, as it lies in memory: checking it like a file would cost a frame."""

    log: TrainingLog
    ratings: Any  # the additive learner's weights, or the table's rows

    @classmethod
    def of(cls, brain: Brain) -> "Snapshot":
        ratings = brain.ratings
        return cls(brain.log, ratings.weights if isinstance(ratings, Additive) else ratings.rows)

    def restore(self, like: Brain) -> Brain:
        brain = Brain(like.settings, like.abstraction)
        brain.log = self.log
        if isinstance(brain.ratings, Additive):
            brain.ratings.weights[:] = self.ratings
        else:
            brain.ratings.rows = self.ratings
        return brain


class LabRun:
    """A blank squad that starts training at once. Call `poll` every frame and `stop` at the end."""

    def __init__(
        self,
        settings: TrainingSettings,
        abstraction: Abstraction | None = None,
        fights: int = LAB_FIGHTS,
    ) -> None:
        self.settings = settings
        self.brain = Brain(settings, abstraction)  # replaced, never changed, as news arrives
        self.curve: list[Point] = []
        self.paused = self._held = False
        self.finished = False
        self.error: str | None = None
        context = multiprocessing.get_context("spawn")  # a fork would inherit the window
        self._pipe, far_end = context.Pipe()
        # Not the weights: an argument larger than a pipe's buffer would make `start` wait.
        plan = msgspec.msgpack.encode((settings, self.brain.abstraction))
        self._worker = context.Process(target=_work, args=(far_end, plan, fights), daemon=True)
        self._worker.start()
        far_end.close()
        if sys.platform != "win32" and self._worker.pid:
            with contextlib.suppress(OSError):  # on a busy machine, frames come first
                os.setpriority(os.PRIO_PROCESS, self._worker.pid, WORKER_NICENESS)

    @property
    def fights(self) -> int:
        return self.curve[-1].fights if self.curve else 0

    def poll(self) -> bool:
        """Take in the worker's news without waiting. True if there was any."""
        news = False
        try:
            while not self.finished and self._pipe.poll():
                news = True
                self._receive(self._pipe.recv())
        except (EOFError, OSError):
            self._receive("the training process stopped unexpectedly")
        return news

    def pause(self, paused: bool = True) -> None:
        self.paused = paused
        with contextlib.suppress(OSError):  # it has finished
            self._pipe.send(paused or self._held)

    def hold(self, held: bool) -> None:
        """Wait for another run to catch up. Unlike a pause, this is not the user's doing."""
        if held != self._held:
            self._held = held
            self.pause(self.paused)

    def stop(self) -> None:
        self.finished = True
        self._worker.terminate()
        self._worker.join()
        self._pipe.close()

    def _receive(self, message: Point | Snapshot | str | None) -> None:
        if isinstance(message, Point):
            self.curve.append(message)
        elif isinstance(message, Snapshot):
            self.brain = message.restore(self.brain)
        else:
            self.error = message
            self.stop()


def _work(pipe: Connection, plan: bytes, fights: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's business
    brain = Brain(*msgspec.msgpack.decode(plan, type=tuple[TrainingSettings, Abstraction]))
    # However the window dies, its end of the pipe closes, and that ends the worker.
    with contextlib.suppress(EOFError, OSError):
        try:
            _train(pipe, brain, fights)
            pipe.send(None)
        except UserError as error:
            pipe.send(str(error))
        while True:
            pipe.recv()  # leaving with mail unread could discard what we have just sent


def _train(pipe: Connection, brain: Brain, fights: int) -> None:
    def send_ratings() -> float:
        pipe.send(Snapshot.of(brain))
        return time.monotonic()

    conditions = Conditions(brain.settings.seed, brain.settings.mode, brain.settings.size)
    tests = running_score(learned("lab", brain).make, find_squad("rusher").make, 10**12, conditions)
    wins = deque([0], maxlen=WINDOW + 1)  # running totals
    sent = time.monotonic()
    while True:
        # The first point has no earlier tests to lean on.
        wins.extend(next(tests).wins for _ in range(TESTS_PER_POINT * (1 if brain.fights else 5)))
        pipe.send(Point(brain.fights, (wins[-1] - wins[0]) / (len(wins) - 1)))
        if brain.fights >= fights or time.monotonic() - sent > RATINGS_EVERY:
            sent = send_ratings()
        if brain.fights >= fights:
            return
        paused = False
        while paused or pipe.poll():
            if paused := pipe.recv():
                sent = send_ratings()
        train(brain, min(FIGHTS_PER_POINT, fights - brain.fights))
