"""Before a training session: whom to spar with, where, and for how long."""

from collections.abc import Sequence
from pathlib import Path

from game.fighter.stage import load_stage, next_stage
from game.ghost import library
from game.ghost.file import check_recordable
from game.play.roster import bot_name
from game.sparring.styles import STYLES
from game.ui.app import App
from game.ui.fight.setup import FORM
from game.ui.fight.stage_preview import draw_stage_preview
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.hints import FORM_HINTS, Hint
from game.ui.kit.menu import Item, cycle
from game.ui.name_entry import NameEntry
from game.ui.scene import Scene
from game.ui.studio.training import SECONDS, Training

LENGTHS = (30, SECONDS, 120, 180)


def record_new(app: App) -> None:
    def named(name: str) -> None:
        app.push(StudioSetup(app, library.path_for(name)))

    app.push(NameEntry(app, "Name the ghost, new or old", named))


class StudioSetup(Scene):
    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        check_recordable(path)
        self._path = path
        self._news = "Adds a take to" if path.exists() else "A new ghost:"
        self._partner = "sparring"
        self._stage = load_stage()
        self._seconds = SECONDS
        self._menu = self.menu(FORM, self._items, 56)

    def update(self) -> None:
        if not self.backed_out():
            self._menu.update()

    def hints(self) -> Sequence[Hint]:
        return FORM_HINTS

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        widgets.title(canvas, "Training session", f"{self._news} {library.name_of(self._path)}")
        self._menu.draw(canvas)
        advice = "Play as you always do: the ghost copies your waiting and your mistakes too."
        draw_stage_preview(canvas, self._stage, f"{STYLES[self._partner].summary}. {advice}")

    def _items(self) -> list[Item]:
        return [
            Item("Start recording", self._start),
            Item("Partner", value=bot_name(self._partner), adjust=self._step_partner),
            Item("Stage", value=self._stage.name.capitalize(), adjust=self._step_stage),
            Item("Length", value=widgets.clock(self._seconds), adjust=self._step_length),
        ]

    def _start(self) -> None:
        self.app.replace(
            self, Training(self.app, self._path, self._partner, self._stage, self._seconds)
        )

    def _step_partner(self, step: int) -> None:
        self._partner = cycle(list(STYLES), self._partner, step)

    def _step_stage(self, step: int) -> None:
        self._stage = next_stage(self._stage, step)

    def _step_length(self, step: int) -> None:
        self._seconds = cycle(LENGTHS, self._seconds, step)
