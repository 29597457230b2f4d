"""Runs the chapters: at the presenter's pace, or round and round while it is left alone."""

import gc
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.fighter import TICKS_PER_SECOND
from game.ui.core import App, Scene, ask
from game.ui.core.kit import Canvas, Key, cycle, theme
from game.ui.meetup.queue import Queue
from game.ui.meetup.show.chapter import PICTURE, Chapter, Kept
from game.ui.meetup.show.fighter.guess import GuessWhichOne
from game.ui.meetup.show.fighter.learning import GhostLearns
from game.ui.meetup.show.fighter.rival import TheRival
from game.ui.meetup.show.fighter.table import RecordingToTable
from game.ui.meetup.show.tactics.before_and_after import BeforeAndAfter
from game.ui.meetup.show.tactics.decision import OneDecision
from game.ui.meetup.show.tactics.star import PathToStar
from game.ui.meetup.show.tactics.training import SquadLearns
from game.ui.meetup.show.tactics.update import OneUpdate
from game.ui.meetup.show.tactics.what_if import ChangeTheGame

CHAPTERS: tuple[type[Chapter], ...] = (
    RecordingToTable,
    GhostLearns,
    GuessWhichOne,
    TheRival,
    OneDecision,
    OneUpdate,
    PathToStar,
    SquadLearns,
    BeforeAndAfter,
    ChangeTheGame,
)
JUMPS = [f"show.chapter_{number + 1}" for number in range(len(CHAPTERS))]
SLOWNESS = (1, 2, 4)
CAPTION = FRect(0, PICTURE.bottom, theme.WIDTH, theme.HEIGHT - PICTURE.bottom)
ABANDONED_TICKS = 300 * TICKS_PER_SECOND  # with no input, after which the show runs itself again


class Show(Scene):
    def __init__(self, app: App, seed: int = 0) -> None:
        super().__init__(app)
        self.paused = False
        self.presented = False  # someone has the clicker, so no slide turns by itself
        self.slowness = 1
        self.kept = Kept()
        self._seed = seed
        self._chapter: Chapter | None = None
        self._taken_over = False
        self.go_to(0)

    def go_to(self, number: int, slide: int = 0) -> None:
        """The chapter is built when first used, where the show can recover from a fault in it."""
        self.leave()
        self.number = number % len(CHAPTERS)
        self._first_slide = slide
        self._seed += 1
        self._begin_slide()

    def turn(self, step: int) -> None:
        """To the next slide or the one before. Either end of a chapter leads to another's start."""
        slide = self.chapter.slide + step
        if 0 <= slide < len(self.chapter.slides):
            self.chapter.turn_to(slide)
            self._begin_slide()
        else:
            self.go_to(self.number + step)

    def _begin_slide(self) -> None:
        self.paused = False
        self._ticks = 0
        self.app.fade()

    @property
    def chapter(self) -> Chapter:
        if self._chapter is None:
            # Left to go in their own time, the last chapter's pictures fragment memory for hours.
            self.app.window.canvas.cache.clear()
            gc.collect()
            self._chapter = CHAPTERS[self.number](self.app, self._seed, self.kept)
            self._chapter.turn_to(self._first_slide)
        return self._chapter

    @property
    def _slide_done(self) -> float:
        if self.presented:
            return 1
        return self._ticks / (self.chapter.slides[self.chapter.slide].seconds * TICKS_PER_SECOND)

    @property
    def _abandoned(self) -> bool:
        return self.app.players.state.idle_ticks >= ABANDONED_TICKS

    def update(self) -> None:
        if self.paused:
            return
        self.presented &= not self._abandoned
        if self.app.players.state.tick % self.slowness == 0:
            self.chapter.update()
            self.chapter.age += 1
            self._ticks += not (self.presented or self.chapter.busy)
        if not self.presented and self._slide_done >= 1:
            self.turn(1)
            if self.number == 0:  # a new round of the loop speaks to new people
                self.kept = Kept()

    def keys(self) -> Sequence[Key]:
        slow = "slow" if self.slowness == 1 else f"speed 1/{self.slowness}"
        return [
            Key("show.previous show.next", "slide", step=partial(self._present, self.turn)),
            Key(" ".join(JUMPS), "chapter", pick=partial(self._present, self.go_to)),
            Key("show.pause", "go on" if self.paused else "pause", self._toggle_pause),
            Key("show.slow", slow, self._slow_down),
            Key("show.take_over", "take over", self._take_over),
            Key("show.queue", "make your own ghost", self._open_queue),
            Key("menu.back", "leave", self._confirm_leaving),
        ]

    def _present(self, move: Callable[[int], None], where: int) -> None:
        move(where)
        self.presented = True

    def _toggle_pause(self) -> None:
        self.paused = not self.paused

    def _slow_down(self) -> None:
        self.slowness = cycle(SLOWNESS, self.slowness, 1)

    def _take_over(self) -> None:
        self.app.push(self.chapter.take_over())
        self._taken_over = self.presented = True

    def _open_queue(self) -> None:
        self.app.replace(self, queue := Queue(self.app, Show))
        queue.begin_turn()

    def _confirm_leaving(self) -> None:
        """One Escape too many must not end a talk."""
        ask(self.app, "Leave the show?", "", ("Carry on", None), ("Leave", self.close))
        self.presented = True

    def wait(self) -> None:
        clicked = self.player.pressed("clicker.next") or self.player.pressed("clicker.previous")
        if clicked or self._abandoned:
            self.app.close_above(self)

    def resume(self) -> None:
        if self._taken_over:
            self._taken_over = self.paused = False
            self.chapter.resume()

    def recover(self) -> bool:
        self._taken_over = False
        self.go_to(self.number + 1)
        return True

    def leave(self) -> None:
        chapter, self._chapter = self._chapter, None
        if chapter:
            chapter.leave()

    def draw(self, canvas: Canvas) -> None:
        chapter = self.chapter
        with canvas.clipped(PICTURE):
            canvas.backdrop()
            chapter.draw(canvas)
        canvas.rect(CAPTION, theme.DEEP)
        step = theme.WIDTH / len(CHAPTERS)
        reached = self.number + (chapter.slide + self._slide_done) / len(chapter.slides)
        for number in range(len(CHAPTERS)):
            x, done = number * step + 2, min(1, reached - number)
            canvas.rect((x, CAPTION.y, step - 4, 4), theme.LINE)
            canvas.rect((x, CAPTION.y, (step - 4) * done, 4), theme.AMBER)
        canvas.text(chapter.caption, (640, CAPTION.y + 38), 36, theme.TEXT, "bold", "center", 1250)
        place = "paused" if self.paused else f"{self.number + 1} · {chapter.title}"
        canvas.text(place, (1252, 695), theme.SMALL, theme.AMBER, "bold", "midright", 240)
