"""Before and after: a blank squad and a trained one, each against the rusher from one start."""

import itertools
from collections.abc import Iterator

from pygame import FRect

from game.squad.learning.brain import Brain
from game.squad.learning.evaluation import Conditions, Score
from game.squad.roster import find_squad, learned
from game.tactics.board import Team
from game.tactics.runner import BattleRunner
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Area, Canvas
from game.ui.core.settings import Settings
from game.ui.tactics.board.heat_map import BALANCE
from game.ui.tactics.board.series import BattleSeries, Contest
from game.ui.tactics.style import ACTION_COLORS, deed

SPEED = 3
TALLY_STARTS = 200
COMMANDS_A_TICK = 10  # of the tally's battles: about a millisecond


class Side:
    """One battle proves little, so many more are played out of sight and counted."""

    def __init__(self, title: str, brain: Brain, seed: int) -> None:
        self.title = title
        self.brain = brain
        trial = Conditions(seed, brain.settings.mode, brain.settings.size)
        self.series = BattleSeries(Contest(learned(title, brain), find_squad("rusher"), trial))
        self.tally = Score()
        self._counting = self._count()

    def count_on(self) -> bool:
        """False once there is nothing left to count."""
        return next(self._counting, False)

    def _count(self) -> Iterator[bool]:
        for number in range(TALLY_STARTS):
            match = BattleRunner(*self.series.contest.line_up(number))
            for command in itertools.count():
                if command % COMMANDS_A_TICK == 0:
                    yield True
                if match.view.over:
                    break
                match.step()
            self.tally.wins += match.view.winner is Team.BLUE
            self.tally.losses += match.view.winner is Team.RED
            self.tally.draws += match.view.winner is None

    def draw(self, canvas: Canvas, area: FRect, settings: Settings) -> None:
        title = canvas.text(self.title, (area.x, area.y + 18), 34, weight="black")
        fights = f"{self.brain.fights:,} training fights" if self.brain.fights else "no training"
        canvas.text(fights, (title.right + 12, area.y + 22), color=theme.DIM, width=235)
        if (why := self.series.blue_why) and why.action is not None:
            at, color = (area.right, area.y + 22), ACTION_COLORS[why.action]
            canvas.text(deed(why), at, theme.BODY, color, "bold", "midright", width=220)
        self.series.draw(canvas, (area.x + 5, area.y + 48, area.w - 10, area.h - 112), settings)
        if (tally := self.tally).fights:
            y = area.bottom - 28
            canvas.text(f"{tally.win_rate:.0%}", (area.x, y), 44, theme.BLUE, "black")
            words = f"wins {tally.wins} of {tally.fights} starts against the rusher"
            canvas.text(words, (area.x + 130, y - 10))
            widgets.bar(canvas, (area.x + 130, y + 9, area.w - 130, 10), tally.win_rate, theme.BLUE)


class Comparison:
    def __init__(self, brain: Brain, seed: int) -> None:
        blank = Brain(brain.settings, brain.abstraction)
        self.sides = Side("Before", blank, seed), Side("After", brain, seed)
        self.busy = False
        self._ticks = 0

    @property
    def finished(self) -> bool:
        return all(side.series.finished for side in self.sides)

    def next_start(self) -> None:
        for side in self.sides:
            side.series.next_battle()

    def update(self) -> None:
        """The two sides share out the frames: only one of them does slow work in each."""
        if self.finished:
            self.next_start()
        self._ticks += 1
        all_series = [side.series for side in self.sides[:: 1 if self._ticks % 2 else -1]]
        for series in all_series:
            series.update(SPEED)
        self.busy = any(series.just_decided for series in all_series)
        for series in all_series:
            if not self.busy:
                series.show_map(BALANCE)
                self.busy = series.busy
        if not self.busy and self._ticks % 8:  # and some frames are left for others
            self.busy = min(self.sides, key=lambda side: side.tally.fights).count_on()

    def draw(self, canvas: Canvas, area: Area, settings: Settings) -> None:
        room = FRect(area)
        width = (room.width - 36) / 2
        for side, x in zip(self.sides, (room.left, room.right - width), strict=True):
            side.draw(canvas, FRect(x, room.y, width, room.height), settings)
