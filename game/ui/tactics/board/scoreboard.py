"""Who is winning: each unit's health, and between the teams the chance of winning."""

from collections.abc import Sequence

from pygame import FRect

from game.tactics import Team, Unit
from game.ui.core.kit import Canvas, theme
from game.ui.tactics.board.picture import draw_health
from game.ui.tactics.style import TEAM_COLORS

MIDDLE = 340  # the room for the chance of winning


def draw_scoreboard(
    canvas: Canvas, area: FRect, names: Sequence[str], units: Sequence[Unit], blue_percent: int
) -> None:
    for team, share in zip(Team, (blue_percent, 100 - blue_percent), strict=True):
        _draw_team(canvas, area, names[team], [unit for unit in units if unit.team is team], share)
    canvas.text("chance of winning", (area.centerx, 52), 18, theme.DIM, anchor="center")


def _draw_team(canvas: Canvas, area: FRect, name: str, units: Sequence[Unit], chance: int) -> None:
    team, width = units[0].team, (area.width - MIDDLE) / 2
    color, way = TEAM_COLORS[team], 1 if team else -1
    edge, pitch = area.centerx + way * (area.centerx - 28), width / len(units)
    title, anchor = f"{team.name.title()} · {name}", "midright" if team else "midleft"
    canvas.text(title, (edge, 19), 22, color, "black", anchor, width)
    for number, unit in enumerate(units):
        left = edge - way * number * pitch - (pitch - 4) * team
        draw_health(canvas, (left, 35, pitch - 4, 22), unit)
    at, size = (area.centerx + way * 66, 22), 40 if chance >= 50 else 28
    canvas.text(f"{chance}%", at, size, color, "black", "center")
