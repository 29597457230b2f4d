"""Draws a bracket: two halves that meet in the middle, over their champion."""

from collections.abc import Sequence

from pygame import FRect

from game.meetup.tournament import ROUND_NAMES, Pairing
from game.ui.core.kit import Canvas, Column, draw_qr, theme
from game.ui.fighter.colors import look_of
from game.ui.fighter.library.card import Portrait

AREA = FRect(24, 112, 1232, 500)
PICTURE = AREA.inflate(8, 30).move(0, -13)  # with the names of the rounds
GAP = 14

UNDER_BRACKET = FRect(540, 400, 200, 196)
BESIDE_LINK = FRect(280, 220, 300, 376)
TAKE_HOME = FRect(820, 50, 420, 550)


def draw_bracket(
    canvas: Canvas, columns: Sequence[Sequence[str | None]], upcoming: Pairing | None
) -> None:
    rounds = len(columns) - 1
    _draw_crown(canvas, AREA.centerx, AREA.centery - 100, won=columns[-1][0] is not None)
    size = theme.SMALL if rounds > 3 else 24
    for column, names in enumerate(columns[:-1]):
        edges = _box(rounds, column, 0).centerx, _box(rounds, column, len(names) - 1).centerx
        for x in edges if len(names) > 2 else (AREA.centerx,):
            title = ROUND_NAMES[rounds - 1 - column]
            canvas.text(title, (x, AREA.y - 14), theme.SMALL, theme.DIM, "bold", "center")
        for row, name in enumerate(names):
            if column == 0 and names[row | 1] is None:
                if row % 2 == 0:  # whoever has the bye first appears in the next round
                    at = _box(rounds, 0, row).centerx, _box(rounds, 1, row // 2).centery
                    canvas.text("bye", at, size, theme.MUTED, anchor="center")
                continue
            box = _box(rounds, column, row)
            winner = columns[column + 1][row // 2]
            playing = upcoming is not None and upcoming[:2] == (column, row // 2)
            won = name is not None and name == winner
            out = winner is not None and not won
            onward = _box(rounds, column + 1, row // 2) if column < rounds - 1 else None
            _link(canvas, box, onward, won)
            lit = playing or (won and column == rounds - 1)
            canvas.rect(box, theme.mix(theme.PANEL, theme.AMBER, 0.25 * lit), 7)
            canvas.rect(box, theme.AMBER if lit else theme.LINE, 7, border=1.5)
            ink = theme.MUTED if out else look_of(name or "").body
            canvas.text(name or "", box.center, size, ink, "bold", "center", box.width - 10)


def _draw_crown(canvas: Canvas, x: float, y: float, won: bool) -> None:
    if won:
        canvas.glow((x, y), 150, theme.AMBER, 0.4)
    crown = ((-48, 34), (-58, -28), (-26, 2), (0, -42), (26, 2), (58, -28), (48, 34))
    canvas.polygon([(x + dx, y + dy) for dx, dy in crown], theme.AMBER if won else theme.TRACK)


def _box(rounds: int, column: int, row: int) -> FRect:
    width = min(280, AREA.width / (2 * rounds) - GAP)
    half = 1 << (rounds - column - 1)
    side, place = divmod(row, half)
    box = FRect(0, 0, width, 28 if rounds > 4 else 44)
    outward = (rounds - column - 0.5) * (width + GAP)
    box.center = (
        AREA.centerx + (outward if side else -outward),
        AREA.y + AREA.height * (place + 0.5) / half,
    )
    return box


def _link(canvas: Canvas, box: FRect, onward: FRect | None, won: bool) -> None:
    inward = 1 if box.centerx < AREA.centerx else -1
    edge = box.centerx + inward * box.width / 2
    elbow = edge + inward * GAP / 2
    y = onward.centery if onward else box.centery
    points = ((edge, box.centery), (elbow, box.centery), (elbow, y), (edge + inward * GAP, y))
    canvas.rails(points if onward else points[:2], theme.CYAN if won else theme.LINE, 2)


def draw_champion(canvas: Canvas, portrait: Portrait, name: str, link: str | None) -> None:
    place, width = (BESIDE_LINK, 780) if link else (UNDER_BRACKET, 1200)
    canvas.glow(place.center, 0.87 * place.height, theme.AMBER, 0.35)
    portrait.draw(canvas, place, name, theme.AMBER)
    words = f"Champion: {name}’s ghost"
    canvas.text(words, (place.centerx, 640), 44, look_of(name).body, "black", "center", width)
    if link:
        _draw_crown(canvas, place.centerx, place.top - 40, won=True)
        column = Column.panel(canvas, TAKE_HOME)
        column.title("Take it home")
        draw_qr(canvas, column.room(TAKE_HOME.width - 20), link)
        column.words(link, theme.CYAN)
