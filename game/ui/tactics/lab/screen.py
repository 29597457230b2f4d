"""The lab's frame: its tabs, and the keys that work on every page."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ui.core.app import App, Scene
from game.ui.core.dialog import ask
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Hint
from game.ui.tactics.lab.comparison import ComparePage
from game.ui.tactics.lab.page import Page
from game.ui.tactics.lab.policy_page import PolicyPage
from game.ui.tactics.lab.runs import Runs
from game.ui.tactics.lab.train_page import TrainPage
from game.ui.tactics.lab.update_page import UpdatePage
from game.ui.tactics.style import draw_tab

PAGES = TrainPage, ComparePage, UpdatePage, PolicyPage
TABS = [FRect(200 + 176 * number, 22, 170, 36) for number in range(len(PAGES))]


class LabScreen(Scene):
    def __init__(self, app: App, runs: Runs | None = None, may_save: bool = True) -> None:
        super().__init__(app)
        self.runs = runs or Runs()
        self.pages: list[Page] = [page(app, self.runs, self._unless_unsaved) for page in PAGES]
        self.page = self.pages[0]
        self._may_save = may_save
        self._entered_with = self.runs.shown

    def turn_to(self, number: int) -> None:
        self.page = self.pages[number % len(self.pages)]
        self._enter()

    def _enter(self) -> None:
        self._entered_with = self.runs.shown
        self.app.fade()
        self.page.enter()

    def update(self) -> None:
        player, pointer = self.player, self.app.players.state.pointer
        if player.pressed("menu.back") or pointer.right_clicked:
            self.app.sound.play("menu back")
            self._unless_unsaved("leave", lambda: self.app.close(self))
        elif player.pressed("lab.train"):
            self.app.sound.play("menu choose")
            self._train_or_pause()
        elif player.pressed("lab.reset"):
            self.app.sound.play("menu back")
            self._unless_unsaved("reset", self.runs.reset)
        elif player.pressed("lab.save") and self._may_save:
            self._save()
        elif (number := self._wanted_page()) is not None:
            self.app.sound.play("menu move")
            self.turn_to(number)
        else:
            self.page.update()
        if self.runs.shown is not self._entered_with:
            self._enter()
        self.runs.update()

    def _wanted_page(self) -> int | None:
        pointer = self.app.players.state.pointer
        for number, tab in enumerate(TABS):
            clicked = pointer.clicked and tab.collidepoint(pointer.position)
            if clicked or self.player.pressed(f"lab.page_{number + 1}"):
                return number
        step = self.player.pressed("lab.next_page") - self.player.pressed("lab.previous_page")
        return self.pages.index(self.page) + step if step else None

    @property
    def _starts_anew(self) -> bool:
        """Nothing is training, or the settings have been changed since it began."""
        return all(run.recipe != self.runs.recipe for run in self.runs.under_way)

    def _train_or_pause(self) -> None:
        if self._starts_anew:
            self.runs.train()
        else:
            self.runs.pause(not self.runs.paused)

    def _save(self) -> None:
        if not self.runs.unsaved:
            self.app.sound.play("refuse")
            trained = self.runs.brain.fights
            self.app.notices.toast("It is saved already." if trained else "Train a squad first.")
            return
        with self.app.saving():
            name = self.runs.save().stem
            self.app.sound.play("reveal")
            self.app.notices.toast(
                f"Saved as {name}. It is now among the squads to watch or fight."
            )

    def _unless_unsaved(self, verb: str, then: Callable[[], object]) -> None:
        """Do something that drops the squad, but offer to save it first."""

        def save_first() -> None:
            self._save()
            if not self.runs.unsaved:
                then()

        if self._may_save and self.runs.unsaved:
            text = f"The squad has trained for {self.runs.brain.fights:,} fights, and is not saved."
            answers = (f"Save and {verb}", save_first), (f"{verb.title()} without saving", then)
            ask(self.app, "Save the squad?", text, *answers, ("Cancel", None))
        else:
            then()

    def leave(self) -> None:
        self.runs.stop()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        canvas.text("The lab", (24, 38), theme.HEADING, weight="black")
        for page, tab in zip(self.pages, TABS, strict=True):
            draw_tab(canvas, tab, page.title, theme.TEXT, lit=page is self.page)
        if run := self.runs.shown:
            color = run.curve.color
            wins = "starting…" if run.win_rate is None else f"wins {run.win_rate:.0%}"
            canvas.text(wins, (1260, 40), 30, color, "black", "midright")
            state = "Paused at" if self.runs.paused else f"Run {run.curve.mark}:"
            at = 1108, 42
            canvas.text(
                f"{state} {run.worker.fights:,} fights", at, 18, theme.DIM, anchor="midright"
            )
        else:
            canvas.text("Nothing is trained yet", (1260, 40), color=theme.DIM, anchor="midright")
        self.page.draw(canvas)

    def hints(self) -> Sequence[Hint]:
        train = "train" if self._starts_anew else "carry on" if self.runs.paused else "pause"
        hints = [
            ("lab.train", train),
            ("lab.previous_page lab.next_page", "page"),
            *self.page.hints(),
        ]
        if self.runs.all:
            hints += [("lab.save", "save")] * self._may_save + [("lab.reset", "reset")]
        return [*hints, ("menu.back", "back")]
