"""The numbers behind a decision. Every one is the squad's own."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.ai.controller import Explanation
from game.battles.log import Turn
from game.battles.matchup import Matchup
from game.squad.four_actions.brain import ActionBrain
from game.squad.layers.explain import Reasons, Seen
from game.squad.tactician.rating import TurnReasons
from game.ui.core.kit import Bar, Canvas, Column, bars, theme, widgets
from game.ui.tactics import style
from game.ui.tactics.battle.orders_view import about
from game.ui.tactics.board.spotlight import article_values
from game.ui.tactics.style import SIDE, TEAM_COLORS, signed

ROW = 24
VALUES_TOP = 92
VALUE_HEIGHT = 58
FIRST_VALUES = 7  # the article's
MOST_OPTIONS = 7
MOST_PARTS = 2
MOST_SEEN = 8


class DecisionPanel:
    """The pages beside the board that explain one turn."""

    def __init__(self, turn: Turn, matchup: Matchup, lit: int | None = None) -> None:
        """`lit` is the place of the value that is lit on the board."""
        unit = turn.start.me
        why = turn.why
        brain = matchup.squad(unit.team).brain
        self._color = TEAM_COLORS[unit.team]
        self._brain = brain if isinstance(brain, ActionBrain) else None
        self.pages: list[Callable[[Column], object]]
        if why is None:
            self.pages = [lambda column: column.words(about(unit))]
        elif isinstance(reasons := why.detail, Reasons):
            self.pages = [lambda column: self._state(column, reasons, lit)]
            if len(article_values(reasons)) < len(reasons.seen):
                self.pages.append(lambda column: self._more_state(column, reasons))
            self.pages.append(lambda column: self._choice(column, reasons))
            if self._brain and self._brain.log.curve:
                self.pages.append(self._training)
        else:
            self.pages = [lambda column: self._options(column, why)]

    def _options(self, column: Column, why: Explanation) -> None:
        """List the ratings that any `Explainer` gives its options."""
        if why.options:
            column.heading("How it rates its options")
            options = sorted(why.options.items(), key=lambda option: -option[1])
            self._leads(column, options[:MOST_OPTIONS])
        if not isinstance(why.detail, TurnReasons) and why.sees:
            column.heading("It sees")
            for words in why.sees[:MOST_SEEN]:
                column.line(words, theme.SMALL)

    def _leads(self, column: Column, rows: Sequence[tuple[str, float]]) -> None:
        largest = max((abs(lead) for _, lead in rows if math.isfinite(lead)), default=0) or 1
        for label, lead in rows:
            share = abs(lead) / largest if math.isfinite(lead) else None  # a squad may give −∞
            color = self._color if lead > 0 else theme.MUTED
            bars(column.canvas, column.room(ROW), [Bar(label, signed(lead), share, color)])

    def _choice(self, column: Column, why: Reasons) -> None:
        column.heading("How it rates each action" if self._brain else "Its choice")
        style.draw_ratings(column.canvas, column.room(96), why)
        if self._brain is None:
            column.note("A script picks its action. Its targets and moves are the learners'.")
        elif why.runner_up is None:
            column.note("With fewer than two actions on offer, the ratings decide nothing.")
        elif not self._brain.fights:
            column.note("It has never fought. These are the ratings that it starts with.")
        elif why.parts:  # the additive learner's ratings are sums, so its lead splits up exactly
            column.heading(f"Why not {why.runner_up.label}?")
            parts = [(_in_words(part.values), part.lead) for part in why.parts]
            for words, lead in _with_the_rest(parts, MOST_PARTS + 1):
                column.note(f"{signed(lead)}  {words}", theme.TEXT)
        else:
            row = " ".join(str(seen.level) for seen in why.seen)
            rows = self._brain.abstraction.size
            column.heading("One row of its table")
            column.note(f"What it sees picks row {row}, of {rows:,}. Each row learns alone.")

    def _state(self, column: Column, why: Reasons, lit: int | None) -> None:
        canvas = column.canvas
        values = article_values(why)
        column.label("Its state, read off the maps")
        for number, (seen, box) in enumerate(zip(values, value_boxes(len(values)), strict=True)):
            back, ink = (theme.WHITE, theme.NIGHT) if number == lit else (theme.DEEP, theme.TEXT)
            canvas.rect(box, back, radius=8)
            y = box.y + 21
            level = canvas.text(seen.level_name, (box.right - 10, y), 22, ink, anchor="midright")
            canvas.text(seen.label, (box.x + 10, y), 24, ink, "black", width=level.x - box.x - 16)
            track = box.x + 10, box.bottom - 14, box.width - 20, 8
            widgets.bar(canvas, track, seen.level / (seen.levels - 1), self._color)

    def _more_state(self, column: Column, why: Reasons) -> None:
        column.label("It also sees")
        for seen in why.seen:
            if seen not in article_values(why):
                column.note(_in_words([seen]), theme.TEXT)
                column.room(6)

    def _training(self, column: Column) -> None:
        assert self._brain
        curve = self._brain.log.curve
        fights = self._brain.fights
        column.heading("Wins while it trained")
        line = style.wins_line(curve, fights, self._color)
        style.draw_wins(column.canvas, column.room(300), [line], fights)


def draw_page(
    canvas: Canvas, area: FRect, turn: Turn, matchup: Matchup, page: int, lit: int | None
) -> None:
    column = Column(canvas, area.inflate(-48, -32))
    unit = turn.start.me
    pages = DecisionPanel(turn, matchup, lit).pages
    page = page % len(pages)
    count = len(pages)
    title = f"{unit.name}  {page + 1}/{count}" if count > 1 else unit.name
    column.title(title, TEAM_COLORS[unit.team])
    pages[page](column)


def value_boxes(count: int) -> list[FRect]:
    """Return the rows of the article's values, on the first page."""
    tops = (VALUES_TOP + VALUE_HEIGHT * number for number in range(count))
    return [FRect(SIDE.x + 14, top, SIDE.width - 28, VALUE_HEIGHT - 4) for top in tops]


def _in_words(values: Sequence[Seen]) -> str:
    words = " and ".join(seen.clause or "it can move" for seen in values)
    return words[:1].upper() + words[1:]


def _with_the_rest(rows: list[tuple[str, float]], most: int) -> list[tuple[str, float]]:
    """Return the first rows, and one for the sum of those that do not fit."""
    shown = rows[: most - 1]
    rest = rows[most - 1 :]
    others = f"The other {len(rest)}", sum(lead for _, lead in rest)
    return [*shown, others] if len(rest) > 1 else rows
