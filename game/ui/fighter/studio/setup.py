"""Before a training session: whom to spar with, where, and for how long."""

from pathlib import Path

from game.bots.roster import BOTS
from game.fighter.stage import load_stage, next_stage
from game.fights.contestants import bot_name
from game.ghost.library import lookup
from game.ghost.library.file import check_recordable
from game.ui.core.app import App
from game.ui.core.form import Form
from game.ui.core.kit import widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.menu import Item, cycle
from game.ui.core.name_entry import NameEntry
from game.ui.fighter.fight.stage_preview import draw_stage_preview
from game.ui.fighter.studio.training import SECONDS, Training

LENGTHS = (30, SECONDS, 120, 180)


def record_new(app: App) -> None:
    def named(name: str) -> None:
        app.push(StudioSetup(app, lookup.path_for(name)))

    app.push(NameEntry(app, "Name the ghost, new or old", named))


class StudioSetup(Form):
    title = "Training session"

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        check_recordable(path)
        self._path = path
        news = "Adds a take to" if path.exists() else "A new ghost:"
        self.subtitle = f"{news} {lookup.name_of(path)}"
        self._partner = "sparring"
        self._stage = load_stage()
        self._seconds = SECONDS

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        advice = "Play as you always do: the ghost copies your waiting and your mistakes too."
        draw_stage_preview(canvas, self._stage, f"{BOTS[self._partner].summary}. {advice}")

    def items(self) -> list[Item]:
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
        self._partner = cycle(list(BOTS), self._partner, step)

    def _step_stage(self, step: int) -> None:
        self._stage = next_stage(self._stage, step)

    def _step_length(self, step: int) -> None:
        self._seconds = cycle(LENGTHS, self._seconds, step)
