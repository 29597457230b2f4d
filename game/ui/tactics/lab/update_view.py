"""Draws one SARSA(λ) update."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.squad.four_actions.update_log import Credit, Update, UpdateLog
from game.tactics.board import Tile
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.theme import Color
from game.ui.core.settings import Settings
from game.ui.tactics.board import floor, marks
from game.ui.tactics.board.animation import Animation
from game.ui.tactics.board.grid import Grid, between
from game.ui.tactics.board.picture import draw_units
from game.ui.tactics.style import TEAM_COLORS, signed

BOARD = FRect(22, 84, 704, 528)
TIMELINE = FRect(130, 626, 600, 38)
PANEL = FRect(748, 78, 516, 586)
LISTED = 6  # credits
HOP = 26  # ticks that the credit takes from one decision to the one before


def timeline(count: int) -> list[FRect]:
    width = min(60, TIMELINE.width / count)
    return [FRect(TIMELINE.x + i * width, TIMELINE.y, width - 3, TIMELINE.h) for i in range(count)]


def draw_timeline(canvas: Canvas, updates: Sequence[Update], index: int) -> None:
    """One box for each of the unit's updates, with its error as a bar up or down."""
    canvas.text("Its errors", (BOARD.x, TIMELINE.centery), theme.SMALL, theme.DIM)
    largest = max(abs(update.error) for update in updates) or 1
    for number, (update, box) in enumerate(zip(updates, timeline(len(updates)), strict=True)):
        canvas.rect(box, theme.TRACK, radius=6)
        height = max(1.5, abs(update.error) / largest * (box.height / 2 - 4))
        top = box.centery - height * (update.error > 0)
        canvas.rect((box.x + box.w * 0.2, top, box.w * 0.6, height), _mood(update.error))
        if number == index:
            canvas.rect(box, theme.TEXT, radius=6, border=2)


def draw_trail(canvas: Canvas, grid: Grid, update: Update, settings: Settings) -> None:
    """Every earlier decision, where it was made, as bright as its trace."""
    view, color = update.view, _mood(update.error)
    floor.draw_ground(canvas, grid)
    with canvas.clipped(grid.box):
        floor.draw_arena(canvas, grid, view)
        stops = [grid.center(tile) for tile in _stops(update)]
        for number, credit in reversed(list(enumerate(update.credits))):
            ink, strength = _faded(color, credit), credit.relevance**0.5
            canvas.line(stops[number], stops[number + 1], ink, grid.side * (0.04 + 0.14 * strength))
            canvas.glow(stops[number + 1], grid.side * 1.3, color, strength)
            canvas.circle(stops[number + 1], grid.side * 0.36, ink)
        draw_units(canvas, grid, Animation(view), settings, active=update.unit)
        marks.brackets(canvas, grid.square(_stops(update)[0]).inflate(8, 8), theme.TEXT)
        _number_stops(canvas, grid, update)


def draw_flow(canvas: Canvas, grid: Grid, update: Update, age: int) -> None:
    """A spark that runs back along the trail, dwindling as the credit does."""
    hops = min(len(update.credits), LISTED)
    hop, share = divmod(age % (HOP * (hops + 1)), HOP)
    if hop < hops:
        stops, strength = _stops(update), update.credits[hop].relevance ** 0.4
        at = grid.center(between(stops[hop], stops[hop + 1], share / HOP))
        with canvas.clipped(grid.box):
            canvas.glow(at, grid.side * 0.7, theme.WHITE, strength * 0.8)
            canvas.circle(at, grid.side * (0.05 + 0.1 * strength), theme.WHITE)


def _stops(update: Update) -> list[Tile]:
    return [update.view.units[update.unit].tile, *(credit.tile for credit in update.credits)]


def _number_stops(canvas: Canvas, grid: Grid, update: Update) -> None:
    """As in the panel's list. Decisions made on one tile share a label."""
    listed = list(enumerate(update.credits[:LISTED], start=1))
    for tile in {credit.tile for _, credit in listed}:
        text = ",".join(str(number) for number, credit in listed if credit.tile == tile)
        lift = 0.6 if update.view.unit_at(tile) else 0
        marks.outlined(
            canvas, text, grid.center((tile[0], tile[1] - lift)), round(grid.side / 2), theme.TEXT
        )


