"""The numbers behind a decision. Every one is the squad's own."""

import functools
import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.ai.controller import Explanation
from game.squad.four_actions.brain import ActionBrain
from game.squad.layers.explain import Reasons, Seen
from game.squad.tactician.rating import TurnReasons
from game.tactics import Unit
from game.ui.core.kit import Canvas, Color, Column, charts, theme, widgets
from game.ui.tactics.battle.orders_view import about
from game.ui.tactics.style import (
    TEAM_COLORS,
    action_words,
    draw_ratings,
    draw_wins,
    signed,
    wins_line,
)

FIRST_VALUES = 7  # the article's
MORE_VALUES = 5  # to a page
ROW = 23
MOST_OPTIONS, MOST_TERMS = 5, 8
FOOT = FRect(942, 510, 300, 146)  # where the pages turn

Page = tuple[str, Callable[[Canvas, FRect], None]]


def draw_numbers(
    canvas: Canvas, unit: Unit, why: Explanation | None, brain: ActionBrain | None, page: int
) -> None:
    if why is None:
        Column.panel(canvas, widgets.SIDE_PANEL).words(about(unit))
    elif isinstance(why.detail, Reasons):
        _draw_layers(canvas, why.detail, brain, page)
    elif isinstance(why.detail, TurnReasons):
        _draw_terms(canvas, why, why.detail)
    else:
        _draw_explanation(canvas, unit, why)


def page_count(why: Explanation | None, brain: ActionBrain | None) -> int:
    detail = why and why.detail
    return len(_pages(detail, brain, theme.TEXT)) if isinstance(detail, Reasons) else 1


def _draw_terms(canvas: Canvas, why: Explanation, turn: TurnReasons) -> None:
    x, _, width, _ = widgets.panel(canvas, widgets.SIDE_PANEL)
    unit = turn.view.me
    color = TEAM_COLORS[unit.team]
    canvas.text(unit.name, (x, 42), 23, color, "black", width=width)
    canvas.paragraph(why.summary, (x, 60, width, 96), theme.SMALL)
    widgets.heading(canvas, "Best turn of each kind", (x, 172))
    options = sorted(why.options.items(), key=lambda option: -option[1])[:MOST_OPTIONS]
    _draw_leads(canvas, FRect(x, 184, width, 0), options, color)

    largest = sorted(turn.terms, key=lambda term: -abs(term.lead))
    terms = [(f"{t.label} {'↑' if t.value > t.average else '↓'}", t.lead) for t in largest]
    if len(terms) > MOST_TERMS:
        rest = terms[MOST_TERMS - 1 :]
        terms[MOST_TERMS - 1 :] = [(f"The other {len(rest)}", sum(lead for _, lead in rest))]
    widgets.heading(canvas, "Where its rating comes from", (x, 350))
    _draw_leads(canvas, FRect(x, 362, width, 0), terms, color)
    note = "Each is set against the average turn: ↑ is more of it, and ↓ less."
    canvas.paragraph(note, (x, 602, width, 50), theme.SMALL, theme.DIM)


def _draw_leads(
    canvas: Canvas, area: FRect, rows: Sequence[tuple[str, float]], color: Color
) -> None:
    largest = max((abs(lead) for _, lead in rows if math.isfinite(lead)), default=0) or 1
    bars = []
    for label, lead in rows:
        share = abs(lead) / largest if math.isfinite(lead) else None  # a user's squad may give −∞
        bars.append(charts.Bar(label, signed(lead), share, color if lead > 0 else theme.MUTED))
    charts.bars(canvas, (area.x, area.y - 1, area.width, 29 * len(rows)), bars)


def _draw_layers(canvas: Canvas, why: Reasons, brain: ActionBrain | None, page: int) -> None:
    inside = widgets.panel(canvas, widgets.SIDE_PANEL)
    x, width, color = inside.x, inside.width, TEAM_COLORS[why.unit.team]
    canvas.text(f"Why {why.deed}", (x, 42), 23, color, "black", width=width + 10)

    layers = (
        ("Goal", "strategic", why.goal),
        ("Order", "tactical", why.order),
        ("Action", "operational", action_words(why)),
    )
    for row, (plain, term, text) in enumerate(layers):
        y = 62 + row * 48
        canvas.rect((x, y, width, 1), theme.TRACK)
        canvas.text(plain, (x, y + 13), theme.SMALL, theme.DIM, "bold")
        canvas.text(term, (x, y + 34), theme.SMALL, theme.MUTED)
        canvas.paragraph(str(text), (x + 104, y + 1, width - 98, 48), theme.SMALL)

    widgets.heading(canvas, "It sees", (x, 218))
    _draw_values(why.seen[:FIRST_VALUES], color, canvas, FRect(x, 229, width, 0))
    widgets.heading(canvas, "How it rates each action" if brain else "Its choice", (x, 403))
    draw_ratings(canvas, (x, 415, width, 92), why)

    pages = _pages(why, brain, color)
    title, draw = pages[page % len(pages)]
    widgets.heading(canvas, title, (x, FOOT.y + 13), width - 14 * len(pages))
    for dot in range(len(pages) if len(pages) > 1 else 0):
        at = inside.right - 4 - 13 * (len(pages) - 1 - dot), FOOT.y + 13
        canvas.circle(at, 4, theme.TEXT if dot == page % len(pages) else theme.LINE)
    draw(canvas, FRect(x, FOOT.y + 26, width, FOOT.height - 26))


