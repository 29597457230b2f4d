"""Where the chapters draw, and in type so large that a quarter of it can still be read."""

from pygame import FRect

from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.theme import Color

PICTURE = FRect(0, 0, 1280, 600)  # the caption and the hints are below it
MAIN = FRect(16, 14, 752, 572)
PANEL = FRect(784, 14, 480, 572)
HALVES = FRect(16, 14, 616, 572), FRect(648, 14, 616, 572)

LABEL, WORDS, FIGURE = 30, 40, 64  # type sizes


class Column:
    """Writes down the side panel, one thing below another."""

    def __init__(self, canvas: Canvas, area: FRect = PANEL) -> None:
        self.canvas = canvas
        self.inside = widgets.panel(canvas, area)
        self.y = self.inside.y

    def room(self, height: float) -> FRect:
        self.y += height
        return FRect(self.inside.x, self.y - height, self.inside.width, height)

    def label(self, text: str, color: Color = theme.DIM) -> None:
        row = self.room(40)
        self.canvas.text(text, row.midleft, LABEL, color, "bold", width=row.width)

    def words(self, text: str, color: Color = theme.TEXT, size: int = WORDS) -> None:
        """Wrapped, as far as the panel goes."""
        rest = self.inside.x, self.y, self.inside.width, self.inside.bottom - self.y + 8
        self.y = self.canvas.paragraph(text, rest, size, color, "black")

    def pair(self, label: str, value: str, color: Color = theme.TEXT, height: float = 60) -> None:
        row = self.room(height)
        number = self.canvas.text(value, row.midright, WORDS, color, "black", "midright")
        self.canvas.text(label, row.midleft, LABEL, weight="bold", width=number.x - row.x - 8)

    def meter(self, label: str, share: float, color: Color, value: str = "") -> None:
        self.pair(label, value or f"{share:.0%}", color, height=46)
        row = self.room(26)
        widgets.bar(self.canvas, (row.x, row.y, row.width, 16), share, color)
