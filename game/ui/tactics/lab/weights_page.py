"""What a tactician has come to seek and to avoid, class by class."""

from collections.abc import Sequence

from pygame import FRect

from game.squad.tactician.brain import TacticianBrain
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Key
from game.ui.core.kit.still import Still
from game.ui.tactics.lab.page import BODY, Page
from game.ui.tactics.style import signed

LISTS = FRect(24, 132, 606, 490), FRect(650, 132, 606, 490)
ROWS, ROW = 9, 46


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
            inside = widgets.panel(canvas, area)
            canvas.text(heading, (inside.x, inside.y + 14), 30, color, "black")
            labels = [label for label in weights if sign * weights[label] > 0]
            if not labels:
                canvas.text("Nothing yet.", (inside.x, inside.y + 64), 26, theme.DIM)
            for row, label in enumerate(sorted(labels, key=lambda x: -abs(weights[x]))[:ROWS]):
                y, share = inside.y + 44 + ROW * row, abs(weights[label]) / largest
                bar = inside.x - 8, y, (inside.width + 16) * share, ROW - 6
                canvas.rect(bar, theme.mix(theme.PANEL, color, 0.35))
                canvas.text(label, (inside.x, y + 20), 26)
                canvas.text(signed(weights[label]), (inside.right, y + 20), 22, anchor="midright")
        note = "What one more of each adds to a turn's rating, as a battle starts. All began at 0."
        canvas.text(note, (theme.WIDTH / 2, 646), color=theme.DIM, anchor="center")