def _draw_explanation(canvas: Canvas, unit: Unit, why: Explanation) -> None:
    """For any `Explainer`."""
    x, _, width, _ = widgets.panel(canvas, widgets.SIDE_PANEL)
    canvas.text(unit.name, (x, 42), 23, TEAM_COLORS[unit.team], "black", width=width)
    canvas.paragraph(why.summary, (x, 66, width, 136))
    if options := sorted(why.options.items(), key=lambda option: -option[1])[:7]:
        widgets.heading(canvas, "How it rates its options", (x, 218))
        _draw_leads(canvas, FRect(x, 230, width, 0), options, TEAM_COLORS[unit.team])
    if why.sees:
        widgets.heading(canvas, "It sees", (x, 446))
    for row, words in enumerate(why.sees[:9]):
        canvas.text(words, (x, 468 + row * 22), theme.SMALL, width=width)


def _pages(why: Reasons, brain: ActionBrain | None, color: Color) -> list[Page]:
    if brain is None:
        rule = (
            "It learns nothing: a script picks its action. Its targets and moves are the learners'."
        )
        return [("A fixed rule", functools.partial(_draw_note, rule))]
    pages = [_reasons(why, brain)]
    for first in range(FIRST_VALUES, len(why.seen), MORE_VALUES):
        values = why.seen[first : first + MORE_VALUES]
        pages.append(("It also sees", functools.partial(_draw_values, values, color)))
    if brain.log.curve:
        pages.append(("Wins while it trained", functools.partial(_draw_training, brain, color)))
    return pages


def _reasons(why: Reasons, brain: ActionBrain) -> Page:
    if why.runner_up is None:
        title, note = (
            "No choice",
            "With fewer than two actions on offer, the ratings decide nothing.",
        )
    elif not brain.fights:
        title, note = (
            "A blank squad",
            "It has never fought. These are the ratings that it starts with.",
        )
    elif why.parts:
        return f"Why not {why.runner_up.label}?", functools.partial(_draw_parts, why)
    else:
        row = " ".join(str(seen.level) for seen in why.seen)
        title = "One row of its table"
        note = (
            f"The levels above pick row {row}, of {brain.abstraction.size:,}. "
            "Each row learns alone, from its own visits."
        )
    return title, functools.partial(_draw_note, note)


def _draw_values(values: Sequence[Seen], color: Color, canvas: Canvas, area: FRect) -> None:
    for row, seen in enumerate(values):
        y = area.y + 11 + row * ROW
        pill = FRect(area.right - 80, y - 10, 80, 20)
        canvas.rect(pill, theme.TRACK, radius=6)
        filled = pill.x, pill.y, pill.width * seen.level / (seen.levels - 1), pill.height
        canvas.rect(filled, theme.mix(theme.TRACK, color, 0.6), radius=6)
        canvas.text(seen.level_name, (pill.centerx, y - 1), theme.SMALL, anchor="center")
        reading = f"{seen.reading:.2f}" if seen.reading % 1 else f"{seen.reading:.0f}"
        number = canvas.text(reading, (pill.x - 8, y), theme.SMALL, theme.DIM, anchor="midright")
        canvas.text(seen.label, (area.x, y), theme.SMALL, width=number.x - area.x - 4)


def _draw_parts(why: Reasons, canvas: Canvas, area: FRect) -> None:
    """The additive learner's ratings are sums, so its lead can be split up exactly."""
    shown, rest = why.parts[:2], why.parts[2:]
    rows = [(list(map(str, part.values)), part.lead) for part in shown]
    if rest:
        rows.append(([f"{len(rest)} smaller reasons"], sum(part.lead for part in rest)))
    for row, (lines, lead) in enumerate(rows):
        y = area.y + 11 + row * 46
        ink = theme.TEXT if row < len(shown) else theme.DIM
        canvas.text(signed(lead), (area.right + 6, y), theme.SMALL, ink, anchor="midright")
        for number, line in enumerate(lines):
            text, room = (f"and {line}", area.width) if number else (line, area.width - 52)
            canvas.text(text, (area.x, y + number * 20), theme.SMALL, ink, width=room)


def _draw_training(brain: ActionBrain, color: Color, canvas: Canvas, area: FRect) -> None:
    draw_wins(canvas, area, [wins_line(brain.log.curve, brain.fights, color)], brain.fights)


def _draw_note(note: str, canvas: Canvas, area: FRect) -> None:
    canvas.paragraph(note, area, theme.SMALL, theme.DIM)