def draw_sum(canvas: Canvas, log: UpdateLog, update: Update) -> None:
    inside = widgets.panel(canvas, PANEL)
    x, unit, color = inside.x, update.view.units[update.unit], _mood(update.error)
    title = f"{unit.name} rates its {update.action.label} again"
    canvas.text(title, (x, 106), 24, TEAM_COLORS[unit.team], "black", width=inside.width)
    enemy = "itself" if log.opponent == "self" else f"the {log.opponent} squad"
    where = f"Round {update.view.round} of a training fight against {enemy}"
    canvas.text(where, (x, 134), theme.SMALL, theme.DIM, width=inside.width)

    future = "Nothing more: the battle is over"
    if update.next_action is not None:
        rating = signed(update.next_rating)
        future = f"What {update.next_action.label} promises: γ {log.gamma:g} × {rating}"
    mood = "Better than" if update.error > 0 else "Worse than" if update.error < 0 else "Just as"
    rows = (
        ("", "The reward since then", update.reward, theme.TEXT),
        ("+", future, log.gamma * update.next_rating, theme.TEXT),
        ("−", f"What it expected of {update.action.label}", update.rating, theme.TEXT),
        ("=", f"{mood} expected: the error", update.error, color),
    )
    for row, (operator, words, number, ink) in enumerate(rows):
        y = 174 + 32 * row + 10 * (operator == "=")
        canvas.text(operator, (x, y), 24, theme.DIM, "bold")
        canvas.text(words, (x + 24, y), 20, ink, width=inside.width - 104)
        canvas.text(signed(number), (inside.right, y), 21, ink, "bold", "midright")
    canvas.rect((x, 259, inside.width, 1.5), theme.MUTED)
    moved = f"So its rating goes from {signed(update.rating)} to {signed(update.new_rating)}."
    canvas.text(moved, (x + 24, 310), 20, width=inside.width - 24)
    _draw_credits(canvas, log, update, FRect(x, 346, inside.width, 0))


def _draw_credits(canvas: Canvas, log: UpdateLog, update: Update, area: FRect) -> None:
    x, color = area.x, _mood(update.error)
    widgets.heading(canvas, "The credit flows back", (x, area.y + 10))
    canvas.text("trace", (x + 372, area.y + 10), theme.SMALL, theme.DIM, anchor="midright")
    canvas.text("change", (area.right, area.y + 10), theme.SMALL, theme.DIM, anchor="midright")
    for row, credit in enumerate(update.credits[:LISTED]):
        y = area.y + 42 + row * 31
        canvas.circle((x + 13, y), 13, _faded(color, credit))
        marks.outlined(canvas, str(row + 1), (x + 13, y), theme.SMALL, theme.TEXT)
        canvas.text(f"{credit.action.label}, round {credit.round}", (x + 36, y), 20)
        widgets.bar(canvas, (x + 218, y - 5, 106, 10), credit.relevance, color)
        canvas.text(f"{credit.relevance:.2f}", (x + 372, y), 20, anchor="midright")
        canvas.text(signed(credit.change, 4), (area.right, y), 20, anchor="midright")
    rule = (
        f"Change = α {log.alpha:.2g} × error × trace. "
        f"Traces fade by γ × λ = {log.gamma * log.lam:.2g}."
    )
    if (more := len(update.credits) - LISTED) > 0:
        rule += f" Fainter ones not listed: {more}."
    if not math.isclose(update.new_rating - update.rating, update.credits[0].change, abs_tol=1e-4):
        rule += " Similar situations share ratings, so this one gets some of every change."
    canvas.paragraph(rule, (x, 578, area.width, 72), theme.SMALL, theme.DIM)


def _mood(error: float) -> Color:
    return theme.GREEN if error >= 0 else theme.RED


def _faded(color: Color, credit: Credit) -> Color:
    return theme.mix(floor.FLOOR, color, 0.2 + 0.8 * credit.relevance**0.5)
