"""The lab's frame: its tabs, and the keys that work on every page."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.input.maps import actions_of
from game.squad.four_actions.brain import ActionBrain
from game.squad.lab import Run, Runs
from game.ui.core import App, Scene, ask
from game.ui.core.kit import Canvas, Key, theme
from game.ui.tactics.lab.against_rusher import ComparePage
from game.ui.tactics.lab.first_fights import FirstFightsPage
from game.ui.tactics.lab.page import Page
from game.ui.tactics.lab.policy_page import PolicyPage
from game.ui.tactics.lab.train_page import TrainPage
from game.ui.tactics.lab.update_page import UpdatePage
from game.ui.tactics.style import RUN_COLORS, margin

FOUR_ACTION_PAGES = TrainPage, ComparePage, UpdatePage, PolicyPage
TACTICIAN_PAGES = FirstFightsPage, TrainPage, ComparePage
TABS = [FRect(180 + 166 * number, 22, 160, 36) for number in range(len(FOUR_ACTION_PAGES))]


class LabScreen(Scene):
    """The screen on which squads are trained and looked into, a page at a time."""

    def __init__(self, app: App, runs: Runs | None = None, may_save: bool = True) -> None:
        super().__init__(app)
        self.runs = runs or Runs()
        kinds: dict[type[Page], None] = dict.fromkeys(FOUR_ACTION_PAGES + TACTICIAN_PAGES)
        self._pages = {kind: kind(app, self.runs, self._unless_unsaved) for kind in kinds}
        self.page = self.pages[0]
        self.page.enter()
        self._may_save = may_save
        self._entered_with = self.runs.shown or self.runs.blank

    @property
    def pages(self) -> list[Page]:
        """Those that suit the squad on show."""
        kinds = FOUR_ACTION_PAGES if isinstance(self.runs.brain, ActionBrain) else TACTICIAN_PAGES
        return [self._pages[kind] for kind in kinds]

    def turn_to(self, number: int) -> None:
        self.page = self.pages[number % len(self.pages)]
        self._enter()

    def _enter(self) -> None:
        self._entered_with = self.runs.shown or self.runs.blank
        if self.page not in self.pages:
            self.page = self.pages[0]
        self.app.fade()
        self.page.enter()

    def keys(self) -> Sequence[Key]:
        train = "train" if self._starts_anew else "carry on" if self.runs.paused else "pause"
        tabs = " ".join(f"lab.page_{number + 1}" for number in range(len(self.pages)))
        save = Key("lab.save", "save" if self.runs.all else "", self._save_shown)
        return [
            Key("lab.train", train, self._train_or_pause),
            Key("lab.previous_page lab.next_page", "page", step=self._turn),
            Key(tabs, pick=self._open_tab, boxes=TABS),
            *self.page.keys(),
            *([save] if self._may_save else []),
            Key("lab.reset", "reset" if self.runs.all else "", self._reset),
            self.back(do=lambda: self._unless_unsaved("leave", self.close, self.runs.all)),
        ]

    def update(self) -> None:
        self._follow_squad()
        if not any(map(self.player.pressed, actions_of(self.player.bindings, "lab"))):
            self.page.update()  # its menu shares keys with the lab, which has had them
        self._follow_squad()
        self.runs.update()

    def _follow_squad(self) -> None:
        if (self.runs.shown or self.runs.blank) is not self._entered_with:
            self._enter()

    def _turn(self, step: int) -> None:
        self._open_tab(self.pages.index(self.page) + step)

    def _open_tab(self, number: int) -> None:
        self.app.sound.play("menu move")
        self.turn_to(number)

    def _reset(self) -> None:
        self.app.sound.play("menu back")
        self._unless_unsaved("reset", self.runs.reset, self.runs.all)

    @property
    def _starts_anew(self) -> bool:
        """Nothing is training, or the settings have been changed since it began."""
        return all(run.trained or run.recipe != self.runs.recipe for run in self.runs.under_way)

    def _train_or_pause(self) -> None:
        self.app.sound.play("menu choose")
        if self._starts_anew:
            self._unless_unsaved("train", self.runs.train, self.runs.crowded_out)
        else:
            self.runs.pause(not self.runs.paused)

    def _save_shown(self) -> None:
        if self.runs.shown and self.runs.brain.fights:
            self._save([self.runs.shown])
        else:
            self.app.sound.play("refuse")
            self.app.notices.toast("Train a squad first.")

    def _save(self, runs: Sequence[Run]) -> None:
        with self.app.saving():
            names = ", ".join(run.save("lab") for run in runs)
            self.app.sound.play("reveal")
            self.app.notices.toast(f"Saved as {names}, among the squads to watch or fight.")

    def _unless_unsaved(self, verb: str, then: Callable[[], object], dropped: list[Run]) -> None:
        """Do something that drops these runs, but offer to save them first."""
        unsaved = [run for run in dropped if run.unsaved]

        def save_first() -> None:
            self._save(unsaved)
            if not any(run.unsaved for run in unsaved):
                then()

        if self._may_save and unsaved:
            text = " ".join(
                f"Run {run.mark} ({run.brain.fights:,} fights) is not saved." for run in unsaved
            )
            answers = (f"Save and {verb}", save_first), (f"{verb.title()} without saving", then)
            title = "Save the squad?" if len(unsaved) == 1 else "Save the squads?"
            ask(self.app, title, text, *answers, ("Cancel", None))
        else:
            then()

    def close(self) -> None:
        self.runs.reset()  # whatever is still unsaved was given up on purpose
        self.app.close(self)

    def leave(self) -> None:
        """Save, since the window's close button, a signal or a fault gives no chance to ask."""
        self.runs.stop()
        if self._may_save and (unsaved := [run for run in self.runs.all if run.unsaved]):
            self._save(unsaved)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        canvas.text("The lab", (24, 38), theme.HEADING, weight="black")
        for page, tab in zip(self.pages, TABS, strict=False):
            back, ink = (theme.TEXT, theme.NIGHT) if page is self.page else (theme.TRACK, theme.DIM)
            canvas.rect(tab, back, radius=tab.height / 2)
            canvas.text(page.title, tab.center, theme.SMALL, ink, "bold", "center")
        if run := self.runs.shown:
            color = RUN_COLORS[run.slot]
            wins = "starting…" if run.win_rate is None else f"lately {run.win_rate:.0%}"
            if score := run.score:
                wins = f"wins {score.win_rate:.0%} {margin(score)}"
            box = canvas.text(wins, (1260, 40), 30, color, "black", "midright")
            state = "Paused at" if self.runs.paused else f"Run {run.mark}:"
            fights = f"{state} {run.fights:,} fights"
            at = (box.x - 12, 42)
            canvas.text(fights, at, 18, theme.DIM, anchor="midright")
        else:
            canvas.text("Nothing is trained yet", (1260, 40), color=theme.DIM, anchor="midright")
        self.page.draw(canvas)
