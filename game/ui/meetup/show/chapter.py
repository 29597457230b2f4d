"""One chapter of the show. The real AIs run in it, and it saves nothing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.ui.core.app import App, Scene
from game.ui.core.kit.canvas import Area, Canvas

PICTURE = FRect(0, 0, 1280, 600)  # the caption and the hints are below it


class Chapter(ABC):
    title = ""  # a few words
    seconds = 30  # how long it runs when left alone

    def __init__(self, app: App, seed: int) -> None:
        self.app = app
        self.seed = seed

    @property
    @abstractmethod
    def caption(self) -> str:
        """One line in plain words, about 75 characters at most. It may change as things happen."""

    @abstractmethod
    def update(self) -> None:
        """One tick. The show skips it while paused, and calls it less often when slowed."""

    def hides(self) -> Sequence[Area]:
        """Where it leaves none of the backdrop to be seen."""
        return ()

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Into PICTURE."""

    @abstractmethod
    def take_over(self) -> Scene:
        """A screen in which the presenter plays this chapter. Closing it returns to the show."""

    def leave(self) -> None:  # noqa: B027 (most chapters have nothing to stop)
        """Stop any worker."""
