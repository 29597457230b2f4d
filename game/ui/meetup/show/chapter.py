"""One chapter of the show: one idea in a few slides, and where it draws. The real AIs run in it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from game.ghost.library import Ghost
from game.squad.four_actions.brain import ActionBrain
from game.ui.core import App, Scene
from game.ui.core.kit import HALL, Canvas, Column

PICTURE = FRect(0, 0, 1280, 600)  # the caption and the hints are below it
MAIN = FRect(16, 14, 752, 572)
PANEL = FRect(784, 14, 480, 572)
HALVES = FRect(16, 14, 616, 572), FRect(648, 14, 616, 572)

LABEL, WORDS, FIGURE = HALL.small, HALL.body, HALL.figure


def side_panel(canvas: Canvas, area: FRect = PANEL) -> Column:
    return Column.panel(canvas, area, HALL)


class Slide(NamedTuple):
    caption: str  # one line in plain words
    seconds: int  # how long it stays when the show is left alone


@dataclass
class Kept:
    """What the room has seen being made, for later chapters. None of it is ever saved."""

    presenter: Ghost = field(default_factory=Ghost)
    squad: ActionBrain | None = None


class Chapter(ABC):
    title = ""
    slides: tuple[Slide, ...] = ()

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        self.app = app
        self.seed = seed
        self.kept = kept
        self.slide = 0
        self.age = 0  # ticks on this slide

    @property
    def caption(self) -> str:
        return self.slides[self.slide].caption

    @property
    def busy(self) -> bool:
        """The slide's seconds do not count until its work is done."""
        return False

    def turn_to(self, slide: int) -> None:
        """Called for the first slide too."""
        self.slide, self.age = slide, 0

    def update(self) -> None:  # noqa: B027 (some are still pictures)
        """One tick. The show skips it while paused, and calls it less often when slowed."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Into PICTURE."""

    @abstractmethod
    def take_over(self) -> Scene:
        """A screen in which the presenter carries on from what the room has just seen."""

    def resume(self) -> None:  # noqa: B027
        """That screen has closed."""

    def leave(self) -> None:  # noqa: B027
        """Stop any worker."""
