"""How the talk begins and ends: the hook, the plan with its credits, and the recap."""

from typing import NamedTuple

from pygame import FRect

from game.fights import bot, ghost_fighter
from game.meetup.guessing import LEAST_SECONDS
from game.ui.core import Scene
from game.ui.core.kit import HALL, Canvas, Color, Column, draw_qr, theme, widgets
from game.ui.fighter.guess.ballot import draw_letter
from game.ui.fighter.guess.games import GuessByClips
from game.ui.fighter.render.painter import GHOST, MASKED, PLAYER
from game.ui.meetup.show.fights import BESIDE_PANEL, FightSlide, one_minute_of
from game.ui.meetup.show.slide import FIGURE, MAIN, PANEL, PICTURE, Slide

STYLE = "jumper"
FULL_WIDTH = PICTURE.width - 2 * MAIN.x


class Part(NamedTuple):
    """One part of the talk, with its source and its lesson."""

    title: str
    color: Color
    source: str
    lesson: str


PARTS = (
    Part(
        "Copying a player",
        theme.CYAN,
        "After the article on the ghost AI of Vapor Trails",
        "Find a moment like this one, and do what they did.",
    ),
    Part(
        "Learning from reward",
        theme.GREEN,
        "After the article on the SARSA(λ) AI of Project Aleron, "
        "by Sergej Tihonov, Eike Wulff and Benjamin Justice",
        "SARSA corrects a rating. λ passes the correction back.",
    ),
    Part(
        "Both at once",
        theme.PINK,
        "Your own ghost, turned up until it beats you",
        "Habit offers moves, and a rating tilts the odds.",
    ),
)


class Hook(FightSlide):
    """The opening slide, which asks which of two fighters is the original."""

    caption = "Only one of them has a plan. The other just watched it for a minute."
    seconds = 16
    invitation = "vote on two clips"
    headline = "Which is the original?"
    frame = FRect(BESIDE_PANEL.topleft, (PICTURE.width, BESIDE_PANEL.height))
    looks = MASKED, MASKED

    def begin(self) -> None:
        ghost = ghost_fighter("", one_minute_of(STYLE), self.seed)
        self.fight(bot(STYLE, self.seed), ghost)
        self.conductor.renderer.overhead = 60  # for the letters

    def draw(self, canvas: Canvas) -> None:
        renderer = self.conductor.renderer
        renderer.draw(canvas)
        canvas.text(self.headline, (640, 64), FIGURE, weight="black", anchor="center")
        for side, figure in enumerate(renderer.figures):
            x, y = renderer.camera.to_screen(figure.feet + 1.6j)
            draw_letter(canvas, side, (x, y - 30), renderer.looks[side].body)

    def take_over(self) -> Scene:
        """Open the guessing game.

        It is about the presenter, once they have played for long enough.
        """
        if self.kept.presenter.seconds >= LEAST_SECONDS:
            return GuessByClips(self.app, "the presenter", self.kept.presenter, "recall", self.seed)
        return GuessByClips(self.app, "a script", one_minute_of(STYLE), "recall", self.seed)


class Answer(Hook):
    """The slide that answers the opening question."""

    caption = "A is a script, and B is its ghost. Tonight, A can be you."
    seconds = 8
    headline = "A is the original"
    looks = PLAYER, GHOST


class Plan(Slide):
    """The slide that lists the talk's parts, with their credits."""

    caption = "Two published game AIs, and what they can do together."

    def draw(self, canvas: Canvas) -> None:
        _draw_parts(canvas, FULL_WIDTH, [part.source for part in PARTS])


class Recap(Slide):
    """The closing slide."""

    caption = "Thank you! Now come and make your own ghost."
    seconds = 20

    def draw(self, canvas: Canvas) -> None:
        link = self.app.link
        _draw_parts(canvas, MAIN.width if link else FULL_WIDTH, [part.lesson for part in PARTS])
        if link:
            column = Column(canvas, PANEL, HALL)
            draw_qr(canvas, column.room(PANEL.width), link)
            column.note(link.partition("://")[2], theme.TEXT)


def _draw_parts(canvas: Canvas, width: float, lines: list[str]) -> None:
    for number, (part, line) in enumerate(zip(PARTS, lines, strict=True)):
        box = FRect(MAIN.x, MAIN.y + 194 * number, width, 184)
        widgets.panel(canvas, box, part.color)
        at = box.x + 56, box.centery
        canvas.text(str(number + 1), at, 110, part.color, "black", "center")
        column = Column(canvas, (box.x + 116, box.y + 10, width - 132, box.height - 14), HALL)
        column.line(part.title, 52, part.color, "black")
        column.words(line, size=36)
