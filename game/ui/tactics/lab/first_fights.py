"""A blank tactician's first fights, one by one: its map of one position, and its score then."""

from collections.abc import Sequence

from pygame import FRect

from game.battles.matchup import Matchup
from game.settings import Settings
from game.squad.brain import Brain
from game.squad.catalog import find_squad, learned
from game.squad.worker import FIRST_FIGHTS, TESTS, Point
from game.ui.core.kit import Canvas, Column, Key, charts, keys_for, theme
from game.ui.tactics.board.heat_map import LEARNED
from game.ui.tactics.board.series import BattleSeries
from game.ui.tactics.lab.page import Page

STAY_TICKS = 80  # on each fight
BOARD = FRect(24, 82, 836, 576)
PANEL = FRect(880, 82, 376, 576)


class FirstFights:
    """Give `update` a run's `first_fights`, as they arrive."""

    def __init__(self, blank: Brain, seed: int) -> None:
        self.shown = 0  # fights
        self._found: Sequence[tuple[Brain, Point]] = ()
        self._ticks = 0
        expert = find_squad("tactician")
        self._series = BattleSeries(Matchup(expert, expert, blank.conditions(seed)))
        self._series.skip_to_first_blow()
        self._position = self._series.display.view
        self._show(blank)

    def update(self, found: Sequence[tuple[Brain, Point]]) -> None:
        self._found = found
        if found:
            self._ticks += 1
        if self._ticks >= STAY_TICKS:
            self.step(1)

    def step(self, step: int) -> None:
        if 0 <= self.shown + step < len(self._found):
            self.shown += step
            self._ticks = 0 if step > 0 else -4 * STAY_TICKS  # whoever goes back wants to look
            self._show(self._found[self.shown][0])

    def _show(self, brain: Brain) -> None:
        squad = learned("The learner", brain)
        self._series = BattleSeries(Matchup(squad, squad, self._series.matchup.conditions))
        self._series.carry_on_from(self._position)
        self._series.show_map(LEARNED)

    def draw_board(self, canvas: Canvas, area: FRect, settings: Settings) -> None:
        self._series.draw(canvas, area, settings)

    def draw_score(self, column: Column, against: str) -> None:
        column.title("After 1 fight" if self.shown == 1 else f"After {self.shown} fights")
        points = [(p.fights / FIRST_FIGHTS, p.win_rate) for _, p in self._found[: self.shown + 1]]
        if points:
            tests, _ = TESTS["tactician"]
            wins = f"wins {round(points[-1][1] * tests)} of {tests}"
            column.line(wins, column.scale.figure, theme.BLUE, "black")
            column.label(f"against {against}")
            column.room(8)
            across = [(n / FIRST_FIGHTS, str(n)) for n in range(0, FIRST_FIGHTS + 1, 4)]
            up = [(0, "0"), (0.5, "50%"), (1, "100%")]
            line = charts.Line(points, theme.BLUE)
            charts.plot(column.canvas, column.room(260), [line], across, up, column.scale.small)


class FirstFightsPage(Page):
    """The page that shows the squad after each of its first training battles."""

    title = "First fights"

    def enter(self) -> None:
        self.fights = FirstFights(self.runs.brain.blank(), self.runs.recipe.settings.seed)

    def update(self) -> None:
        self.fights.update(self.runs.shown.first_fights if self.runs.shown else ())

    def keys(self) -> Sequence[Key]:
        return [Key("menu.left menu.right", "fight", step=self.fights.step, repeats=True)]

    def draw(self, canvas: Canvas) -> None:
        self.fights.draw_board(canvas, BOARD, self.app.settings)
        column = Column.panel(canvas, PANEL)
        self.fights.draw_score(column, "the rusher")
        column.note(
            "The position stays the same. The map is how it rates ending its turn on each tile."
        )
        if not self.runs.shown:
            key = keys_for(self.app.players, "lab.train")
            column.words(f"Press {key} to train a blank squad.", theme.AMBER)
