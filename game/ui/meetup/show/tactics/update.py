"""One SARSA(λ) update from a blank squad's first fight, and its credit flowing back."""

import dataclasses

from game.squad import TrainingSettings
from game.squad.four_actions.inspection import Update, record_updates
from game.squad.four_actions.learners import AdditiveBrain
from game.squad.lab import Runs
from game.squad.layers.operational import Action
from game.tactics import CLOSES_IN_ROUND, Team
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Column, Still, theme
from game.ui.meetup.show.chapter import MAIN, PICTURE, Chapter, Kept, Slide, side_panel
from game.ui.tactics.board import Grid
from game.ui.tactics.lab import update_page
from game.ui.tactics.lab.screen import FOUR_ACTION_PAGES, LabScreen
from game.ui.tactics.lab.update_page import UpdatePage
from game.ui.tactics.style import TEAM_COLORS, signed

LAMBDA = 0.8  # with the usual 0.2, the trail is too faint to see
LEAST_SURPRISE = 0.05
FIGHTS = 6  # to pick from


class OneUpdate(Chapter):
    title = "One update"
    slides = (
        Slide("SARSA: a turn later, a unit compares what it got with what it expected.", 12),
        Slide("The λ: earlier choices share the surprise, less with each step back.", 12),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        fights = [TrainingSettings(lam=LAMBDA, seed=seed * FIGHTS + n) for n in range(FIGHTS)]
        logs = {settings: record_updates(AdditiveBrain(settings)) for settings in fights}
        self._settings = max(logs, key=lambda fight: max(map(_clarity, logs[fight].updates)))
        self._log = logs[self._settings]
        self.shown = update = max(self._log.updates, key=_clarity)
        self._credits = update.credits[: update_page.LISTED]
        self._unit = update.view.units[update.unit]
        tiles = [self._unit.tile, *(credit.tile for credit in self._credits)]
        self._grid = Grid(update.view.board, MAIN, tiles)
        self._color = theme.GREEN if update.error >= 0 else theme.RED
        self._still = Still()

    def draw(self, canvas: Canvas) -> None:
        self._still.draw(canvas, PICTURE, self.slide, lambda: self._paint(canvas))
        if self.slide:
            with canvas.clipped(MAIN):
                update_page.draw_flow(canvas, self._grid, self.shown, self.age)

    def _paint(self, canvas: Canvas) -> None:
        latest_only = dataclasses.replace(self.shown, credits=self._credits[:1])
        with canvas.clipped(MAIN):
            trail = self.shown if self.slide else latest_only
            update_page.draw_trail(canvas, self._grid, trail, self.app.settings)
        (self._paint_credits if self.slide else self._paint_sum)(side_panel(canvas))

    def _paint_sum(self, column: Column) -> None:
        update, action = self.shown, self.shown.action.label
        column.words(self._unit.name, TEAM_COLORS[self._unit.team])
        column.label(f"chose {action} last turn")
        column.room(16)
        column.pair("Reward since then", signed(update.reward))
        column.pair("+ Still to come", signed(self._log.gamma * update.next_rating))
        column.pair("− What it expected", signed(update.rating))
        column.canvas.rect(column.room(4), theme.MUTED)
        column.pair("= Surprise", signed(update.error), self._color, height=76)
        column.room(36)
        column.label(f"So {action}'s rating here {'rises' if update.error >= 0 else 'falls'}")
        column.words(f"{signed(update.rating)} → {signed(update.new_rating)}", self._color, 48)

    def _paint_credits(self, column: Column) -> None:
        column.words(
            f"The {'credit' if self.shown.error >= 0 else 'blame'} flows back", self._color
        )
        column.room(6)
        for number, credit in enumerate(self._credits, start=1):
            column.meter(f"{number}  {credit.action.label}", credit.relevance, self._color)
        column.y = column.inside.bottom - 40
        column.label(f"Each step: × γ {self._log.gamma} × λ {LAMBDA}")

    def take_over(self) -> Scene:
        """The lab's page, which plays the same fight again, at this same update."""
        lab = LabScreen(self.app, Runs(self._settings), may_save=False)
        lab.turn_to(FOUR_ACTION_PAGES.index(UpdatePage))
        assert isinstance(lab.page, UpdatePage)
        lab.page.show(max(lab.page.log.updates, key=_clarity))
        return lab


def _clarity(update: Update) -> tuple[float, ...]:
    """An attack that paid, at the end of a long trail, before fire covers the board."""
    view, unit = update.view, update.view.units[update.unit]
    lives_on = update.next_action is not None
    paid = lives_on and update.action is Action.ATTACK and update.error >= LEAST_SURPRISE
    places = min(3, len({credit.tile for credit in update.credits}))
    early, blue = view.round <= CLOSES_IN_ROUND, unit.team is Team.BLUE
    return (
        paid,
        early,
        places,
        blue and unit.tile in view.arena,
        len(update.credits) > 3,
        update.error,
    )
