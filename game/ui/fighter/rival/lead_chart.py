"""The rival's lead over the ghost, second by second of its study."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.render.looks import RIVAL_GHOST

STEP = 100  # the scale grows by so much damage at a time
POINTS = 60


def draw_lead_chart(canvas: Canvas, area: FRect, leads: Sequence[int], seconds: int) -> None:
    color = RIVAL_GHOST.body
    widgets.heading(canvas, "Its lead, in damage", (area.x, area.y + 16))
    canvas.text(f"{leads[-1]:+}", (area.right, area.y + 16), 40, color, "black", "midright")
    plot = FRect(area.x + 48, area.y + 56, area.width - 56, area.height - 84)
    top = STEP * max(2, math.ceil(max(leads) / STEP))
    bottom = min(-top // 8, min(leads))

    def at(second: float, lead: float) -> tuple[float, float]:
        up = (lead - bottom) / (top - bottom)
        return plot.x + plot.width * second / seconds, plot.bottom - plot.height * up

    for lead in 0, top // 2, top:
        x, y = at(0, lead)
        canvas.rect((x, y, plot.width, 1.5), theme.TRACK if lead else theme.MUTED)
        canvas.text(str(lead), (x - 8, y), theme.SMALL, theme.DIM, anchor="midright")
    for second in range(60, seconds + 1, 60):
        under = at(second, 0)[0], plot.bottom + 18
        canvas.text(widgets.clock(second), under, theme.SMALL, theme.DIM, anchor="midright")
    shown = [*range(0, len(leads) - 1, 1 + seconds // POINTS), len(leads) - 1]
    points = [at(second, leads[second]) for second in shown]
    canvas.lines(points, color, 4)
    canvas.glow(points[-1], 26, color, 0.7)
    canvas.circle(points[-1], 6, theme.WHITE)
