"""The numbers behind a decision. Every one is the squad's own."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.ai.controller import Explanation
from game.battles.log import Turn
from game.battles.matchup import Matchup
from game.squad.four_actions.brain import ActionBrain
from game.squad.layers.explain import Reasons
from game.squad.tactician.rating import TurnReasons
from game.ui.core.kit import Bar, Canvas, Column, bars, theme, widgets
from game.ui.tactics import style
from game.ui.tactics.battle.orders_view import about
from game.ui.tactics.style import TEAM_COLORS, signed

ROW = 27
FIRST_VALUES = 7  # the article's
MOST_OPTIONS, MOST_PARTS, MOST_SEEN = 7, 2, 9


class DecisionPanel:
    def __init__(self, turn: Turn, matchup: Matchup) -> None:
        unit, why = turn.start.me, turn.why
        brain = matchup.squad(unit.team).brain
        self._color = TEAM_COLORS[unit.team]
        self._brain = brain if isinstance(brain, ActionBrain) else None
        self.pages: list[Callable[[Column], object]]
        if why is None:
            self.pages = [lambda column: column.words(about(unit))]
        elif isinstance(reasons := why.detail, Reasons):
            self.pages = [lambda c: self._layers(c, reasons), lambda c: self._state(c, reasons)]
            self.pages += [self._training] * bool(self._brain and self._brain.log.curve)
        else:
            self.pages = [lambda column: self._options(column, why)]

    def _options(self, column: Column, why: Explanation) -> None:
        """For any `Explainer`."""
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

    def _layers(self, column: Column, why: Reasons) -> None:
        for layer, words in (
            ("Strategic goal", why.goal),
            ("Tactical order", why.order),
            ("Operational action", style.action_words(why)),
        ):
            column.label(layer)
            column.note(str(words), theme.TEXT, lines=2)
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
            parts = [(" and ".join(map(str, part.values)), part.lead) for part in why.parts]
            for words, lead in _with_the_rest(parts, MOST_PARTS + 1):
                column.note(f"{signed(lead)}  {words}", theme.TEXT)
        else:
            row, rows = " ".join(str(seen.level) for seen in why.seen), self._brain.abstraction.size
            column.heading("One row of its table")
            column.note(f"What it sees picks row {row}, of {rows:,}. Each row learns alone.")

    def _state(self, column: Column, why: Reasons) -> None:
        for number, seen in enumerate(why.seen):
            if number in (0, FIRST_VALUES):
                column.heading("It also sees" if number else "It sees")
            value = f"{round(seen.reading, 2):g} · {seen.level_name}"
            bar = Bar(seen.label, value, seen.level / (seen.levels - 1), self._color)
            bars(column.canvas, column.room(ROW), [bar])

    def _training(self, column: Column) -> None:
        assert self._brain
        curve, fights = self._brain.log.curve, self._brain.fights
        column.heading("Wins while it trained")
        line = style.wins_line(curve, fights, self._color)
        style.draw_wins(column.canvas, column.room(300), [line], fights)


def draw_page(canvas: Canvas, area: FRect, turn: Turn, matchup: Matchup, page: int) -> None:
    column, unit = Column.panel(canvas, widgets.SIDE_PANEL.clip(area)), turn.start.me
    pages = DecisionPanel(turn, matchup).pages
    page, count = page % len(pages), len(pages)
    column.title(unit.name + f"  {page + 1}/{count}" * (count > 1), TEAM_COLORS[unit.team])
    pages[page](column)


def _with_the_rest(rows: list[tuple[str, float]], most: int) -> list[tuple[str, float]]:
    """The first rows, and one for the sum of those that do not fit."""
    shown, rest = rows[: most - 1], rows[most - 1 :]
    others = f"The other {len(rest)}", sum(lead for _, lead in rest)
    return [*shown, others] if len(rest) > 1 else rows
