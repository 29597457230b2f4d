"""Runs the chapters, one after another, for as long as it is left alone."""

import gc
from collections.abc import Sequence

from pygame import FRect

from game.fighter.feel import TICKS_PER_SECOND
from game.ui.core.app import App, Scene
from game.ui.core.dialog import ask
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Hint
from game.ui.core.kit.menu import cycle
from game.ui.meetup.queue import Queue
from game.ui.meetup.show import ghost_chapters
from game.ui.meetup.show.chapter import PICTURE, Chapter
from game.ui.tactics import chapters as tactics_chapters

CHAPTERS: tuple[type[Chapter], ...] = (*ghost_chapters.CHAPTERS, *tactics_chapters.CHAPTERS)
SLOWNESS = (1, 2, 4)
CAPTION = FRect(0, PICTURE.bottom, theme.WIDTH, theme.HEIGHT - PICTURE.bottom)
ABANDONED_TICKS = 300 * TICKS_PER_SECOND  # after a take-over with no input, the show goes on
PRESENTER_TICKS = 90 * TICKS_PER_SECOND  # a chapter that was chosen waits this long for its talk


class Show(Scene):
    def __init__(self, app: App, seed: int = 0) -> None:
        super().__init__(app)
        self.paused = False
        self.slowness = 1
        self._seed = seed
        self._chapter: Chapter | None = None
        self.go_to(0)

    def go_to(self, number: int, at_least: int = 0) -> None:
        """The chapter is built when first used, where the show can recover from a fault in it."""
        self.leave()
        self.number = number % len(CHAPTERS)
        self.paused = False
        self._ticks = 0
        self._length = max(at_least, CHAPTERS[self.number].seconds * TICKS_PER_SECOND)
        self._seed += 1
        self.app.fade()

    @property
    def chapter(self) -> Chapter:
        if self._chapter is None:
            # Left to go in their own time, the last chapter's pictures fragment memory for hours.
            self.app.window.canvas.cache.clear()
            gc.collect()
            self._chapter = CHAPTERS[self.number](self.app, self._seed)
        return self._chapter

    def update(self) -> None:
        if self._follow_presenter() or self.paused:
            return
        if self.app.players.state.tick % self.slowness == 0:
            self.chapter.update()
            self._ticks += 1
        if self._ticks >= self._length:
            self.go_to(self.number + 1)

    def _follow_presenter(self) -> bool:
        """True if the screen has changed."""
        player, app = self.player, self.app
        self.paused ^= player.pressed("show.pause")
        if player.pressed("show.slow"):
            self.slowness = cycle(SLOWNESS, self.slowness, 1)
        numbered = [n for n in range(len(CHAPTERS)) if player.pressed(f"show.chapter_{n + 1}")]
        step = player.pressed("show.next") - player.pressed("show.previous")
        if numbered or step:
            self.go_to(numbered[0] if numbered else self.number + step, PRESENTER_TICKS)
        elif player.pressed("menu.back"):  # one Escape too many must not end a talk
            ask(app, "Leave the show?", "", ("Carry on", None), ("Leave", lambda: app.close(self)))
        elif player.pressed("show.take_over"):
            app.push(self.chapter.take_over())
        elif player.pressed("show.queue"):
            queue = Queue(app, Show)
            app.replace(self, queue)
            queue.begin_turn()
        else:
            return False
        return True

    def wait(self) -> None:
        click = self.player.pressed("clicker.next") - self.player.pressed("clicker.previous")
        if click or self.app.players.state.idle_ticks >= ABANDONED_TICKS:
            self.app.close_above(self)
        if click:
            self.go_to(self.number + click, PRESENTER_TICKS)

    def recover(self) -> bool:
        self.go_to(self.number + 1)
        return True

    def leave(self) -> None:
        chapter, self._chapter = self._chapter, None
        if chapter:
            chapter.leave()

    def hints(self) -> Sequence[Hint]:
        return [
            ("show.previous show.next", "chapter"),
            (" ".join(f"show.chapter_{n + 1}" for n in range(len(CHAPTERS))), "jump"),
            ("show.pause", "go on" if self.paused else "pause"),
            ("show.slow", "slow" if self.slowness == 1 else f"speed 1/{self.slowness}"),
            ("show.take_over", "take over"),
            ("show.queue", "make your own ghost"),
            ("menu.back", "leave"),
        ]

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped(PICTURE):
            canvas.backdrop(*self.chapter.hides())
            self.chapter.draw(canvas)
        canvas.rect(CAPTION, theme.DEEP)
        step = theme.WIDTH / len(CHAPTERS)
        for n in range(len(CHAPTERS)):
            done = 1 if n < self.number else self._ticks / self._length if n == self.number else 0
            canvas.rect((n * step + 2, CAPTION.y, step - 4, 4), theme.LINE)
            canvas.rect((n * step + 2, CAPTION.y, (step - 4) * done, 4), theme.AMBER)
        canvas.text(
            self.chapter.caption,
            (640, CAPTION.y + 38),
            32,
            weight="bold",
            anchor="center",
            width=1240,
        )
        place = "paused" if self.paused else f"{self.number + 1} · {self.chapter.title}"
        canvas.text(place, (1252, 695), theme.SMALL, theme.AMBER, "bold", "midright", 240)
