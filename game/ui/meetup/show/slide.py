"""One slide of the show. It is made anew whenever it opens, so it is the same every time."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.ghost.library import Ghost
from game.ui.core import App, Scene
from game.ui.core.kit import HALL, Canvas, Column, Key, theme

PICTURE = FRect(0, 0, theme.WIDTH, 600)
CAPTION = FRect(0, PICTURE.bottom, theme.WIDTH, theme.HEIGHT - PICTURE.bottom)
MAIN = FRect(16, 14, 752, 572)
PANEL = FRect(784, 14, 480, 572)
HALVES = FRect(16, 14, 616, 572), FRect(648, 14, 616, 572)

LABEL = HALL.small
WORDS = HALL.body
FIGURE = HALL.figure


def side_panel(canvas: Canvas) -> Column:
    return Column.panel(canvas, PANEL, HALL)


@dataclass
class Kept:
    """What people have played in take-overs, for later slides. None of it is ever saved."""

    presenter: Ghost = field(default_factory=Ghost)
    volunteer: Ghost = field(default_factory=Ghost)


class Slide(ABC):
    """The base of every slide: a caption, a length, and perhaps a way to take it over."""

    caption = ""  # one line in plain words
    seconds = 12  # for which it stays when the show is left alone
    invitation = ""  # to take it over, if it can be
    offers_lesson = False  # in which a volunteer teaches a ghost in front of the room

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        self.app = app
        self.seed = seed
        self.kept = kept
        self.age = 0  # in ticks
        self.taken_over = False
        self.begin()

    def begin(self) -> None:  # noqa: B027 (some are still pictures)
        """Make what it shows."""

    def update(self) -> None:
        self.age += 1

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw the slide into PICTURE."""

    def take_over(self) -> Scene:
        return TakeOver(self)

    def keys(self, give_back: Key) -> Sequence[Key]:
        """Return the keys that work while the slide is taken over."""
        return [give_back]

    def leave(self) -> None:  # noqa: B027
        """Keep what was played, and stop any worker."""


def draw_slide(canvas: Canvas, slide: Slide) -> None:
    with canvas.clipped(PICTURE):
        canvas.backdrop()
        slide.draw(canvas)
    canvas.rect(CAPTION, theme.DEEP)
    canvas.text(slide.caption, (640, CAPTION.y + 38), 36, theme.TEXT, "bold", "center", 1250)


class TakeOver(Scene):
    """The same slide at the same size, with the keys handed to it."""

    def __init__(self, slide: Slide) -> None:
        super().__init__(slide.app)
        self.slide = slide
        slide.taken_over = True

    def update(self) -> None:
        self.slide.update()

    def keys(self) -> Sequence[Key]:
        return self.slide.keys(self.back("show"))

    def draw(self, canvas: Canvas) -> None:
        draw_slide(canvas, self.slide)
