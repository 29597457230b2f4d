"""A panel is written from the top down, one row below another, in a scale of type sizes."""

from typing import NamedTuple

from pygame import FRect

from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Area, Canvas
from game.ui.core.kit.fonts import Weight
from game.ui.core.kit.theme import Color


class TypeScale(NamedTuple):
    """Every row's height follows from these, so one panel can be drawn at any scale."""

    small: int
    body: int
    large: int
    figure: int
    weight: Weight  # of running text
    pair: int = 20  # of the label before a value


DESK = TypeScale(theme.SMALL, theme.BODY, theme.LARGE, theme.HEADING, "regular")
HALL = TypeScale(30, 40, 40, 64, "black", 30)  # a quarter of it can still be read


class Column:
    """Writes rows into a panel, and keeps track of where the next one goes."""

    def __init__(self, canvas: Canvas, area: Area, scale: TypeScale = DESK) -> None:
        self.canvas = canvas
        self.inside = FRect(area)
        self.scale = scale
        self.y = self.inside.y

    @classmethod
    def panel(
        cls, canvas: Canvas, area: Area, scale: TypeScale = DESK, edge: Color = theme.LINE
    ) -> "Column":
        """Draw a panel, and return a column inside it."""
        return cls(canvas, widgets.panel(canvas, area, edge), scale)

    def room(self, height: float | None = None) -> FRect:
        """Return the next row, or all that is left: for a gap, or to draw in by hand."""
        height = self.inside.bottom - self.y if height is None else height
        self.y += height
        return FRect(self.inside.x, self.y - height, self.inside.width, height)

    def halves(self, height: float, gap: float = 40) -> tuple["Column", "Column"]:
        """Return two columns, side by side in the next row."""
        left = self.room(height)
        left.width = (left.width - gap) / 2
        right = left.move(left.width + gap, 0)
        return Column(self.canvas, left, self.scale), Column(self.canvas, right, self.scale)

    def line(
        self, text: str, size: int, color: Color = theme.TEXT, weight: Weight = "regular"
    ) -> FRect:
        """Cut if it is too long. Returns the row."""
        row = self.room(round(size * 4 / 3))
        self.canvas.text(text, row.midleft, size, color, weight, width=row.width)
        return row

    def title(self, text: str, color: Color = theme.TEXT) -> FRect:
        return self.line(text, self.scale.large, color, "black")

    def heading(self, text: str) -> FRect:
        """Begin a section, with a gap above it."""
        self.room(self.scale.small * 2 / 3 if self.y > self.inside.y else 0)
        return self.label(text.upper())

    def label(self, text: str, color: Color = theme.DIM) -> FRect:
        return self.line(text, self.scale.small, color, "bold")

    def words(self, text: str, color: Color = theme.TEXT, size: int = 0, lines: int = 0) -> None:
        """Write wrapped text, as far as the column goes.

        Given `lines`, it takes just so many, so that the rows below stay put while the text
        changes.
        """
        size = size or self.scale.body
        height = lines * size * 1.3 if lines else self.inside.bottom - self.y + 8
        area = self.inside.x, self.y, self.inside.width, height + 1
        below = self.canvas.paragraph(text, area, size, color, self.scale.weight)
        self.y = self.y + height if lines else below

    def note(self, text: str, color: Color = theme.DIM, lines: int = 0) -> None:
        self.words(text, color, self.scale.small, lines)

    def pair(self, label: str, value: str, color: Color = theme.TEXT, height: float = 0) -> None:
        """Write a label and its value. A muted one is dimmed as a whole."""
        row = self.room(height or 1.5 * self.scale.body)
        scale = self.scale
        ink, color = (theme.DIM, theme.DIM) if color == theme.MUTED else (theme.TEXT, color)
        number = self.canvas.text(value, row.midright, scale.body, color, "black", "midright")
        self.canvas.text(label, row.midleft, scale.pair, ink, "bold", width=number.x - row.x - 8)

    def meter(self, label: str, share: float, color: Color, value: str = "") -> None:
        """Write a pair over a bar. The value is the share in percent, unless one is given."""
        body = self.scale.body
        self.pair(label, value or f"{share:.0%}", color, height=round(1.15 * body))
        row = self.room(round(0.65 * body))
        widgets.bar(self.canvas, (row.x, row.y, row.width, round(0.4 * body)), share, color)
