"""Battles against the rusher: live while a squad trains, and before and after from one start."""

from collections.abc import Sequence

from pygame import FRect

from game.battles.matchup import Matchup
from game.settings import Settings
from game.squad import Brain, Score, find_squad, learned
from game.squad.evaluation import running_score
from game.tactics import Team
from game.ui.core.kit import Canvas, Column, Key, theme, widgets
from game.ui.tactics.board import BALANCE, LEARNED, BattleSeries
from game.ui.tactics.lab.page import Page

AREA = FRect(24, 82, 1232, 576)
SPEED = 2
TALLY_FIGHTS = 200
COMMANDS_A_TICK = 10  # of the tally's battles: about a millisecond


def against_rusher(name: str, brain: Brain, seed: int) -> BattleSeries:
    """Return battles against the rusher, in the game that the brain trains for."""
    return BattleSeries(Matchup(learned(name, brain), find_squad("rusher"), brain.conditions(seed)))


def play(series: BattleSeries, speed: float) -> None:
    """Advance one tick. A tactician's own ratings stay up through the rusher's turn."""
    series.update(speed)
    if series.matchup.blue.tactician is None:
        series.show_map(BALANCE)
    elif series.display.decision.start.me.team is Team.BLUE:
        series.show_map(LEARNED)


class Side:
    """One battle proves little, so many more are played out of sight and counted."""

    def __init__(self, title: str, brain: Brain, seed: int) -> None:
        self.title = title
        self.brain = brain
        self.series = against_rusher(title, brain, seed)
        self.tally = Score()
        matchup = self.series.matchup
        commands = 1 if matchup.blue.tactician else COMMANDS_A_TICK  # its one is work enough
        squads = matchup.blue.make, matchup.red.make
        self.tallies = running_score(*squads, TALLY_FIGHTS, matchup.conditions, commands)

    def draw(self, canvas: Canvas, area: FRect, settings: Settings) -> None:
        title = canvas.text(self.title, (area.x, area.y + 18), 34, weight="black")
        fights = f"{self.brain.fights:,} training fights" if self.brain.fights else "no training"
        canvas.text(fights, (title.right + 12, area.y + 22), color=theme.DIM)
        self.series.draw(canvas, (area.x + 5, area.y + 48, area.w - 10, area.h - 112), settings)
        if (tally := self.tally).fights:
            y = area.bottom - 28
            canvas.text(f"{tally.win_rate:.0%}", (area.x, y), 44, theme.BLUE, "black")
            words = f"wins {tally.wins} of {tally.fights} against the rusher"
            canvas.text(words, (area.x + 130, y - 10))
            widgets.bar(canvas, (area.x + 130, y + 9, area.w - 130, 10), tally.win_rate, theme.BLUE)


class ComparePage(Page):
    """The page that shows the squad before and after its training, side by side."""

    title = "Before and after"
    _visits = 0

    def enter(self) -> None:
        self._visits += 1
        brain = self.runs.brain
        seed = self.runs.recipe.settings.seed + self._visits
        self.sides = Side("Before", brain.blank(), seed), Side("After", brain, seed)

    def update(self) -> None:
        # Once training rests, the headline is about the newest squad, and so must this page be.
        resting = self.runs.paused or not self.runs.under_way
        outdated = resting and self.runs.brain is not self.sides[1].brain
        if outdated or all(side.series.finished for side in self.sides):
            self._next_start()
        self._play()

    def _play(self) -> None:
        turns = [side.series.display.turn for side in self.sides]
        for side in self.sides:
            play(side.series, SPEED)
        if turns == [side.series.display.turn for side in self.sides]:  # nobody had to decide
            behind = min(self.sides, key=lambda side: side.tally.fights)
            behind.tally = next(behind.tallies, behind.tally)

    def _next_start(self) -> None:
        """Let a newer squad take over, but only after a battle and its tally."""
        self.app.fade()
        if self.runs.brain is self.sides[1].brain:
            for side in self.sides:
                side.series.next_battle()
        else:
            self.enter()

    def draw(self, canvas: Canvas) -> None:
        halves = Column(canvas, AREA).halves(AREA.height, gap=36)
        for side, half in zip(self.sides, halves, strict=True):
            side.draw(canvas, half.inside, self.app.settings)

    def keys(self) -> Sequence[Key]:
        return [Key("menu.confirm", "another start", self._next_start)]
