"""The words over a match: who is fighting, which round it is, and who has won."""

from collections.abc import Sequence

from pygame import FRect

from game.bots import BOTS
from game.fights import Contestant, MatchRunner
from game.ghost.style.card import style_card
from game.settings import Settings
from game.ui.core.kit import Canvas, theme, widgets
from game.ui.fighter.fight.phases import SLOW_MOTION_TICKS, Phase, knocked_out
from game.ui.fighter.render import MatchRenderer

GO_TICKS = 32
SLAM = (1.5, 1.5, 1.25, 1.25, 1.1)  # the size of a call on its first ticks


class Announcer:
    """Draws the introduction and the calls. It reads the match, and never changes it."""

    def __init__(
        self,
        runner: MatchRunner,
        renderer: MatchRenderer,
        names: Sequence[str],
        settings: Settings,
        endless: bool,
    ) -> None:
        self._runner = runner
        self._renderer = renderer
        self._names = names
        self._settings = settings
        self._endless = endless
        self._styles: list[str] = []  # a sentence about each fighter, during the introduction

    @property
    def introducing(self) -> bool:
        return bool(self._styles)

    def begin_introduction(self) -> None:
        self._styles = [_style(who) for who in self._runner.contestants]

    def end_introduction(self) -> None:
        self._styles = []

    def draw(self, canvas: Canvas, phase: Phase, ticks: int) -> None:
        frame = self._renderer.camera.frame
        if phase == "countdown" and self.introducing:
            self._draw_introduction(canvas, frame)
        else:
            self._draw_banner(canvas, frame, phase, ticks)

    def _draw_banner(self, canvas: Canvas, frame: FRect, phase: Phase, ticks: int) -> None:
        """Draw a call on a dark band above the fighters, so that it reads against any sky."""
        text, color = self.call(phase, ticks)
        if not text:
            return
        size = theme.HUGE if len(text) < 14 and frame.width > 700 else 48
        band = FRect(frame.left, frame.top + 4, frame.width, 1.15 * size)
        widgets.plate(canvas, band, theme.DEEP, 0)
        winner = self._runner.match.round_winner if phase == "round end" else None
        stripe = color if winner is None else self._renderer.looks[winner].body
        reach = band.width * theme.ease(ticks / 14)
        canvas.rect((band.left, band.top, reach, 5), stripe)
        canvas.rect((band.right - reach, band.bottom - 5, reach, 5), stripe)
        if ticks < len(SLAM) and not self._settings.reduce_shake:
            size = round(size * SLAM[ticks])
        canvas.text(text, band.center, size, color, "black", "center", band.width - 60)

    def _draw_introduction(self, canvas: Canvas, frame: FRect) -> None:
        band = FRect(frame.left, frame.top + 8, frame.width, 176)
        widgets.plate(canvas, band, theme.fade(theme.DEEP, 0.7), 0)
        canvas.text("vs", (band.centerx, band.y + 42), theme.LARGE, theme.DIM, "black", "center")
        size = 52 if frame.width > 1000 else 36
        width = band.width / 2 - 70
        for side, who in enumerate(self._runner.contestants):
            x = band.x + band.width * (0.25 + side / 2)
            color = self._renderer.looks[side].body
            canvas.text(who.title, (x, band.y + 42), size, color, "black", "center", width)
            area = FRect(x - width / 2, band.y + 80, width, 96).inflate(min(0, 440 - width), 0)
            canvas.paragraph(self._styles[side], area, size // 3 + 12, weight="bold", centered=True)

    def call(self, phase: Phase, ticks: int) -> tuple[str, theme.Color]:
        """Return the words for this tick of a phase, which may be none, and their colour."""
        match = self._runner.match
        one_round = self._runner.match.length.rounds_to_win == 1
        if phase == "countdown" and not self._endless:
            if not one_round and min(match.wins) == match.length.rounds_to_win - 1:
                return "FINAL ROUND", theme.PINK
            return "READY" if one_round else f"ROUND {match.round}", theme.TEXT
        if phase == "fight" and ticks < GO_TICKS and not self._endless:
            return "FIGHT!", theme.AMBER
        if phase != "round end":
            return "", theme.TEXT
        if ticks < SLOW_MOTION_TICKS or self._endless:
            return "K.O." if knocked_out(match) else "TIME", theme.WHITE
        if match.round_winner is None:
            return "DRAW", theme.TEXT
        side = match.round_winner
        you = self._runner.contestants[match.round_winner].you
        name = "you" if you else self._names[side]
        color = self._renderer.looks[side].body
        called = name.replace("Your ", "your ", 1)
        if match.over and match.winner == side:
            return "You win!" if you else f"{name} wins", color
        return f"Round to {called}", color


def _style(who: Contestant) -> str:
    if who.saved_ghost:
        return style_card(who.saved_ghost).summary
    bot = BOTS.get(who.who.removeprefix("bot:"))
    return f"{bot.summary}." if bot else ""
