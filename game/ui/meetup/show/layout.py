"""Where the chapters draw, and in what type."""

from pygame import FRect

from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.column import HALL, Column

PICTURE = FRect(0, 0, 1280, 600)  # the caption and the hints are below it
MAIN = FRect(16, 14, 752, 572)
PANEL = FRect(784, 14, 480, 572)
HALVES = FRect(16, 14, 616, 572), FRect(648, 14, 616, 572)

LABEL, WORDS, FIGURE = HALL.small, HALL.body, HALL.figure


def side_panel(canvas: Canvas, area: FRect = PANEL) -> Column:
    return Column.panel(canvas, area, HALL)
