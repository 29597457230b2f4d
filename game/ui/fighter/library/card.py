"""Draws a ghost's style card."""

from collections.abc import Sequence

from pygame import FRect

from game.ghost.style.card import StyleCard
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas

CARD = FRect(500, 100, 740, 556)
MOVES_SHOWN = 5


def draw_blank_card(
    canvas: Canvas, title: str, text: str, color: theme.Color = theme.CYAN
) -> FRect:
    inside = widgets.panel(canvas, CARD).inflate(-12, -4)
    canvas.text(title, (inside.x, inside.y + 22), 36, color, "black", width=inside.width)
    if text:
        canvas.paragraph(text, (inside.x, inside.y + 64, inside.width, 400), 24, theme.DIM)
    return inside


def draw_card(canvas: Canvas, name: str, card: StyleCard, labels: Sequence[str]) -> None:
    inside = draw_blank_card(canvas, name, "")
    facts = [f"drawn from {widgets.clock(card.seconds)} of active play"] if card.seconds else []
    widgets.chips(
        canvas, [*facts, *labels], (inside.x, inside.y + 50, inside.width, 30), theme.CYAN
    )
    top, half = inside.y + 108, inside.width / 2 - 20
    if not card.seconds:
        text = f"{card.note}. Fight it, or watch it fight, to see how it plays."
        canvas.paragraph(text, (inside.x, top, inside.width, 200), 24, theme.DIM)
        return

    widgets.heading(canvas, "Favourite moves", (inside.x, top))
    total = sum(card.moves.values())
    for i, (move, count) in enumerate(list(card.moves.items())[:MOVES_SHOWN]):
        row = (inside.x, top + 18 + 42 * i, half, 32)
        widgets.meter(
            canvas, row, move.capitalize(), f"{count / total:.0%}", count / total, theme.AMBER
        )
    if not total:
        canvas.text("Never attacked", (inside.x, top + 28), color=theme.DIM)

    x = inside.right - half
    widgets.heading(canvas, "Distance kept", (x, top))
    for i, (band, share) in enumerate(card.spacing.items()):
        row = (x, top + 18 + 42 * i, half, 32)
        widgets.meter(canvas, row, band.capitalize(), f"{share:.0%}", share, theme.CYAN)
    widgets.heading(canvas, "Air time", (x, top + 168))
    air = card.air_time
    widgets.meter(
        canvas, (x, top + 186, half, 32), "Off the ground", f"{air:.0%}", air, theme.VIOLET
    )

    y = top + 254
    widgets.heading(canvas, "Most predictable habits", (inside.x, y))
    for habit in card.habits:
        y += 36
        canvas.text(habit.words, (inside.x, y), theme.BODY, weight="bold", width=inside.width)
    if card.note:
        canvas.text(card.note, (inside.x, y + 36), color=theme.DIM, width=inside.width)
