"""The show's three chapters on tactics."""

from pygame import FRect

from game.play.contest import HUMAN, Contest
from game.squad.learning.evaluation import Conditions
from game.squad.learning.files import shipped_trained
from game.squad.learning.settings import TrainingSettings
from game.squad.maps.overlay import MapKind
from game.squad.roster import find_squad, learned
from game.tactics.board import Team
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.meetup.show.chapter import PICTURE, Chapter
from game.ui.tactics.battle.map_picker import draw_legend
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.tactics.board.heat_map import BALANCE, Subject
from game.ui.tactics.board.series import BattleSeries
from game.ui.tactics.chart import draw_chart
from game.ui.tactics.lab.comparison import Comparison
from game.ui.tactics.lab.runs import Runs
from game.ui.tactics.lab.screen import LabScreen
from game.ui.tactics.lab.sparring import Sparring
from game.ui.tactics.style import TEAM_COLORS


class InfluenceMaps(Chapter):
    title = "Influence maps"
    seconds = 42
    BOARD = FRect(40, 22, 752, 564)
    TOUR = (
        (MapKind.LIFE, "Squads see the board only as maps. First: how hard each unit is to fell."),
        (MapKind.MOVEMENT, "Movement: where a unit can walk, and the points it has left there."),
        (MapKind.DAMAGE, "Damage: how hard it can hit each tile. The farther, the weaker."),
        (
            MapKind.INFLUENCE,
            "Influence: a whole team's damage, with the wounded counting for less.",
        ),
        (BALANCE, "Blue's influence minus Red's: a front line that nobody programmed."),
    )
    STOP_TICKS = 7 * 60  # the last stop lasts twice as long

    def __init__(self, app: App, seed: int) -> None:
        super().__init__(app, seed)
        self.contest = Contest(find_squad("trained"), find_squad("rusher"), Conditions(seed))
        self.series = BattleSeries(self.contest, app.sound)
        self._ticks = 0

    @property
    def _stop(self) -> int:
        return min(self._ticks // self.STOP_TICKS % (len(self.TOUR) + 1), len(self.TOUR) - 1)

    @property
    def caption(self) -> str:
        return self.TOUR[self._stop][1]

    def update(self) -> None:
        self._ticks += 1
        layer, reds = self.TOUR[self._stop][0], self.series.display.view.living(Team.RED)
        subject: Subject = Team.RED
        if reds and layer in (MapKind.MOVEMENT, MapKind.DAMAGE):
            # The more attacks a unit can afford, the more steps its damage map has.
            subject = max(reds, key=lambda unit: divmod(unit.kind.points, unit.kind.cost))
        self.series.play_on(1, layer, subject)

    def draw(self, canvas: Canvas) -> None:
        self.series.draw(canvas, self.BOARD, self.app.settings)
        x, width = 850, 380
        for number, (layer, _) in enumerate(self.TOUR):
            y, lit = 56 + 64 * number, number == self._stop
            if lit:
                canvas.rect((x - 18, y - 29, width + 36, 58), theme.TEXT, radius=14)
            ink = theme.NIGHT if lit else theme.MUTED
            canvas.text(layer.label, (x, y), theme.HEADING, ink, "black")
        if self.series.heat.layer:
            canvas.text(self.series.heat.owner, (x, 380), theme.LARGE, weight="bold", width=width)
            draw_legend(canvas, (x, 402, width, 22), self.series.heat, theme.LARGE)
        if why := self.series.display.reasons:
            canvas.text(why.deed, (x, 516), 32, TEAM_COLORS[why.unit.team], "black", width=width)
            canvas.paragraph(str(why.order), (x, 540, width, 40), theme.LARGE, theme.DIM)

    def take_over(self) -> Scene:
        return BattleScreen(self.app, self.contest)


class SquadLearns(Chapter):
    title = "A squad learns"
    seconds = 45
    FIGHTS = 10_000
    BOARD = FRect(676, 96, 576, 432)

    def __init__(self, app: App, seed: int) -> None:
        super().__init__(app, seed)
        self.runs = Runs(TrainingSettings(seed=seed), fights=self.FIGHTS)
        self.sparring = Sparring(self.runs.brain, seed)

    @property
    def caption(self) -> str:
        run = self.runs.shown
        if run is None or run.win_rate is None or run.worker.fights < 400:
            return "A blank squad starts to train, right now. Nobody tells it how to fight."
        first, now = run.worker.curve[0].win_rate, run.win_rate
        return f"By trial and error alone, it has gone from {first:.0%} of wins to {now:.0%}."

    def update(self) -> None:
        if not self.runs.all:
            self.runs.train()  # only now: a chapter that is never shown starts no process
            self.runs.all[0].curve.mark = ""
        if self.runs.paused:
            self.runs.pause(False)
        self.sparring.update(self.runs.brain)
        self.runs.update()

    def draw(self, canvas: Canvas) -> None:
        run = self.runs.shown
        rate = "…" if run is None or run.win_rate is None else f"{run.win_rate:.0%}"
        canvas.text(rate, (244, 72), theme.HUGE, theme.BLUE, "black", "midright")
        canvas.text("wins against the rusher", (264, 54), 30, weight="bold")
        fights = f"after {run.worker.fights if run else 0:,} training fights"
        canvas.text(fights, (264, 92), theme.LARGE, theme.DIM)
        curves = [run.curve for run in self.runs.all]
        draw_chart(canvas, (24, 140, 616, 446), curves, self.FIGHTS, size=24)

        series, board = self.sparring.series, self.BOARD
        canvas.text("The learner, live", (board.x, 60), 30, theme.BLUE, "black")
        canvas.text("Rusher", (board.right, 60), 30, TEAM_COLORS[Team.RED], "black", "midright")
        series.draw(canvas, board, self.app.settings)
        if decision := series.decisions.get(Team.BLUE):
            words = decision[1].summary
            canvas.text(words, (board.centerx, 566), 30, theme.BLUE, "black", "center", board.width)

    def take_over(self) -> Scene:
        self.runs.pause(True)  # the lab needs the processor
        return LabScreen(self.app, may_save=False)

    def leave(self) -> None:
        self.runs.stop()


class BeforeAndAfter(Chapter):
    title = "Before and after"
    seconds = 40

    def __init__(self, app: App, seed: int) -> None:
        super().__init__(app, seed)
        self.brain = shipped_trained()
        self.comparison = Comparison(self.brain, seed)

    @property
    def caption(self) -> str:
        return "The same start and the same enemy, before training and after it."

    def update(self) -> None:
        self.comparison.update()

    def draw(self, canvas: Canvas) -> None:
        self.comparison.draw(canvas, PICTURE.inflate(-48, -28), self.app.settings)

    def take_over(self) -> Scene:
        """Can the presenter beat it?"""
        contest = Contest(HUMAN, learned("trained", self.brain), Conditions(self.seed))
        return BattleScreen(self.app, contest)


CHAPTERS: tuple[type[Chapter], ...] = InfluenceMaps, SquadLearns, BeforeAndAfter
