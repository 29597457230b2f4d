"""A squad that has never fought trains in front of the room."""

from pygame import FRect

from game.squad import TrainingSettings
from game.squad.four_actions.brain import ActionBrain
from game.squad.lab import Runs
from game.tactics import Team
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, theme
from game.ui.meetup.show.chapter import LABEL, WORDS, Chapter, Kept, Slide
from game.ui.tactics.lab.against_rusher import LiveBattles
from game.ui.tactics.lab.screen import LabScreen
from game.ui.tactics.style import RUN_COLORS, TEAM_COLORS, draw_wins, wins_line

FIGHTS = 10_000
TELLING_FIGHTS = 600  # before so many, the curve is mostly luck
CHART = FRect(20, 130, 630, 460)
BOARD = FRect(676, 84, 584, 438)


class SquadLearns(Chapter):
    title = "A squad learns"
    slides = (
        Slide("Blue has never fought. Red is the rusher, a script that always charges.", 7),
        Slide("It is training now, on this computer, to pick among its four actions.", 35),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        self.runs = Runs(TrainingSettings(seed=seed), fights=FIGHTS)
        self.battles = LiveBattles(self.runs.brain, seed)

    @property
    def caption(self) -> str:
        run = self.runs.shown
        if run is None or run.win_rate is None:
            return super().caption
        if run.worker.fights < TELLING_FIGHTS:
            return self.slides[1].caption
        first = run.worker.curve[0].win_rate
        return f"By trial and error, it has gone from {first:.0%} of wins to {run.win_rate:.0%}."

    def turn_to(self, slide: int) -> None:
        super().turn_to(slide)
        if slide == 0:
            self.runs.reset()
        elif not self.runs.all:
            self.runs.train()

    def update(self) -> None:
        self.battles.update(self.runs.brain)
        self.runs.update()

    def draw(self, canvas: Canvas) -> None:
        run = self.runs.shown
        rate = "?" if run is None or run.win_rate is None else f"{run.win_rate:.0%}"
        canvas.text(rate, (228, 66), theme.HUGE, theme.BLUE, "black", "midright")
        canvas.text("wins against the rusher", (246, 46), LABEL + 4, weight="bold")
        fights = f"after {run.worker.fights if run else 0:,} fights"
        canvas.text(fights, (246, 88), LABEL + 4, theme.DIM, "bold")
        most = self.runs.axis
        lines = [wins_line(r.worker.curve, most, RUN_COLORS[r.slot]) for r in self.runs.all]
        draw_wins(canvas, CHART, lines, most, LABEL)

        series, red = self.battles.series, TEAM_COLORS[Team.RED]
        canvas.text("The learner", (BOARD.x, 46), WORDS, theme.BLUE, "black")
        canvas.text("The rusher", (BOARD.right, 46), WORDS, red, "black", "midright")
        series.draw(canvas, BOARD, self.app.settings)
        if decision := series.decisions.get(Team.BLUE):
            at = BOARD.centerx, 560
            canvas.text(decision[1].summary, at, WORDS, theme.BLUE, "black", "center", BOARD.width)

    def take_over(self) -> Scene:
        return ShowLab(self.app, self.runs, may_save=False)

    def resume(self) -> None:
        self.runs.pause(False)
        self.turn_to(1 if self.runs.all else 0)

    def leave(self) -> None:
        self.runs.stop()
        brain = self.runs.brain  # in the lab, the presenter may have trained a tactician instead
        if isinstance(brain, ActionBrain) and brain.fights >= TELLING_FIGHTS:
            self.kept.squad = brain


class ShowLab(LabScreen):
    """The runs are the chapter's, and go on when it closes."""

    def close(self) -> None:
        self.app.close(self)

    def leave(self) -> None:
        pass
