"""The room's vote, by one key or by a count of hands, and what came of it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ghost.player import ModelName
from game.meetup.guessing import Contest, Tally, Votes, count_votes
from game.ui.core import App, Dialog
from game.ui.core.kit import FORM_KEYS, Canvas, Column, Item, Key, theme

LETTERS = "AB"
MOST_HANDS = 9999
MODELS: tuple[ModelName, ...] = ("recall", "classic")


class Ballot:
    """One question put to the room, and its votes once they are in."""

    def __init__(
        self,
        app: App,
        question: str,
        model: Contest,
        real: int,
        scripted: bool,
        ghosts: Sequence[str],
    ) -> None:
        """`ghosts` are the ids of those that it is about. A `scripted` one's vote is not kept."""
        self.question = question
        self.votes: Votes | None = None
        self.left = 0  # the letter that stands on the left, for which the left key votes
        self._scripted = scripted
        self._ghosts = ghosts
        self._app = app
        self._model = model
        self._real = real
        self._tally = Tally()

    def keys(self, deal: Callable[[], object], words: str = "again") -> list[Key]:
        def again() -> None:
            self._app.fade()
            deal()

        if self.votes is not None:
            return [Key("menu.confirm", words, again)]
        left, right = self.left, 1 - self.left
        return [
            Key("guess.a", f"it is {LETTERS[left]}", partial(self.cast, (right, left))),
            Key("guess.b", f"it is {LETTERS[right]}", partial(self.cast, (left, right))),
            Key("guess.hands", "count hands", lambda: self._app.push(HandCount(self._app, self))),
        ]

    def cast(self, hands: Sequence[int]) -> None:
        """Enter how many chose A, and how many B."""
        self.votes = Votes(fooled=hands[1 - self._real], right=hands[self._real])
        self._app.sound.play("reveal")
        if not self._scripted:
            with self._app.saving():
                self._tally = count_votes(self._model, self.votes, self._ghosts)

    def draw(self, canvas: Canvas, area: FRect, prompt: str = "") -> None:
        """Draw the result, or until the vote is in, the question or the `prompt` in its place."""
        if self.votes is None:
            text = prompt or self.question
            canvas.text(text, area.center, 48, theme.TEXT, "black", "center", area.width)
            return
        fooled = self.votes.fooled
        total = self.votes.total
        if self._model == "pairs":
            alone = "Wrong!" if fooled else "Right!"
            verdict = alone if total == 1 else f"{self.votes.right} of {total} guessed right."
        elif total == 1:
            verdict = "Fooled! That was the ghost." if fooled else "Right! The ghost was caught."
        else:
            verdict = f"The ghost fooled {fooled} of {total}."
        canvas.text(verdict, area.midleft, 48, weight="black", width=area.width - 440)
        if self._scripted:
            note = "Not tallied: it is a script's ghost."
            canvas.text(note, area.midright, color=theme.DIM, anchor="midright", width=420)
        else:
            contests = (self._model,) if self._model == "pairs" else MODELS
            box = area.right - 400, area.centery - 19 * len(contests), 400, 76
            draw_tally(Column(canvas, box), self._tally, contests)


def draw_letter(canvas: Canvas, letter: int, at: theme.Point, color: theme.Color) -> None:
    canvas.circle(at, 26, color)
    canvas.text(LETTERS[letter], at, 36, theme.NIGHT, "black", "center")


def draw_tally(column: Column, tally: Tally, contests: Sequence[Contest]) -> None:
    for contest in contests:
        votes = tally.models.get(contest, Votes())
        pairs = contest == "pairs"
        count = votes.right if pairs else votes.fooled
        share = count / max(1, votes.total)
        value = f"{count} of {votes.total} · {share:.0%}" if votes.total else "no votes yet"
        label = "Masks guessed right" if pairs else f"Fooled by {contest}"
        column.meter(label, share, theme.CYAN, value)


class HandCount(Dialog):
    """The dialog in which the host enters the count of hands for each answer."""

    takes_text = True

    def __init__(self, app: App, ballot: Ballot) -> None:
        self._ballot = ballot
        self._hands = [0, 0]
        super().__init__(app, ballot.question, "Type each count, or step to it.", self._items)

    def update(self) -> None:
        row = self.choices.index
        for digit in filter(str.isdecimal, self.app.players.state.typed if row < 2 else ""):
            self._hands[row] = min(MOST_HANDS, 10 * self._hands[row] + int(digit))
        super().update()

    def keys(self) -> Sequence[Key]:
        return [Key("typing.erase", do=self._erase, repeats=True), *FORM_KEYS, self.back()]

    def _erase(self) -> None:
        if self.choices.index < 2:
            self._hands[self.choices.index] //= 10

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
