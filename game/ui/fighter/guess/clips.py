"""The guessing game with two recorded clips: nobody has to play."""

import random
from collections.abc import Sequence

from pygame import FRect

from game.ghost.library.file import Ghost
from game.ghost.player import ModelName
from game.meetup.guessing import Lineup, line_up
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Key
from game.ui.core.settings import Settings
from game.ui.fighter.guess.ballot import Ballot, draw_letter
from game.ui.fighter.render.looks import PLAYER
from game.ui.fighter.render.renderer import SideBySide

PANES = FRect(theme.MARGIN, 92, 1200, 470)
VERDICT = FRect(theme.MARGIN, 572, 1200, 92)


class Clips(SideBySide):
    """Both are drawn from recordings, by the same code."""

    def __init__(self, lineup: Lineup, settings: Settings, area: FRect) -> None:
        super().__init__(lineup.clips, (PLAYER, PLAYER), settings, area)
        self.lineup = lineup
        self.revealed = False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for side, pane in enumerate(self.panes):
            real = side == self.lineup.real
            color = (theme.AMBER if real else theme.CYAN) if self.revealed else theme.TEXT
            canvas.rect(pane, color if self.revealed else theme.LINE, border=3)
            draw_letter(canvas, side, (pane.x + 44, pane.y + 44), color)
            if self.revealed:
                original = "The original script" if self.lineup.scripted else "The person"
                canvas.text(
                    original if real else "The ghost",
                    (pane.x + 84, pane.y + 44),
                    theme.HEADING,
                    color,
                    "black",
                )


class GuessByClips(Scene):
    def __init__(
        self,
        app: App,
        name: str,
        ghost: Ghost,
        model: ModelName,
        seed: int,
        first: Lineup | None = None,
    ) -> None:
        """`first` is a pair of clips that the room has already seen."""
        super().__init__(app)
        self._name = name
        self._ghost = ghost
        self._model = model
        self._random = random.Random(seed)
        self._deal(first)

    def update(self) -> None:
        self.clips.revealed = self.ballot.votes is not None
        self.clips.update()

    def wait(self) -> None:
        self.clips.update()  # they play on while hands are counted

    def keys(self) -> Sequence[Key]:
        return [*self.ballot.keys(self._deal), self.back()]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        widgets.title(
            canvas, "Guess which one is me", f"Watch the amber fighter: {self._name}, or a ghost?"
        )
        self.clips.draw(canvas)
        self.ballot.draw(canvas, VERDICT, "Which is the original?")

    def _deal(self, lineup: Lineup | None = None) -> None:
        lineup = lineup or line_up(self._ghost, self._model, self._random)
        self.clips = Clips(lineup, self.app.settings, PANES)
        scripted = lineup.scripted or self._ghost.scripted
        self.ballot = Ballot(self.app, self._model, lineup.real, scripted)
