"""The four ratings as bars."""

from collections.abc import Sequence

from game.squad.layers.operational import Action
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Area, Canvas
from game.ui.tactics.style import ACTION_COLORS, signed

SHORTEST_BAR = 0.12


def draw_ratings(
    canvas: Canvas,
    area: Area,
    ratings: Sequence[float] | None,
    offered: Sequence[Action],
    chosen: Action | None,
) -> None:
    """Only differences matter, so the bars run from the worst action on offer to the best."""
    x, top, width, height = area
    values = [ratings[action] for action in offered] if ratings else []
    low, high = min(values, default=0), max(values, default=0)
    for action in Action:
        y = int(top + (action + 0.5) * height / len(Action))
        ink = theme.TEXT if action is chosen else theme.DIM if action in offered else theme.MUTED
        if action is chosen:
            lit = x - 8, y - height / 8, width + 16, height / 4
            canvas.rect(lit, theme.mix(theme.PANEL, ACTION_COLORS[action], 0.2), radius=7)
            canvas.text("✓", (x - 2, y), theme.SMALL, ACTION_COLORS[action])
        canvas.text(action.label, (x + 17, y), theme.SMALL, ink, "bold")
        if ratings:
            canvas.text(
                signed(ratings[action]), (x + width, y), theme.SMALL, ink, anchor="midright"
            )
        if action not in offered:
            canvas.text("not on offer", (x + 104, y), theme.SMALL, ink)
        elif ratings:
            share = (ratings[action] - low) / (high - low) if high > low else 1
            color = ACTION_COLORS[action] if action is chosen else theme.MUTED
            bar = x + 104, y - 5, width - 172, 10
            widgets.bar(canvas, bar, SHORTEST_BAR + (1 - SHORTEST_BAR) * share, color)
        else:
            canvas.text(
                "chosen" if action is chosen else "on offer", (x + 104, y), theme.SMALL, ink
            )
