"""Choose the ghost and the model for the guessing game."""

from pygame import FRect

from game.fights import fresh_seed
from game.ghost.library import Entry, lookup, read_ghost
from game.ghost.player import ModelName
from game.meetup.guessing import LEAST_SECONDS, Tally, read_tally, reset_tally
from game.store import FileError, UserError
from game.ui.core import App, Form, ask
from game.ui.core.kit import Canvas, Column, Item, cycle, option, theme
from game.ui.fighter.guess.ballot import MODELS, draw_tally
from game.ui.fighter.guess.games import GuessByClips, GuessLive
from game.ui.fighter.library.scene import pick_ghost

SCORES = FRect(680, 120, 560, 228)


class GuessSetup(Form):
    title = "Guess which one is me"
    row_height = 72

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entries = [e for e in lookup.entries() if e.seconds >= LEAST_SECONDS]
        if not self._entries:
            raise UserError(f"This needs a ghost with {LEAST_SECONDS} s of play. Record one first.")
        own = [entry for entry in self._entries if not entry.starter]
        self._entry = max(own, key=lambda entry: entry.changed, default=self._entries[0])
        self._model: ModelName = "recall"
        self.resume()

    def resume(self) -> None:
        try:
            self._tally = read_tally()
            self._can_reset = bool(self._tally.models)
        except FileError as error:
            self._tally, self._can_reset = Tally(), True
            self.app.notices.toast(f"{error.path.name} {error.cause}")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        column = Column.panel(canvas, SCORES)
        column.heading("The tally so far")
        column.room(10)
        draw_tally(column, self._tally, (*MODELS, "pairs"))
        column.room(16)
        column.words("A ghost that nobody can tell apart fools half the room.", theme.DIM)

    def items(self) -> list[Item]:
        kind = "recorded from a script: votes are not tallied" if self._entry.scripted else ""
        return [
            Item(
                "Two clips",
                self._by_clips,
                detail="Ten real seconds, beside ten played by the ghost",
            ),
            Item("Live", self._live, detail="A person fights their ghost in the same clothes"),
            Item("Ghost", self._pick, self._entry.name, self._step_ghost, kind),
            option("Model", self, "_model", {model: model for model in MODELS}),
            *[Item("Reset the tally", self._confirm_reset, color=theme.DIM)] * self._can_reset,
        ]

    def _confirm_reset(self) -> None:
        text = "The tally starts again from no votes."
        ask(self.app, "Reset the tally?", text, ("Cancel", None), ("Reset it", self._reset))

    def _reset(self) -> None:
        self.app.notices.toast(f"The old tally is kept as saves/{reset_tally().name}.")
        self.resume()

    def _by_clips(self) -> None:
        ghost = read_ghost(self._entry.path)
        self.app.push(GuessByClips(self.app, self._entry.name, ghost, self._model, fresh_seed()))

    def _live(self) -> None:
        self.app.push(GuessLive(self.app, read_ghost(self._entry.path), self._model, fresh_seed()))

    def _pick(self) -> None:
        pick_ghost(self.app, "Whose ghost?", self._choose, self._entries)

    def _choose(self, entry: Entry) -> None:
        self._entry = entry

    def _step_ghost(self, step: int) -> None:
        self._entry = cycle(self._entries, self._entry, step)
