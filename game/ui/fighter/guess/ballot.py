"""The room's vote, by one key or by a count of hands, and what came of it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ghost.player import ModelName
from game.meetup.guessing import Tally, Votes, count_votes
from game.ui.core.app import App
from game.ui.core.dialog import Dialog
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import FORM_HINTS, Hint
from game.ui.core.kit.menu import Item
from game.ui.fighter.guess.clips import LETTERS

MOST_HANDS = 9999
MODELS: tuple[ModelName, ...] = ("recall", "classic")


class Ballot:
    def __init__(self, app: App, model: ModelName, real: int, scripted: bool) -> None:
        """The tally is of ghosts of people, so a vote about a `scripted` one stays out of it."""
        self.votes: Votes | None = None
        self.left = 0  # the letter that stands on the left, for which the left key votes
        self._scripted = scripted
        self._app = app
        self._model = model
        self._real = real
        self._tally = Tally()

    def update(self) -> None:
        player = self._app.players.anyone
        if self.votes is None:
            if player.pressed("guess.a") or player.pressed("guess.b"):
                letter = self.left if player.pressed("guess.a") else 1 - self.left
                self.cast((0, 1) if letter else (1, 0))
            elif player.pressed("guess.hands"):
                self._app.push(HandCount(self._app, self))

    def cast(self, hands: Sequence[int]) -> None:
        """How many took A for the real one, and how many B."""
        self.votes = Votes(fooled=hands[1 - self._real], right=hands[self._real])
        self._app.sound.play("reveal")
        if not self._scripted:
            with self._app.saving():
                self._tally = count_votes(self._model, self.votes)

    def hints(self) -> list[Hint]:
        if self.votes is not None:
            return [("menu.confirm", "again"), ("menu.back", "back")]
        return [
            ("guess.a", f"it is {LETTERS[self.left]}"),
            ("guess.b", f"it is {LETTERS[1 - self.left]}"),
            ("guess.hands", "count hands"),
            ("menu.back", "back"),
        ]

    def draw(self, canvas: Canvas, area: FRect, question: str) -> None:
        if self.votes is None:
            canvas.text(
                question, area.center, 48, weight="black", anchor="center", width=area.width
            )
            return
        fooled, total = self.votes.fooled, self.votes.total
        if total == 1:
            verdict = "Fooled! That was the ghost." if fooled else "Right! The ghost was caught."
        else:
            verdict = f"The ghost fooled {fooled} of {total}."
        canvas.text(verdict, area.midleft, 48, weight="black", width=area.width - 440)
        if self._scripted:
            note = "Not tallied: it is a script's ghost."
            canvas.text(note, area.midright, color=theme.DIM, anchor="midright", width=420)
        else:
            draw_tally(canvas, self._tally, FRect(area.right - 400, area.centery - 38, 400, 76))


def draw_tally(canvas: Canvas, tally: Tally, area: FRect) -> None:
    for i, model in enumerate(MODELS):
        votes = tally.models.get(model, Votes())
        share = votes.fooled / max(1, votes.total)
        value = f"{votes.fooled} of {votes.total} · {share:.0%}" if votes.total else "no votes yet"
        row = area.move(0, 42 * i)
        widgets.meter(canvas, row, f"Fooled by {model}", value, share, theme.CYAN)


class HandCount(Dialog):
    takes_text = True

    def __init__(self, app: App, ballot: Ballot) -> None:
        self._ballot = ballot
        self._hands = [0, 0]
        super().__init__(
            app, "Hands up: which is real?", "Type each count, or step to it.", self._items
        )

    def update(self) -> None:
        row = self.choices.index
        for digit in filter(str.isdecimal, self.app.players.state.typed if row < 2 else ""):
            self._hands[row] = min(MOST_HANDS, 10 * self._hands[row] + int(digit))
        if row < 2 and self.player.repeated("typing.erase"):
            self._hands[row] //= 10
        elif not self.player.held("typing.erase"):
            super().update()

    def hints(self) -> Sequence[Hint]:
        return FORM_HINTS

    def _items(self) -> list[Item]:
        rows = [
            Item(f"Hands for {letter}", self._next_row, str(self._hands[i]), partial(self._step, i))
            for i, letter in enumerate(LETTERS)
        ]
        return [*rows, self.answer("Reveal", partial(self._ballot.cast, self._hands))]

    def _next_row(self) -> None:
        self.choices.index += 1

    def _step(self, row: int, step: int) -> None:
        self._hands[row] = min(MOST_HANDS, max(0, self._hands[row] + step))
