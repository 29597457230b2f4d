"""Draws a ghost's style card."""

from collections.abc import Sequence

from pygame import FRect

from game.ghost.style.card import StyleCard
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.column import Column

CARD = FRect(500, 100, 740, 556)
BESIDE_CARD = FRect(theme.MARGIN, CARD.y, CARD.x - 70, CARD.height)
MOVES_SHOWN = 5


def draw_blank_card(
    canvas: Canvas, title: str, text: str, color: theme.Color = theme.CYAN
) -> Column:
    column = Column(canvas, widgets.panel(canvas, CARD).inflate(-12, -4))
    column.line(title, 36, color, "black")
    if text:
        column.room(16)
        column.words(text, theme.DIM, 24)
    return column


def draw_card(canvas: Canvas, name: str, card: StyleCard, labels: Sequence[str]) -> None:
    column = draw_blank_card(canvas, name, "")
    facts = [f"drawn from {widgets.clock(card.seconds)} of active play"] if card.seconds else []
    widgets.chips(canvas, [*facts, *labels], column.room(50), theme.CYAN)
    if not card.seconds:
        text = f"{card.note}. Fight it, or watch it fight, to see how it plays."
        column.words(text, theme.DIM, 24)
        return
    left, right = column.halves(230)
    left.heading("Favourite moves")
    total = sum(card.moves.values())
    for move, count in list(card.moves.items())[:MOVES_SHOWN]:
        left.meter(move.capitalize(), count / total, theme.AMBER)
    if not total:
        left.words("Never attacked", theme.DIM)
    right.heading("Distance kept")
    for band, share in card.spacing.items():
        right.meter(band.capitalize(), share, theme.CYAN)
    right.heading("Air time")
    right.meter("Off the ground", card.air_time, theme.VIOLET)
    column.heading("Most predictable habits")
    for habit in card.habits:
        column.room(8)
        column.line(habit.words, theme.BODY, weight="bold")
    column.room(8)
    column.line(card.note, theme.BODY, theme.DIM)
