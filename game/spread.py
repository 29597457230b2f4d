"""Slow work, written in steps, so that a screen can give it a little of each frame.

The work is a generator that yields between short pieces and returns its result. What it finds does
not depend on how it is spread.
"""

import math
import time
from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
Steps: TypeAlias = Generator[None, None, T]

SLICE_SECONDS = 0.004  # of a tick, for work that goes on behind a moving picture


class Job(Generic[T]):
    """Steps that are under way. Once it is `done`, it has their `result`."""

    result: T

    def __init__(self, steps: Steps[T]) -> None:
        self.done = False
        self._steps = steps

    def work(self, seconds: float = SLICE_SECONDS) -> bool:
        """Take one step, and more for about so long. Return whether the job is done."""
        deadline = time.perf_counter() + seconds
        while not self.done:
            try:
                next(self._steps)
            except StopIteration as end:
                self.result = end.value
                self.done = True
            if time.perf_counter() >= deadline:
                break
        return self.done


def finish(steps: Steps[T]) -> T:
    """Take all the steps at once, and return their result."""
    job = Job(steps)
    job.work(math.inf)
    return job.result
