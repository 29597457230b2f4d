"""What a tactician has come to seek and to avoid, class by class."""

from collections.abc import Sequence

from pygame import FRect

from game.squad.tactician.brain import TacticianBrain
from game.ui.core.kit import Bar, Canvas, Column, Key, Still, bars, theme
from game.ui.tactics.lab.page import BODY, Page
from game.ui.tactics.style import signed

LISTS = FRect(24, 132, 606, 490), FRect(650, 132, 606, 490)
ROWS, ROW = 9, 45


class WeightsPage(Page):
    title = "What it values"
    chosen = 0  # which class

    def enter(self) -> None:
        self.brain = self.runs.brain
        assert isinstance(self.brain, TacticianBrain)
        self.weights = self.brain.weights_by_class()
        self._still = Still()

    def update(self) -> None:
        if self.brain is not self.runs.brain:
            self.enter()
        if self.app.players.state.pointer.clicked:
            self._other_class(1)

    def keys(self) -> Sequence[Key]:
        return [Key("menu.left menu.right", "class", step=self._other_class, repeats=True)]

    def _other_class(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(self.weights)
        self.app.sound.play("menu move")

    def draw(self, canvas: Canvas) -> None:
        self._still.draw(canvas, BODY, self.chosen, lambda: self._paint(canvas))

    def _paint(self, canvas: Canvas) -> None:
        name, weights = list(self.weights.items())[self.chosen % len(self.weights)]
        title = f"← The {name} →"
        canvas.text(title, (theme.WIDTH / 2, 100), 34, theme.BLUE, "black", "center", 1200)
        largest = max(map(abs, weights.values()))
        sides = ("It seeks", 1, theme.GREEN), ("It avoids", -1, theme.AMBER)
        for area, (heading, sign, color) in zip(LISTS, sides, strict=True):
            column = Column.panel(canvas, area)
            column.line(heading, 30, color, "black")
            column.room(6)
            strongest = sorted(weights.items(), key=lambda item: -abs(item[1]))
            rows = [
                Bar(label, signed(weight), abs(weight) / largest, color)
                for label, weight in strongest
                if sign * weight > 0
            ][:ROWS]
            if not rows:
                column.line("Nothing yet.", theme.LARGE, theme.DIM)
            bars(canvas, column.room(ROW * len(rows)), rows, theme.LARGE)
        note = "What one more of each adds to a turn's rating, as a battle starts. All began at 0."
        canvas.text(note, (theme.WIDTH / 2, 646), color=theme.DIM, anchor="center")
