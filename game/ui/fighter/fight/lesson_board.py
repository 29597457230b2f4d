"""What a lesson shows over the fight: an order, a box for each cue, and the ghost's belief."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.core.kit import Canvas, theme, widgets

TOP = FRect(0, 0, theme.WIDTH, 176)
FRAME = FRect(0, TOP.bottom, theme.WIDTH, 400)  # in which the camera keeps the fighters
BOTTOM = FRect(0, 600, theme.WIDTH, theme.HINTS_TOP - 600)
TEXT_WIDTH = 1220
BOX_WIDTH = 220
BOX_HEIGHT = 66
BOX_GAP = 12


class Mark(NamedTuple):
    """What is in a cue's box. It is filled in if the cue was answered."""

    words: str
    color: theme.Color
    filled: bool = False


def draw_board(canvas: Canvas, order: str, marks: Sequence[Mark], boxes: int, belief: str) -> None:
    """Draw the lesson's board. Boxes beyond the marks hold their numbers."""
    for band in (TOP, BOTTOM):
        canvas.rect(band, theme.fade(theme.DEEP, 0.8))
    draw_headline(canvas, order, theme.AMBER)
    _draw_fitted(canvas, belief, BOTTOM.center, TEXT_WIDTH, 46, theme.CYAN)
    step = min(BOX_WIDTH + BOX_GAP, TEXT_WIDTH / boxes)
    for number in range(boxes):
        mark = marks[number] if number < len(marks) else Mark(str(number + 1), theme.MUTED)
        box = FRect(0, 0, step - BOX_GAP, BOX_HEIGHT)
        box.center = TOP.centerx + step * (number - (boxes - 1) / 2), 128
        widgets.plate(canvas, box, mark.color if mark.filled else theme.PANEL, 14, mark.color)
        ink = theme.NIGHT if mark.filled else mark.color
        _draw_fitted(canvas, mark.words, box.center, box.width - 14, 38, ink)


def draw_headline(canvas: Canvas, text: str, color: theme.Color) -> None:
    _draw_fitted(canvas, text, (TOP.centerx, 48), TEXT_WIDTH, 54, color)


def draw_note(canvas: Canvas, note: str) -> None:
    """Draw a line just under the boxes."""
    widgets.pill(canvas, note, (TOP.centerx, TOP.bottom + 24), theme.TEXT)


def _draw_fitted(
    canvas: Canvas, text: str, at: theme.Point, width: float, largest: int, color: theme.Color
) -> None:
    sizes = range(largest, theme.SMALL, -4)
    size = next((n for n in sizes if canvas.measure(text, n, "black") < width), theme.SMALL)
    canvas.text(text, at, size, color, "black", "center", width)
