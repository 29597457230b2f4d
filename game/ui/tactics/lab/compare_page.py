"""The squad as it began, beside the squad as it is now."""

from collections.abc import Sequence

from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Hint
from game.ui.tactics.lab.comparison import Comparison
from game.ui.tactics.lab.page import Page

AREA = 24, 82, 1232, 576


class ComparePage(Page):
    title = "Before and after"
    _seed = 0

    def enter(self) -> None:
        self._seed += 1
        self.comparison = Comparison(self.runs.brain, self.runs.recipe.settings.seed + self._seed)

    def update(self) -> None:
        if self.player.pressed("menu.confirm") or self.comparison.finished:
            self._next_start()
        self.comparison.update()
        self.busy = self.comparison.busy

    def _next_start(self) -> None:
        """A squad stays the same through a battle and its tally; then a newer one takes over."""
        self.app.fade()
        if self.runs.brain is self.comparison.sides[1].brain:
            self.comparison.next_start()
        else:
            self.enter()

    def draw(self, canvas: Canvas) -> None:
        self.comparison.draw(canvas, AREA, self.app.settings)

    def hints(self) -> Sequence[Hint]:
        return [("menu.confirm", "another start")]
