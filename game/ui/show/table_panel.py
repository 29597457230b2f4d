"""The classic table as it grows: the situation now, its number, and its row."""

from pygame import FRect

from game.fighter.view import FightView
from game.ghost.classic.table import Table
from game.ghost.classic.words import snapshot_words
from game.ui.fight.brain_panel import READING_TICKS, draw_bits, draw_choices
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas

CELL = 14


class TablePanel:
    def __init__(self, table: Table, area: FRect) -> None:
        self._table = table
        self._area = area
        self._snapshot = 0

    def update(self, view: FightView) -> None:
        if view.tick % READING_TICKS == 1:
            self._snapshot = self._table.key(view)

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.panel(canvas, self._area)
        x, y, width = inside.x, inside.y, inside.width
        widgets.heading(canvas, "The situation", (x, y + 10))
        widgets.chips(canvas, snapshot_words(self._snapshot), (x, y + 26, width, 96), theme.AMBER)
        draw_bits(canvas, self._snapshot, FRect(x, y + 132, width, 20))
        canvas.text(f"= {self._snapshot}", (x, y + 180), 36, theme.CYAN, "black")
        row = self._table.weighted(self._snapshot)
        draw_choices(
            canvas,
            "Pressed there so far" if row else "A new row",
            row,
            None,
            FRect(x, y + 226, width, 0),
        )

        states = self._table.states()
        widgets.heading(canvas, f"The table: {len(states)} rows", (x, y + 412))
        across = int(width / CELL)
        for i, state in enumerate(states[: 8 * across]):
            seen = len(self._table.weighted(state))
            ink = (
                theme.AMBER
                if state == self._snapshot
                else theme.mix(theme.LINE, theme.CYAN, seen / 6)
            )
            canvas.rect(
                (x + i % across * CELL, y + 430 + i // across * CELL, CELL - 3, CELL - 3), ink
            )
