"""A decision on which a blank squad and a trained one differ, and what comes of it."""

from pygame import FRect

from game.battles.matchup import HUMAN, Matchup
from game.meetup.examples import disagreement
from game.squad import MapKind, learned, shipped_trained
from game.tactics import Conditions
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, theme
from game.ui.meetup.show.chapter import HALVES, LABEL, WORDS, Chapter, Kept, Slide
from game.ui.meetup.show.tactics.close_up import CloseUp, draw_turn
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.tactics.board import read_heat_map
from game.ui.tactics.lab.against_rusher import SPEED, Side
from game.ui.tactics.style import ACTION_COLORS, ACTION_MEANINGS

BOARDS = [FRect(half.x + 6, half.y + 58, half.width - 12, 444) for half in HALVES]


class BeforeAndAfter(Chapter):
    title = "Before and after"
    slides = (
        Slide("One position, two choices. Red tiles are in the target's reach.", 11),
        Slide("They play on. One battle proves little, so many more are counted.", 20),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        self.brain = kept.squad or shipped_trained()
        blank = self.brain.blank()
        self.found = disagreement(blank, self.brain, seed)
        example = self.found.example
        battle, target = example.matchup.conditions.seed, example.why.order.target
        self.sides = Side("Before", blank, battle), Side("After", self.brain, battle)
        self._plans = [example.plan(action) for action in self.found.actions]
        tiles = [target.tile, *(tile for plan in self._plans for tile in plan.route)]
        self._close_ups = [CloseUp(example.view, tiles, board) for board in BOARDS]
        self._reach = read_heat_map(example.view, MapKind.DAMAGE, target)

    def turn_to(self, slide: int) -> None:
        super().turn_to(slide)
        for side in self.sides:
            side.series.carry_on_from(self.found.example.view)
            side.series.show_map()

    def update(self) -> None:
        for side in self.sides if self.slide else ():
            side.series.update(SPEED)
            side.series.show_map()
        next(min(self.sides, key=lambda side: side.tally.fights).counting, None)

    def draw(self, canvas: Canvas) -> None:
        whose = "its" if self.kept.squad else "the shipped squad's"
        for number, (side, board) in enumerate(zip(self.sides, BOARDS, strict=True)):
            title = canvas.text(side.title, (board.x, 40), WORDS + 4, weight="black")
            fights = f"{whose} {side.brain.fights:,} fights" if number else "any training"
            canvas.text(fights, (title.right + 12, 44), LABEL, theme.DIM, "bold")
            (self._draw_battle if self.slide else self._draw_choice)(canvas, number)

    def _draw_choice(self, canvas: Canvas, number: int) -> None:
        action, close_up = self.found.actions[number], self._close_ups[number]
        color, (x, y) = ACTION_COLORS[action], close_up.window.move(0, 44).bottomleft
        with close_up.drawn(canvas, self._reach, self.app.settings) as grid:
            draw_turn(canvas, grid, close_up.view, self._plans[number], color)
        name = canvas.text(action.label, (x, y), WORDS + 4, color, "black")
        canvas.text(ACTION_MEANINGS[action], (name.right + 16, y + 4), LABEL + 2, weight="bold")

    def _draw_battle(self, canvas: Canvas, number: int) -> None:
        side, board = self.sides[number], BOARDS[number]
        side.series.draw(canvas, board, self.app.settings)
        if (tally := side.tally).fights:
            y = board.bottom + 44
            rate = canvas.text(f"{tally.win_rate:.0%}", (board.x, y), 60, theme.BLUE, "black")
            wins = f"wins {tally.wins} of {tally.fights} battles"
            canvas.text(wins, (rate.right + 18, y + 6), LABEL + 4, weight="bold")

    def take_over(self) -> Scene:
        """Can the presenter beat the squad that trained?"""
        matchup = Matchup(HUMAN, learned("trained", self.brain), Conditions(self.seed))
        return BattleScreen(self.app, matchup, may_save=False)
