"""Training in a worker process, so that a window can watch it and never wait for it."""

import contextlib
import copy
import dataclasses
import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator
from multiprocessing.connection import Connection
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from game.squad.learning.additive import Additive
from game.squad.learning.brain import Brain
from game.squad.learning.evaluation import Conditions, Score, running_score
from game.squad.learning.files import SquadFile, pack, unpack
from game.squad.learning.settings import TrainingSettings
from game.squad.learning.training import AnyBrain, train
from game.squad.learning.training_log import TrainingLog
from game.squad.roster import find_squad, learned
from game.squad.tactician.brain import TacticianBrain
from game.store.errors import UserError

WORKER_NICENESS = 12
LAB_FIGHTS = 30_000
# The training fights and the test fights for each point of the curve.
PACE = {"additive": (20, 10), "classic": (20, 10), "tactician": (6, 2)}
# The latest test fights, over which a point's win rate is taken.
WINDOW = {"additive": 150, "classic": 150, "tactician": 40}
SCORE_EVERY = 10  # final tests
RATINGS_EVERY = 0.5  # seconds

# With the result as the only reward, a unit's early decisions learn only through its trace.
TRACE_RACE = (
    TrainingSettings("classic", reward="result", opponent="rusher", gamma=1.0, lam=0.0),
    TrainingSettings("classic", reward="result", opponent="rusher", gamma=1.0, lam=0.8),
)

Trained = TypeVar("Trained", bound=AnyBrain)


class Point(NamedTuple):
    """Test fights are from unseen starts, without exploration.

    So runs with different opponents, rewards or ε can share one chart.
    """

    fights: int
    win_rate: float


class Snapshot(NamedTuple):
    """What has been learned, as it lies in memory: checking it like a file would cost a frame."""

    log: TrainingLog
    ratings: Any

    @classmethod
    def of(cls, brain: AnyBrain) -> "Snapshot":
        if isinstance(brain, TacticianBrain):
            return cls(brain.log, (brain.ratings, brain.odds))
        ratings = brain.ratings
        return cls(brain.log, ratings.weights if isinstance(ratings, Additive) else ratings.rows)

    def restore(self, like: Trained) -> Trained:
        brain = copy.copy(like)
        brain.log = self.log
        if isinstance(brain, TacticianBrain):
            brain.ratings, brain.odds = self.ratings
            return brain
        brain.ratings = Brain(brain.settings, brain.abstraction).ratings
        if isinstance(brain.ratings, Additive):
            brain.ratings.weights[:] = self.ratings
        else:
            brain.ratings.rows = self.ratings
        return brain


class LabRun(Generic[Trained]):
    """A copy of the brain trains until it has had `fights` in all, starting at once.

    Call `poll` every frame and `stop` at the end. It is tested against the squad named `against`,
    or against itself as it began if that is None. The curve mixes tests of a changing squad, so
    whenever training pauses or ends, `score` tests the squad as it stands, and grows to
    `final_tests` fights.
    """

    def __init__(
        self,
        brain: Trained,
        fights: int = LAB_FIGHTS,
        against: str | None = "rusher",
        final_tests: int = 0,
    ) -> None:
        self.settings = brain.settings
        self.brain: Trained = brain  # replaced, never changed, as news arrives
        self.curve: list[Point] = []
        self.score: Score | None = None
        self.paused = self._held = False
        self.finished = False
        self.error: str | None = None
        context = multiprocessing.get_context("spawn")  # a fork would inherit the window
        self._pipe, far_end = context.Pipe()
        # In shared memory: arguments go through a small pipe, and if they did not fit, `start`
        # would wait for the worker to read them, and for ever if it died first.
        packed = msgspec.json.encode(pack(brain))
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
            self._pipe.send((paused, self._held))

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

    def _receive(self, message: Point | Score | Snapshot | str | None) -> None:
        if isinstance(message, Point):
            self.curve.append(message)
            self.score = None
        elif isinstance(message, Score):
            self.score = message
        elif isinstance(message, Snapshot):
            self.brain = message.restore(self.brain)
        else:
            self.error = message
            self.stop()


def _work(pipe: Connection, squad: Any, fights: int, against: str | None, final_tests: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # where it is not inherited
    brain = unpack(msgspec.json.decode(squad.raw, type=SquadFile))
    # However the window dies, its end of the pipe closes, and that ends the worker.
    with contextlib.suppress(EOFError, OSError):
        try:
            _train(pipe, brain, fights, against, final_tests)
            pipe.send(None)
        except UserError as error:
            pipe.send(str(error))
        while True:
            pipe.recv()  # leaving with mail unread could discard what we have just sent


def _train(
    pipe: Connection, brain: AnyBrain, fights: int, against: str | None, final_tests: int
) -> None:
    def send_ratings() -> float:
        pipe.send(Snapshot.of(brain))
        return time.monotonic()

    settings, first = brain.settings, brain.fights
    fights_a_point, tests_a_point = PACE[settings.learner]
    conditions = Conditions(settings.seed, settings.mode, settings.size, brain.board, brain.roster)
    rival = find_squad(against) if against else learned("before", unpack(pack(brain)))
    squads = learned("lab", brain).make, rival.make

    def final_scores() -> Iterator[Score]:
        fresh = dataclasses.replace(conditions, seed=conditions.seed + 1)
        for score in running_score(*squads, final_tests, fresh):
            if score.fights % SCORE_EVERY == 0 or score.fights == final_tests:
                yield Score(score.wins, score.draws, score.losses)

    tests = running_score(*squads, 10**12, conditions)
    wins = deque([0], maxlen=WINDOW[settings.learner] + 1)  # running totals
    sent = time.monotonic()
    while True:
        # The first point has no earlier tests to lean on.
        wins.extend(
            next(tests).wins for _ in range(tests_a_point * (1 if brain.fights > first else 5))
        )
        pipe.send(Point(brain.fights, (wins[-1] - wins[0]) / (len(wins) - 1)))
        if brain.fights >= fights or time.monotonic() - sent > RATINGS_EVERY:
            sent = send_ratings()
        if brain.fights >= fights:
            for score in final_scores():
                pipe.send(score)
            return
        if pipe.poll():
            sent = send_ratings()
            _wait(pipe, final_scores())
        train(brain, min(fights_a_point, fights - brain.fights))


def _wait(pipe: Connection, scores: Iterator[Score]) -> None:
    """For as long as the run is paused or held. A pause is spent on testing."""
    paused = held = False
    while paused or held or pipe.poll():
        if paused and not pipe.poll() and (score := next(scores, None)):
            pipe.send(score)
        else:
            paused, held = pipe.recv()
