"""The wait for slow work, during which the window keeps answering."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from pygame import FRect

from game.spread import Job, Steps
from game.ui.core.app import App, Scene
from game.ui.core.forms import Dialog
from game.ui.core.kit import Canvas, Key, theme, widgets

T = TypeVar("T")

WORK_SECONDS = 0.008  # of each tick: nothing else is moving
QUIET_TICKS = 20  # a wait that is no longer shows nothing; a tick of work may last two frames
BOX = FRect(320, 270, 640, 132)
SWEEP_TICKS = 60
SWEEP_SHARE = 0.25  # of the bar


def wait_for(app: App, words: str, steps: Steps[T], then: Callable[[T], object]) -> None:
    """Hand the steps' result to `then`: at once if they are quick, or else after a wait."""
    job = Job(steps)
    if job.work(WORK_SECONDS):
        then(job.result)
    else:
        app.push(Waiting(app, words, job, then))


class Waiting(Scene, Generic[T]):
    """Lies over the screen that asked for a job until it is done. Backing out gives it up."""

    overlay = True

    def __init__(self, app: App, words: str, job: Job[T], then: Callable[[T], object]) -> None:
        super().__init__(app)
        self.words = words
        self.share: float | None = None  # of the work that is done, where that is known
        self._job = job
        self._then = then
        self._ticks = 0

    def update(self) -> None:
        self._ticks += 1
        if self._job.done:  # what follows is slow to open, so it gets a tick of its own
            self.app.close(self, resume=False)  # the wait has changed nothing below it
            self._then(self._job.result)
            return
        try:
            self._job.work(WORK_SECONDS)
        except Exception:
            self.close()
            raise

    def keys(self) -> Sequence[Key]:
        return [self.back("cancel")]

    def draw(self, canvas: Canvas) -> None:
        if self._ticks < QUIET_TICKS:
            return
        canvas.dim(Dialog.dimming)
        inside = widgets.panel(canvas, BOX).inflate(-20, 0)
        canvas.text(self.words, (inside.x, inside.y + 28), 34, weight="black", width=inside.width)
        bar = FRect(inside.x, BOX.bottom - 44, inside.width, 12)
        canvas.rect(bar, theme.NIGHT, radius=6)
        if self.share is None:
            swept = abs(self._ticks / SWEEP_TICKS % 2 - 1)
            bar.x += swept * (1 - SWEEP_SHARE) * bar.width
        bar.width *= SWEEP_SHARE if self.share is None else self.share
        canvas.rect(bar, theme.CYAN, radius=6)
