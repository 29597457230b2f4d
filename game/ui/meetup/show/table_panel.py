"""The classic table as it grows: the situation now, its number, and the rows lately used."""

from pygame import FRect

from game.fighter.view import FightView
from game.ghost.classic.fighter import Table
from game.ghost.classic.inputs import input_words
from game.ghost.classic.snapshot import snapshot_words
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.fight.brain_panel import draw_bits

ROWS, ROW_HEIGHT = 5, 60
READING_TICKS = 30  # the table takes twelve samples a second; nobody could follow them all


class TablePanel:
    def __init__(self, table: Table, area: FRect) -> None:
        self._table = table
        self._area = area
        self._lately = [0]  # snapshots, the newest first

    def update(self, view: FightView) -> None:
        if view.tick % READING_TICKS == 5:  # a tick that the table samples too
            now = self._table.key(view)
            earlier = [key for key in self._lately if key != now and key in self._table.groups]
            self._lately = [now, *earlier][:ROWS]

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.panel(canvas, self._area)
        x, y, width = inside.x, inside.y, inside.width
        now = self._lately[0]
        widgets.heading(canvas, "The situation", (x, y + 10))
        widgets.chips(canvas, snapshot_words(now), (x, y + 26, width, 96), theme.AMBER)
        draw_bits(canvas, now, FRect(x, y + 132, width, 20))
        canvas.text(f"= {now}", (x, y + 180), 36, theme.CYAN, "black")
        widgets.heading(canvas, f"The table: {len(self._table.groups)} rows", (x, y + 226))
        for i, state in enumerate(self._lately):
            self._draw_row(canvas, state, FRect(x - 8, y + 244 + ROW_HEIGHT * i, width + 16, 55))

    def _draw_row(self, canvas: Canvas, state: int, box: FRect) -> None:
        current, row = state == self._lately[0], [*self._table.weights(state).items()][::-1]
        canvas.rect(box, theme.mix(theme.PANEL, theme.CYAN if current else theme.DIM, 0.18), 8)
        canvas.text(
            str(state), (box.x + 8, box.y + 16), 20, theme.CYAN if current else theme.DIM, "black"
        )
        others = f"and {len(row) - 1} more" if len(row) > 1 else ""
        canvas.text(others, (box.right - 8, box.y + 16), theme.SMALL, theme.DIM, anchor="midright")
        pressed = f"{input_words(row[0][0])} {row[0][1]:.0%}" if row else "a new row"
        canvas.text(f"→ {pressed}", (box.x + 8, box.y + 39), 20, width=box.width - 16)
