"""Choose the ghost and the model for the guessing game."""

import random
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.fights import fresh_seed
from game.ghost.library import lookup, read_ghost
from game.ghost.player import ModelName
from game.meetup.guessing import LEAST_SECONDS, Tally, lining_up, read_tally, reset_tally
from game.store import FileError, UserError
from game.ui.core import App, Form, chooser, confirmed
from game.ui.core.kit import Canvas, Column, Item, option, theme
from game.ui.core.waiting import wait_for
from game.ui.fighter.guess.ballot import MODELS, draw_tally
from game.ui.fighter.guess.games import DEALING, GuessByClips, GuessLive

SCORES = FRect(680, 120, 560, 228)


class GuessSetup(Form):
    """The menu that starts either kind of guessing game."""

    title = "Guess which one is me"
    row_height = 72

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._names = {e: e.name for e in lookup.entries() if e.seconds >= LEAST_SECONDS}
        if not self._names:
            raise UserError(f"This needs a ghost with {LEAST_SECONDS} s of play. Record one first.")
        self._entry = max(self._names, key=lambda entry: 0 if entry.starter else entry.changed)
        self._model: ModelName = "recall"
        self.resume()

    def resume(self) -> None:
        try:
            self._tally = read_tally()
            self._can_reset = bool(self._tally.models)
        except FileError as error:
            self._tally = Tally()
            self._can_reset = True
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
        choose = partial(setattr, self, "_entry")
        text = "The tally starts again from no votes."
        reset = confirmed(self.app, "Reset the tally?", text, "Reset it", self._reset)
        items = [
            Item("Two clips", self._clips, detail="Ten real seconds, beside ten of the ghost's"),
            Item("Live", self._live, detail="A person fights their ghost in the same clothes"),
            replace(chooser(self.app, "Ghost", self._names, self._entry, choose), detail=kind),
            option("Model", self, "_model", {model: model for model in MODELS}),
        ]
        if self._can_reset:
            items.append(Item("Reset the tally", reset, color=theme.DIM))
        return items

    def _reset(self) -> None:
        self.app.notices.toast(f"The old tally is kept as saves/{reset_tally().name}.")
        self.resume()

    def _clips(self) -> None:
        ghost = read_ghost(self._entry.path)
        scene = partial(GuessByClips, self.app, self._entry.name, ghost, self._model, fresh_seed())
        steps = lining_up(ghost, self._model, random.Random(fresh_seed()))
        wait_for(self.app, DEALING, steps, lambda lineup: self.app.push(scene(lineup)))

    def _live(self) -> None:
        self.app.push(GuessLive(self.app, read_ghost(self._entry.path), self._model, fresh_seed()))
