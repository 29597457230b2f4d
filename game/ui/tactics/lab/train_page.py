"""The settings, the curves of the runs, and a live battle."""

from collections.abc import Sequence

from pygame import FRect

from game.battles.log import Turn
from game.squad import learned
from game.squad.lab import Run, Runs
from game.squad.layers.explain import Reasons
from game.tactics import Team
from game.ui.core import App
from game.ui.core.kit import FORM_KEYS, Canvas, Column, Key, Still, charts, keys_for, theme
from game.ui.core.kit.menu import Item, option
from game.ui.tactics.battle.commentary import deed, draw_sentence
from game.ui.tactics.lab.against_rusher import against_rusher, play
from game.ui.tactics.lab.form import settings_rows
from game.ui.tactics.lab.page import Page, Safeguard
from game.ui.tactics.style import RUN_COLORS, TEAM_COLORS, draw_ratings, draw_wins, wins_line

FORM = FRect(14, 78, 306, 504)
DETAIL = FRect(34, 588, 286, 74)
CURVES = FRect(332, 78, 456, 586)
BOARD = FRect(808, 116, 448, 336)
THOUGHTS = FRect(802, 470, 462, 194)
NAME = "The learner"
SPEED = 3


class TrainPage(Page):
    """The page with the training settings and the chart of the runs."""

    title = "Train"

    def __init__(self, app: App, runs: Runs, unless_unsaved: Safeguard) -> None:
        super().__init__(app, runs, unless_unsaved)
        self.form = self.menu(FORM, self._rows, row_height=42)
        self._battles = 0
        self._still = Still()

    def enter(self) -> None:
        self._battles += 1000  # other starts than last time
        seed = self.runs.recipe.settings.seed + self._battles
        self.series = against_rusher(NAME, self.runs.brain, seed)

    def keys(self) -> Sequence[Key]:
        return FORM_KEYS

    def update(self) -> None:
        self.form.update()
        series = self.series
        brain = self.runs.brain
        runner = self.series.display.runner
        if brain is not series.matchup.blue.brain:  # Blue always plays by the newest ratings
            series.matchup = series.matchup.with_squad(Team.BLUE, learned(NAME, brain))
            runner.squads = brain.controller(brain.fights), runner.squads[Team.RED]
        if series.finished:
            series.next_battle()
        play(series, SPEED)

    def _rows(self) -> list[Item]:
        runs = self.runs
        train = "A new run with the settings below. Earlier runs stay on the chart."
        rows = [Item("Train a blank squad", self._train, detail=train), *settings_rows(runs)]
        if runs.shown and len(runs.all) > 1:
            which = "The run that the board and the other pages show, and that is saved."
            marks = {run: f"run {run.mark}" for run in runs.all}
            rows.append(option("Show", runs, "shown", marks, which))
        return rows

    def _train(self) -> None:
        self.unless_unsaved("train", self.runs.train, self.runs.crowded_out)

    def draw(self, canvas: Canvas) -> None:
        self._draw_form(canvas)
        thoughts = Column.panel(canvas, THOUGHTS)
        if decision := self.series.decisions.get(Team.BLUE):
            _draw_thoughts(thoughts, decision)
        runs = self.runs
        news = [(run, len(run.curve), run.win_rate, _status(run)) for run in runs.all]
        shows = news, runs.shown, runs.axis, self.app.players.labelling
        self._still.draw(canvas, CURVES, shows, lambda: self._draw_curves(canvas))
        self._draw_battle(canvas)

    def _draw_form(self, canvas: Canvas) -> None:
        self.form.draw(canvas)
        rows = self._rows()
        detail = rows[min(self.form.index, len(rows) - 1)].detail
        canvas.paragraph(detail, DETAIL, theme.SMALL, theme.DIM)

    def _draw_curves(self, canvas: Canvas) -> None:
        runs = self.runs.all
        most = self.runs.axis
        column = Column.panel(canvas, CURVES)
        column.inside.inflate_ip(12, 0)
        where = self.runs.board.name if self.runs.board else "new maps"
        column.heading(f"Wins against the rusher, on {where}")
        column.room(4)
        lines = [wins_line(run.curve, most, RUN_COLORS[run.slot], run.mark) for run in runs]
        draw_wins(canvas, column.room(500 - 50 * max(1, len(runs))), lines, most)
        at = column.room(30).move(20, -3).center
        canvas.text("training fights", at, theme.SMALL, theme.MUTED, anchor="center")
        for run in runs:
            self._draw_run(canvas, run, column.room(50).inflate(0, -2))
        if not runs:
            words = f"Press {keys_for(self.app.players, 'lab.train')} to train a blank squad"
            canvas.text(words, column.room().center, 24, theme.AMBER, "bold", "center")

    def _draw_run(self, canvas: Canvas, run: Run, box: FRect) -> None:
        """Describe a run: the first by what it is, and the others by how they differ from it."""
        if run is self.runs.shown:
            canvas.rect(box.inflate(12, 0), theme.TRACK, radius=8)
        charts.mark(canvas, run.mark, RUN_COLORS[run.slot], (box.x + 14, box.centery))
        columns = zip(*(other.recipe.words for other in self.runs.all), strict=True)
        differs = [len(set(column)) > 1 for column in columns]
        words = [word for word, apart in zip(run.recipe.words, differs, strict=True) if apart]
        name = " · ".join(words or run.recipe.words[:5])
        rate = "…" if run.win_rate is None else f"{run.win_rate:.0%}"
        canvas.text(rate, box.midright, 30, RUN_COLORS[run.slot], "black", "midright")
        column = Column(canvas, (box.x + 36, box.y, box.width - 118, box.height))
        column.line(name, theme.SMALL)
        column.line(f"{run.fights:,} fights, {_status(run)}", theme.SMALL, theme.DIM)

    def _draw_battle(self, canvas: Canvas) -> None:
        series = self.series
        fights = self.runs.brain.fights
        name = f"After {fights:,} fights" if fights else "A blank squad"
        canvas.text(name, (BOARD.x - 4, 92), color=theme.BLUE, weight="black")
        canvas.text("Rusher", (BOARD.right + 4, 92), 21, TEAM_COLORS[Team.RED], "black", "midright")
        score = f"{series.score[Team.BLUE]} : {series.score[Team.RED]}"
        canvas.text(score, (BOARD.centerx + 50, 92), weight="black", anchor="center")
        series.draw(canvas, BOARD, self.app.settings)


def _draw_thoughts(column: Column, decision: Turn) -> None:
    if decision.why and isinstance(why := decision.why.detail, Reasons):
        column.title(why.deed, theme.BLUE)
        draw_ratings(column.canvas, column.room(), why)
    else:
        draw_sentence(column.canvas, column.room(), *deed(decision))


def _status(run: Run) -> str:
    if run.error:
        return f"failed: {run.error}"
    if run.saved_as:
        return f"saved as {run.saved_as}"
    if run.trained:
        return "done" if run.finished else "testing"
    return "stopped" if run.finished else "paused" if run.paused else "training"
