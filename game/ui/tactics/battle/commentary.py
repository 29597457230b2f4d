"""The battle in words: who moves next, why this unit does what it does, and what has happened."""

from collections.abc import Sequence

from pygame import FRect

from game.battles.log import BattleLog, LoggedAttack
from game.tactics import Team, Unit
from game.ui.core.kit import LINE_SPACING, Area, Canvas, theme, widgets
from game.ui.tactics.board import tokens
from game.ui.tactics.style import TEAM_COLORS

SIDE = FRect(920, 4, 344, 660)
ORDER = FRect(920, 8, 344, 80)
PANEL = FRect(920, 96, 344, 568)
UNITS_IN_ORDER, BLOWS_IN_LOG, FEWEST_TURNS = 7, 4, 40


def turn_order(units: Sequence[Unit], active: int) -> list[Unit]:
    """The active unit, and those who follow it."""
    return [unit for unit in (*units[active:], *units[:active]) if unit.alive]


def draw_order(canvas: Canvas, area: FRect, units: Sequence[Unit], active: int) -> None:
    canvas.text("NOW", (area.x + 30, area.y + 9), theme.SMALL, theme.TEXT, "bold", "center")
    widgets.heading(canvas, "Then", (area.x + 72, area.y + 9))
    for place, unit in enumerate(turn_order(units, active)[:UNITS_IN_ORDER]):
        radius = 19 if place else 25
        at = area.x + (44 + 46 * place if place else 30), area.y + 48
        tokens.draw_piece(canvas, unit.team, tokens.sign_of(unit), at, radius)
        tokens.draw_health(canvas, unit, at, radius * 2.4, recent=0)


def draw_commentary(canvas: Canvas, unit: Unit, words: str, log: BattleLog) -> None:
    x, y, width, _ = widgets.panel(canvas, PANEL, TEAM_COLORS[unit.team])
    draw_sentence(canvas, (x, y, width, 272), unit, words)
    canvas.rect((x, 392, width, 1), theme.TRACK)
    _draw_blows(canvas, FRect(x, 398, width, 0), log.blows[: -BLOWS_IN_LOG - 1 : -1])
    widgets.heading(canvas, "Chance, turn by turn", (x, 552))
    draw_chances(canvas, FRect(x, 566, width, 84), [turn.chance for turn in log.turns])


def draw_sentence(canvas: Canvas, area: Area, unit: Unit, words: str, largest: int = 32) -> None:
    """The unit's name, and below it the words, as large as they fit."""
    x, y, width, height = area
    tokens.draw_piece(canvas, unit.team, tokens.sign_of(unit), (x + 20, y + 20), 21)
    canvas.text(unit.name, (x + 52, y + 20), 32, TEAM_COLORS[unit.team], "black", width=width - 52)
    body = FRect(x, y + 50, width, height - 50)
    fitting = (
        size
        for size in range(largest, theme.SMALL, -2)
        if canvas.count_lines(words, width, 20, size) * size * LINE_SPACING <= body.height
    )
    canvas.paragraph(words, body, next(fitting, theme.SMALL))


def _draw_blows(canvas: Canvas, area: FRect, newest_first: Sequence[LoggedAttack]) -> None:
    if not newest_first:
        canvas.text("Blows are listed here.", (area.x, area.y + 18), color=theme.MUTED)
    for row, blow in enumerate(newest_first):
        y, by = area.y + 18 + 33 * row, blow.attacker or blow.target
        color = theme.mix(TEAM_COLORS[by.team], theme.PANEL, 0.25 * bool(row))
        ink = theme.DIM if row else theme.TEXT
        number = canvas.text(f"−{blow.damage}", (area.right, y), 22, ink, "bold", "midright")
        tokens.draw_piece(canvas, by.team, "", (area.x + 8, y), 8)
        room = number.x - area.x - 28
        canvas.text(
            str(blow), (area.x + 22, y), 21, color, "black" if blow.fatal else "regular", width=room
        )


def draw_chances(canvas: Canvas, area: FRect, chances: Sequence[float]) -> float:
    """A column for each turn: up while Blue leads, and down while Red does. Returns its width."""
    canvas.rect(area, theme.DEEP)
    width = area.width / max(FEWEST_TURNS, len(chances))
    for number, chance in enumerate(chances):
        height = abs(chance - 0.5) * area.height
        top = area.centery - height * (chance > 0.5)
        color = TEAM_COLORS[Team.BLUE if chance > 0.5 else Team.RED]
        canvas.rect((area.x + number * width, top, width, height), color)
    canvas.rect((area.x, area.centery, area.width, 1), theme.MUTED)
    return width
