"""Around the board: who is winning, one sentence, the key to the map, and who moves next."""

from collections.abc import Sequence

from pygame import FRect

from game.battles.log import Turn
from game.tactics import Team, Unit
from game.ui.core.kit import LINE_SPACING, Canvas, Color, theme, widgets
from game.ui.tactics.board import marks
from game.ui.tactics.board.figures import draw_figure
from game.ui.tactics.board.floor import shade_color
from game.ui.tactics.board.heat_map import BALANCE, LEARNED, MEANINGS, HeatMap
from game.ui.tactics.board.picture import draw_health
from game.ui.tactics.style import TEAM_COLORS

UNITS_IN_ORDER = 12
MIDDLE = 340  # the room for the chance of winning

Words = tuple[str, Color]


def draw_scoreboard(
    canvas: Canvas, area: FRect, names: Sequence[str], units: Sequence[Unit], blue_percent: int
) -> None:
    for team, share in zip(Team, (blue_percent, 100 - blue_percent), strict=True):
        _draw_team(canvas, area, names[team], [unit for unit in units if unit.team is team], share)
    canvas.text("chance of winning", (area.centerx, 52), 18, theme.DIM, anchor="center")


def _draw_team(canvas: Canvas, area: FRect, name: str, units: Sequence[Unit], chance: int) -> None:
    team = units[0].team
    width = (area.width - MIDDLE) / 2
    color = TEAM_COLORS[team]
    way = 1 if team else -1
    edge = area.centerx + way * (area.centerx - 28)
    pitch = width / len(units)
    title = f"{team.name.title()} · {name}"
    anchor = "midright" if team else "midleft"
    canvas.text(title, (edge, 16), 22, color, "black", anchor, width)
    for number, unit in enumerate(units):
        left = edge - way * number * pitch - (pitch - 4) * team
        draw_health(canvas, (left, 32, pitch - 4, 14), unit)
        _draw_name(canvas, FRect(left, 46, pitch - 4, 20), unit)
    at = (area.centerx + way * 66, 22)
    size = 40 if chance >= 50 else 28
    canvas.text(f"{chance}%", at, size, color, "black", "center")


def _draw_name(canvas: Canvas, box: FRect, unit: Unit) -> None:
    """Draw the unit's class, or its first letter where a large team leaves no more room."""
    name = unit.kind.name
    if canvas.measure(name, theme.SMALL, "bold") > box.width:
        name = name[:1]
    ink = theme.TEXT if unit.alive else theme.MUTED
    canvas.text(name, box.center, theme.SMALL, ink, "bold", "center")


def draw_caption(canvas: Canvas, area: FRect, words: Words, heat: HeatMap, status: str) -> None:
    draw_sentence(canvas, FRect(20, area.y + 1, area.width - 40, 48), *words)
    at = area.right - 28, area.y + 60
    taken = canvas.text(status, at, theme.SMALL, theme.DIM, anchor="midright")
    _draw_key(canvas, FRect(28, taken.y, taken.x - 44, taken.height), heat)


def deed(turn: Turn) -> Words:
    """Return a decision's sentence, with the unit as its subject and in its team's colour."""
    words = turn.sentence
    if turn.why is None:
        words += " Its squad gives no reason, since it is no Explainer."
    return words, theme.mix(TEAM_COLORS[turn.start.me.team], theme.WHITE, 0.55)


def draw_sentence(canvas: Canvas, area: FRect, words: str, color: Color) -> None:
    """Draw the words as large as they fit."""
    for size in range(30, theme.SMALL - 1, -2):
        height = canvas.count_lines(words, area.width * 0.93, 20, size) * size * LINE_SPACING
        if height <= area.height:
            break
    room = area.inflate(0, min(0, height + 1 - area.height))
    canvas.paragraph(words, room, size, color, "bold", centered=True)


def _draw_key(canvas: Canvas, area: FRect, heat: HeatMap) -> None:
    if heat.layer is None:
        return
    for step in range(5):
        share = 1 - step / 2 if heat.layer == BALANCE else heat.shade(heat.top * (step + 1) / 5)
        color = shade_color(step / 4, True) if heat.layer is LEARNED else shade_color(share)
        canvas.rect((area.x + 10 * step, area.y, 10, area.height), color)
    words = f"{heat.layer.label} for {heat.owner}: {MEANINGS[heat.layer]}"
    canvas.text(words, (area.x + 60, area.centery), theme.SMALL, theme.DIM, width=area.width - 60)


def turn_order(units: Sequence[Unit], active: int) -> list[Unit]:
    """Return the active unit, and those who follow it."""
    return [unit for unit in (*units[active:], *units[:active]) if unit.alive]


def draw_order(canvas: Canvas, area: FRect, units: Sequence[Unit], active: int) -> None:
    canvas.rect(area, theme.NIGHT)
    widgets.heading(canvas, "Order of turns", (28, area.centery))
    for place, unit in enumerate(turn_order(units, active)[:UNITS_IN_ORDER]):
        feet = 215 + 58 * place, area.bottom - 12
        marks.base(canvas, unit.team, feet, 36, None if place else theme.WHITE)
        draw_figure(canvas, unit, feet, 36)
