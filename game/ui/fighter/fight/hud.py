"""Names, health bars, rounds won, the clock and the combo count."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.fighter.feel import HEALTH, TICKS_PER_SECOND
from game.fights.fight import MatchRunner
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.render.looks import Look

COMBO_LINGERS = 50
LAST_SECONDS = 10


class Hud:
    def __init__(self, runner: MatchRunner, looks: Sequence[Look], rounds: bool) -> None:
        self.clock: str | None = None  # in place of the round's seconds
        self.anonymous = False  # says nothing of who is a ghost
        self._runner = runner
        self._looks = looks
        self._rounds = rounds
        self._trails: list[float] = [HEALTH, HEALTH]  # health before the combo that is going on
        self._combos = [(0, 0), (0, 0)]  # for each attacker: hits, and ticks left on screen

    def update(self) -> None:
        for side, fighter in enumerate(self._runner.match.fighters):
            drain = 0 if fighter.stun and fighter.health else 0.8
            self._trails[side] = max(fighter.health, self._trails[side] - drain)
            hits, ticks = self._combos[1 - side]
            counting = fighter.combo > 1 and not self._runner.match.round_over
            self._combos[1 - side] = (
                (fighter.combo, COMBO_LINGERS) if counting else (hits, ticks - 1)
            )

    def draw(self, canvas: Canvas, frame: FRect) -> None:
        """Along the top of `frame`, just above it."""
        strip = FRect(frame.left + 40, frame.top - 98, frame.width - 80, 98)
        seconds = math.ceil(self._runner.match.ticks_left / TICKS_PER_SECOND)
        ink = theme.RED if seconds <= LAST_SECONDS and not self.clock else theme.TEXT
        canvas.text(
            self.clock or str(seconds), (strip.centerx, strip.y + 44), 48, ink, "black", "center"
        )
        width = strip.width / 2 - 70
        for side, left in enumerate((strip.left, strip.right - width)):
            bar = FRect(left, strip.y + 36, width, 22)
            self._draw_side(canvas, side, bar)
            self._draw_combo(canvas, side, bar)

    def _draw_combo(self, canvas: Canvas, side: int, bar: FRect) -> None:
        hits, ticks = self._combos[side]
        if ticks > 0:
            outer, anchor = (bar.right, "midright") if side else (bar.left, "midleft")
            ink = theme.fade(self._looks[side].body, ticks / 15)
            canvas.text(f"{hits} HITS", (outer, bar.bottom + 84), 36, ink, "black", anchor)

    def _draw_side(self, canvas: Canvas, side: int, bar: FRect) -> None:
        match, color = self._runner.match, self._looks[side].body
        who, health = self._runner.contestants[side], match.fighters[side].health
        outer, inward, anchor = (bar.right, -1, "midright") if side else (bar.left, 1, "midleft")

        canvas.text(
            who.name.upper(), (outer, bar.y - 20), theme.LARGE, color, "black", anchor, bar.width
        )
        widgets.bar(
            canvas,
            bar,
            self._trails[side] / HEALTH,
            theme.mix(theme.RED, theme.TEXT, 0.3),
            bool(side),
        )
        widgets.bar_fill(canvas, bar, health / HEALTH, color, bool(side))

        pips = match.length.rounds_to_win if self._rounds and match.length.rounds_to_win > 1 else 0
        for i in range(pips):
            at = outer + inward * (9 + 24 * i), bar.bottom + 20
            canvas.circle(at, 8, color, border=0 if i < match.wins[side] else 2)
        at = outer + inward * 27 * pips, bar.bottom + 20
        status = "" if self.anonymous else self._status(side)
        canvas.text(status, at, theme.SMALL, theme.DIM, anchor=anchor, width=bar.width - 27 * pips)

    def _status(self, side: int) -> str:
        """Whose ghost a side is being written to comes before all else."""
        who, other = self._runner.contestants[side], self._runner.contestants[1 - side]
        if writers := self._runner.recorded[side]:
            return "recording to " + " and ".join(f"“{w.ghost.name}”" for w in writers)
        if who.source == "person" and other.who == "live":
            return "nothing is saved"
        return who.ghost.status if who.ghost else ""
