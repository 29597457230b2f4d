"""What stands above a fight: names, health, rounds won, the clock and the combo count."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.fighter import HEALTH, TICKS_PER_SECOND
from game.fights import MatchRunner
from game.ui.core.kit import Canvas, theme, widgets
from game.ui.fighter.render import Look, MatchRenderer


def draw_health(
    canvas: Canvas, renderer: MatchRenderer, names: Sequence[str], trails: Sequence[float] = (0, 0)
) -> list[FRect]:
    """Draw the health bars above the camera's frame, and return them.

    A trail is the health before a combo.
    """
    frame = renderer.camera.frame
    width = renderer.camera.frame.width / 2 - 110
    bars = [FRect(x, frame.top - 62, width, 22) for x in (frame.x + 40, frame.right - 40 - width)]
    for side, fighter in enumerate((renderer.view.me, renderer.view.opponent)):
        bar = bars[side]
        color = renderer.looks[side].body
        at = (bar.right if side else bar.left, bar.y - 20)
        anchor = ANCHORS[side]
        room = width
        if any(look.horned for look in renderer.looks):
            inward = -1 if side else 1
            _draw_head(canvas, (at[0] + inward * 14, at[1] + 3), renderer.looks[side])
            at = at[0] + inward * HEAD_WIDTH, at[1]
            room -= HEAD_WIDTH
        canvas.text(names[side].upper(), at, theme.LARGE, color, "black", anchor, room)
        widgets.bar(canvas, bar, trails[side] / HEALTH, TRAIL, bool(side))
        widgets.bar_fill(canvas, bar, fighter.health / HEALTH, color, bool(side))
    return bars


ANCHORS = "midleft", "midright"  # of each side's words
TRAIL = theme.mix(theme.RED, theme.TEXT, 0.3)
COMBO_LINGERS = 50
LAST_SECONDS = 10
HEAD_WIDTH = 36
COMBO_SIZE = 150, 48


def _draw_head(canvas: Canvas, at: theme.Point, look: Look) -> None:
    """Draw a small head, which says without colour which fighter a name belongs to."""
    x, y = at
    for way in (-1, 1) if look.horned else ():
        horn = (x + 2 * way, y - 8), (x + 13 * way, y - 21), (x + 10 * way, y - 1)
        canvas.polygon(horn, theme.WHITE)
    canvas.circle(at, 11, look.body)


def _draw_badge(canvas: Canvas, text: str, at: theme.Point, inward: int, room: float) -> None:
    """Draw a status that must not be missed, from `at` toward the middle of the screen."""
    box = FRect(0, 0, min(room, canvas.measure(text, theme.BODY, "black") + 28), 30)
    box.center = at[0] + inward * box.width / 2, at[1] + 2
    widgets.plate(canvas, box, theme.GREEN, 15)
    canvas.text(text, box.center, theme.BODY, theme.NIGHT, "black", "center", box.width - 16)


class Hud:
    """Names, health bars, rounds won, the clock and the combo count."""

    def __init__(self, runner: MatchRunner, renderer: MatchRenderer, rounds: bool) -> None:
        self.clock: str | None = None  # in place of the round's seconds
        self.anonymous = False  # says nothing of who is a ghost
        self._runner = runner
        self._renderer = renderer
        self._rounds = rounds
        self._trails: list[float] = [HEALTH, HEALTH]  # health before the combo that is going on
        self._combos = [(0, 0), (0, 0)]  # for each attacker: hits, and ticks left on screen

    def update(self) -> None:
        for side, fighter in enumerate(self._runner.match.fighters):
            drain = 0 if fighter.stun and fighter.health else 0.8
            self._trails[side] = max(fighter.health, self._trails[side] - drain)
            hits, ticks = self._combos[1 - side]
            counting = fighter.combo > 1 and not self._runner.match.round_over
            hits, ticks = (fighter.combo, COMBO_LINGERS) if counting else (hits, ticks - 1)
            self._combos[1 - side] = hits, 0 if self._runner.match.round_over else ticks
        counting_sides = [side for side, (_, ticks) in enumerate(self._combos) if ticks > 0]
        self._renderer.callouts.kept_clear = [self._combo_box(side) for side in counting_sides]

    def _combo_box(self, side: int) -> FRect:
        frame = self._renderer.camera.frame
        left = frame.right - 40 - COMBO_SIZE[0] if side else frame.left + 40
        return FRect((left, frame.top), COMBO_SIZE)

    @property
    def names(self) -> list[str]:
        return [who.name if self.anonymous else who.title for who in self._runner.contestants]

    def draw(self, canvas: Canvas) -> None:
        bars = draw_health(canvas, self._renderer, self.names, self._trails)
        seconds = math.ceil(self._runner.match.ticks_left / TICKS_PER_SECOND)
        ink = theme.RED if seconds <= LAST_SECONDS and not self.clock else theme.TEXT
        at = self._renderer.camera.frame.centerx, bars[0].y + 8
        canvas.text(self.clock or str(seconds), at, 48, ink, "black", "center")
        for side, bar in enumerate(bars):
            self._draw_under(canvas, side, bar)

    def _draw_under(self, canvas: Canvas, side: int, bar: FRect) -> None:
        match = self._runner.match
        color = self._renderer.looks[side].body
        anchor = ANCHORS[side]
        outer, inward = (bar.right, -1) if side else (bar.left, 1)
        pips = match.length.rounds_to_win if self._rounds and match.length.rounds_to_win > 1 else 0
        for i in range(pips):
            at = outer + inward * (9 + 24 * i), bar.bottom + 20
            canvas.circle(at, 8, color, border=0 if i < match.wins[side] else 2)
        at = outer + inward * 27 * pips, bar.bottom + 20
        room = bar.width - 27 * pips
        live = self._runner.contestants[side].live
        if live and live.going_easy:
            _draw_badge(canvas, live.status.capitalize(), at, inward, room)
        elif not self.anonymous:
            canvas.text(self._status(side), at, theme.SMALL, theme.DIM, anchor=anchor, width=room)
        hits, ticks = self._combos[side]
        if ticks > 0:
            box = self._combo_box(side)
            canvas.rect(box, theme.fade(color, ticks / 15), radius=10)
            ink = theme.fade(theme.NIGHT, ticks / 15)
            canvas.text(f"{hits} HITS", box.center, 36, ink, "black", "center")

    def _status(self, side: int) -> str:
        """Return a side's status line.

        Whose ghost a side is being written to comes before all else.
        """
        who = self._runner.contestants[side]
        other = self._runner.contestants[1 - side]
        if writers := self._runner.recorded[side]:
            return "recording to " + " and ".join(f"“{w.ghost.name}”" for w in writers)
        if who.source == "person" and other.who == "live":
            return "nothing is saved"
        return who.ghost.status if who.ghost else ""
