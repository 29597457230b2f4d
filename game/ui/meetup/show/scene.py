"""Turns the slides: at the presenter's pace, or round and round while it is left alone."""

import gc
from collections.abc import Sequence

from game.fighter import TICKS_PER_SECOND, load_stage
from game.fights.contestants import OWN_GHOST
from game.fights.lessons.lesson import Student
from game.ghost.library import Ghost
from game.ui.core import App, Scene, ask
from game.ui.core.kit import Canvas, Key, cycle, theme
from game.ui.fighter.fight.lesson import Classroom, offer_lessons
from game.ui.meetup.queue import Queue
from game.ui.meetup.show import copying, dial, outline, squads, star
from game.ui.meetup.show.slide import CAPTION, Kept, Slide, draw_slide

COPYING, REWARD, BOTH = (part.title for part in outline.PARTS)
CHAPTERS: dict[str, tuple[type[Slide], ...]] = {
    "Mirror Match": (outline.Hook, outline.Answer, outline.Plan),
    COPYING: (copying.Situation, copying.Choice, copying.Recall, copying.Reaction),
    REWARD: (
        *(star.FirstWalk, star.OneUpdate, star.Traces, star.Race),
        *(squads.Layers, squads.Maps, squads.State, squads.Ratings, squads.Tactician),
    ),
    BOTH: (dial.TheDial,),
    "To take home": (outline.Recap,),
}
SLIDES = [(title, slide) for title, slides in CHAPTERS.items() for slide in slides]
STARTS = [SLIDES.index((title, slides[0])) for title, slides in CHAPTERS.items()]
JUMPS = " ".join(f"show.chapter_{number}" for number in range(len(CHAPTERS)))
SLOWNESS = (1, 2, 4)
ABANDONED_TICKS = 300 * TICKS_PER_SECOND  # with no input, after which the show runs itself again


class Show(Scene):
    """The screen that presents the talk."""

    def __init__(self, app: App, seed: int = 0) -> None:
        super().__init__(app)
        self.presented = False  # someone has the clicker, so no slide turns by itself
        self.slowness = 1
        self.kept = Kept()
        self._seed = seed
        self._slide: Slide | None = None
        self._queue: Queue | None = None
        self.go_to(0)

    @property
    def slide(self) -> Slide:
        """The current slide, made on first use so that the show can recover from a fault in it."""
        self._slide = self._slide or SLIDES[self.number][1](self.app, self._seed, self.kept)
        return self._slide

    def go_to(self, number: int) -> None:
        self.leave()
        self.number = number % len(SLIDES)
        self.paused = False
        self.app.fade()

    def leave(self) -> None:
        slide = self._slide
        self._slide = None
        if slide:
            slide.leave()

    @property
    def _share_shown(self) -> float:
        return 1 if self.presented else self.slide.age / (self.slide.seconds * TICKS_PER_SECOND)

    @property
    def _abandoned(self) -> bool:
        return self.app.players.state.idle_ticks >= ABANDONED_TICKS

    def update(self) -> None:
        if self.paused:
            return
        self.presented &= not self._abandoned
        if self.app.players.state.tick % self.slowness == 0:
            self.slide.update()
        if not self.presented and self._share_shown >= 1:
            self.go_to(self.number + 1)
            if self.number == 0:
                self._forget()

    def _forget(self) -> None:
        """Drop what the last loop left.

        A new loop speaks to new people. Old pictures, left to go in their own time, would fragment
        memory over the hours.
        """
        self.kept = Kept()
        self.app.window.canvas.cache.clear()
        gc.collect()

    def keys(self) -> Sequence[Key]:
        slow = "slow" if self.slowness == 1 else f"speed 1/{self.slowness}"
        return [
            Key("show.previous show.next", "slide", step=self._turn),
            Key(JUMPS, "chapter", pick=self._jump),
            Key("show.pause", "go on" if self.paused else "pause", self._toggle_pause),
            Key("show.slow", slow, self._slow_down),
            Key("show.take_over", self.slide.invitation, self._take_over),
            Key("show.lesson", "lesson" if self.slide.offers_lesson else "", self._offer_lesson),
            Key("show.queue", "make your own ghost", self._open_queue),
            Key("menu.back", "leave", self._confirm_leaving),
        ]

    def _turn(self, step: int) -> None:
        """Turn the slide, stopping at either end of the talk."""
        self.presented = True
        if 0 <= self.number + step < len(SLIDES):
            self.go_to(self.number + step)

    def _jump(self, chapter: int) -> None:
        self.presented = True
        self.go_to(STARTS[chapter])

    def _toggle_pause(self) -> None:
        self.paused = not self.paused

    def _slow_down(self) -> None:
        self.slowness = cycle(SLOWNESS, self.slowness, 1)

    def _take_over(self) -> None:
        if self.slide.invitation:
            self.presented = True
            self.app.push(self.slide.take_over())

    def _offer_lesson(self) -> None:
        """Let a volunteer teach a blank ghost, which is never saved."""
        if self.slide.offers_lesson:
            self.presented = True
            offer_lessons(self.app, Classroom(Student(OWN_GHOST, Ghost()), load_stage()))

    def _open_queue(self) -> None:
        self._queue = Queue(self.app)
        self.app.push(self._queue)
        self._queue.begin_turn()

    def _confirm_leaving(self) -> None:
        """Ask before leaving, since one Escape too many must not end a talk."""
        ask(self.app, "Leave the show?", "", ("Carry on", None), ("Leave", self.close))
        self.presented = True

    def wait(self) -> None:
        clicked = self.player.pressed("clicker.next") or self.player.pressed("clicker.previous")
        if (clicked or self._abandoned) and self._queue not in self.app.scenes:
            self.app.close_above(self)

    def resume(self) -> None:
        if self._slide and self._slide.taken_over:
            self.go_to(self.number)

    def recover(self) -> bool:
        self.go_to(self.number + 1)
        return True

    def draw(self, canvas: Canvas) -> None:
        draw_slide(canvas, self.slide)
        step = theme.WIDTH / len(SLIDES)
        for number in range(len(SLIDES)):
            gap = 8 if number in STARTS else 0
            done = min(1, self.number + self._share_shown - number)
            canvas.rect((number * step + gap, CAPTION.y, step - gap, 4), theme.LINE)
            canvas.rect((number * step + gap, CAPTION.y, (step - gap) * done, 4), theme.AMBER)
        place = "paused" if self.paused else SLIDES[self.number][0]
        canvas.text(place, (1252, 695), theme.SMALL, theme.AMBER, "bold", "midright", 240)
