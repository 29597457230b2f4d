"""One training fight, update by update: the sum on the right, the credit's trail on the board."""

from collections.abc import Sequence

from game.squad.four_actions.update_log import Update, record_updates
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Key
from game.ui.core.kit.menu import cycle
from game.ui.core.kit.still import Still
from game.ui.tactics.board.grid import Grid
from game.ui.tactics.lab import update_view
from game.ui.tactics.lab.page import BODY, Page

TELLING_TRAIL = 5  # decisions


class UpdatePage(Page):
    title = "One update"

    def enter(self) -> None:
        self._skipped = 0
        self._still = Still()
        self._record()

    def _record(self) -> None:
        """It opens on a large surprise with a trail behind it, since that shows the most."""
        self.log = record_updates(self.four_action_brain, self._skipped)
        self.show(max(self.log.updates, key=_interest))

    def show(self, update: Update) -> None:
        self.shown = update
        self._grid = Grid(update.view.board, update_view.BOARD)
        self.of_unit = [other for other in self.log.updates if other.unit == update.unit]
        self.index = next(i for i, other in enumerate(self.of_unit) if other is update)
        self.age = 0

    def keys(self) -> Sequence[Key]:
        return [
            Key("menu.left menu.right", "update", step=self._other_update, repeats=True),
            Key("menu.up menu.down", "unit", step=self._other_unit, repeats=True),
            Key("menu.confirm", "another fight", self._another_fight),
        ]

    def _other_update(self, step: int) -> None:
        self.show(self.of_unit[(self.index + step) % len(self.of_unit)])
        self.app.sound.play("menu move")

    def _other_unit(self, step: int) -> None:
        updates = self.log.updates
        unit = cycle(sorted({update.unit for update in updates}), self.shown.unit, step)
        self.show(max((update for update in updates if update.unit == unit), key=_interest))
        self.app.sound.play("menu move")

    def _another_fight(self) -> None:
        self._skipped += 1
        self._record()
        self.app.sound.play("menu move")

    def update(self) -> None:
        self.age += 1
        pointer = self.app.players.state.pointer
        if pointer.wheel:
            self._other_update(-pointer.wheel)
        for number, box in enumerate(update_view.timeline(len(self.of_unit))):
            if pointer.clicked and box.collidepoint(pointer.position):
                self._other_update(number - self.index)

    def draw(self, canvas: Canvas) -> None:
        self._still.draw(canvas, BODY, self.shown, lambda: self._paint(canvas))
        update_view.draw_flow(canvas, self._grid, self.shown, self.age)

    def _paint(self, canvas: Canvas) -> None:
        update_view.draw_trail(canvas, self._grid, self.shown, self.app.settings)
        update_view.draw_timeline(canvas, self.of_unit, self.index)
        update_view.draw_sum(canvas, self.log, self.shown)


def _interest(update: Update) -> tuple[int, bool, float]:
    places = len({credit.tile for credit in update.credits[:TELLING_TRAIL]})
    return places, update.view.units[update.unit].alive, abs(update.error)
