"""A match on screen, round by round: the countdown, the fighting, and the slow fall at its end."""

import math
from collections.abc import Callable, Sequence
from typing import Literal

from pygame import FRect

from game.bots import BOTS
from game.fighter import HEALTH, TICKS_PER_SECOND, Event
from game.fights import Contestant, MatchRunner
from game.ghost.style.card import style_card
from game.ui.core import App
from game.ui.core.kit import Canvas, theme, widgets
from game.ui.fighter.colors import looks_in
from game.ui.fighter.render import FRAME, SCREEN, Cue, Look, MatchRenderer, play_events

COUNTDOWN_TICKS, GO_TICKS = 50, 32
INTRODUCTION_TICKS = 210
SLOW_MOTION_TICKS, SLOW_MOTION = 70, 0.25
ROUND_END_TICKS = 150

Phase = Literal["countdown", "fight", "round end", "over"]


class MatchDisplay:
    def __init__(
        self,
        app: App,
        runner: MatchRunner,
        area: FRect = SCREEN,
        frame: FRect = FRAME,
        looks: Sequence[Look] | None = None,
        endless: bool = False,
        silent: bool = False,
    ) -> None:
        """An `endless` display has no winner: round follows round, with no countdown between."""
        self.runner = runner
        self.match = runner.match
        introduced = not (looks or endless) and any(who.saved_ghost for who in runner.contestants)
        self._styles = [_style(who) for who in runner.contestants] if introduced else []
        looks = looks or looks_in(*runner.contestants)
        self.renderer = MatchRenderer(self.match.views()[0], looks, app.settings, area, frame)
        self.hud = Hud(runner, self.renderer, rounds=not endless)
        self.on_round_end: Callable[[], None] = lambda: None
        self.phase: Phase = "countdown"
        self.shown: list[Event | Cue] = []  # on the latest tick of fighting
        self._app = app
        self._endless = endless
        self._silent = silent
        self._ticks = 0  # in this phase
        self._owed = 0.0  # the part of a tick that slow motion has yet to run

    def update(self) -> None:
        self._ticks += 1
        speed = 1.0
        if self.phase == "countdown":
            self._count_down()
        elif self.phase == "fight":
            self._fight()
        else:
            speed = self._come_to_rest()
        self.renderer.animate(speed)
        self.hud.update()

    def rematch(self) -> None:
        self.match.rematch()
        self._begin_round()

    def draw(self, canvas: Canvas) -> None:
        self.renderer.draw(canvas)
        self.hud.draw(canvas)
        self.draw_call(canvas)

    def draw_call(self, canvas: Canvas) -> None:
        """The announcer's words."""
        frame = self.renderer.camera.frame
        text, color = self._call()
        if self.phase == "countdown" and self._styles:
            self._draw_introduction(canvas, frame)
        elif text:
            size = theme.HUGE if len(text) < 14 and frame.width > 700 else 48
            at = frame.centerx, frame.y + 0.3 * frame.h - 24 * (1 - theme.ease(self._ticks / 10))
            widgets.announce(canvas, text, at, size, color, frame.width)

    def _draw_introduction(self, canvas: Canvas, frame: FRect) -> None:
        band = FRect(frame.left, frame.top + 8, frame.width, 176)
        widgets.plate(canvas, band, theme.fade(theme.DEEP, 0.7), 0)
        canvas.text("vs", (band.centerx, band.y + 42), theme.LARGE, theme.DIM, "black", "center")
        size, width = 52 if frame.width > 1000 else 36, band.width / 2 - 70
        for side, who in enumerate(self.runner.contestants):
            x, color = band.x + band.width * (0.25 + side / 2), self.renderer.looks[side].body
            canvas.text(who.title, (x, band.y + 42), size, color, "black", "center", width)
            area = FRect(x - width / 2, band.y + 80, width, 96).inflate(min(0, 440 - width), 0)
            canvas.paragraph(self._styles[side], area, size // 3 + 12, weight="bold", centered=True)

    @property
    def calling(self) -> bool:
        return bool(self._call()[0])

    def _call(self) -> tuple[str, theme.Color]:
        match, one_round = self.match, self.match.length.rounds_to_win == 1
        if self.phase == "countdown" and not self._endless:
            return "READY" if one_round else f"ROUND {match.round}", theme.TEXT
        if self.phase == "fight" and self._ticks < GO_TICKS and not self._endless:
            return "FIGHT!", theme.AMBER
        if self.phase != "round end":
            return "", theme.TEXT
        if self._ticks < SLOW_MOTION_TICKS or self._endless:
            return "K.O." if self._knocked_out else "TIME", theme.RED
        if match.round_winner is None:
            return "DRAW", theme.TEXT
        side, you = match.round_winner, self.runner.contestants[match.round_winner].you
        name, color = "you" if you else self.hud.names[side], self.renderer.looks[side].body
        called = name.replace("Your ", "your ", 1)
        return f"{name} wins" if one_round and not you else f"Round to {called}", color

    @property
    def _knocked_out(self) -> bool:
        return any(fighter.health == 0 for fighter in self.match.fighters)

    def _count_down(self) -> None:
        if self._endless:
            self._enter("fight")
        elif self._ticks == 1:
            self._play("ready")
        elif self._ticks >= (INTRODUCTION_TICKS if self._styles else COUNTDOWN_TICKS):
            self._styles = []
            self._play("go")
            self._enter("fight")

    def _fight(self) -> None:
        events = self.runner.tick()
        self.shown = shown = self.renderer.show(self.match.views()[0], events)
        if not self._silent:
            play_events(self._app.sound, shown)
        if self.match.round_over:
            self._enter("round end")
            self.on_round_end()

    def _come_to_rest(self) -> float:
        slow = self.phase == "round end" and self._knocked_out and self._ticks < SLOW_MOTION_TICKS
        speed = SLOW_MOTION if slow else 1.0
        self._owed += speed
        if self._owed >= 1:
            self._owed -= 1
            self.match.step(*self.runner.frames)
            self.renderer.show(self.match.views()[0], ())
        if self.match.round_winner is not None and not slow:
            self.renderer.celebrate(self.match.round_winner)
        if self.phase == "round end" and self._ticks >= ROUND_END_TICKS:
            if self.match.over and not self._endless:
                self._enter("over")
            else:
                self.match.next_round()
                self._begin_round()
        return speed

    def _begin_round(self) -> None:
        if not self._silent:
            self._app.fade()
        self.renderer.cut_to(self.match.views()[0])
        self._enter("countdown")

    def _enter(self, phase: Phase) -> None:
        self.phase, self._ticks = phase, 0

    def _play(self, sound: str) -> None:
        if not self._silent:
            self._app.sound.play(sound)


def _style(who: Contestant) -> str:
    if who.saved_ghost:
        return style_card(who.saved_ghost).summary
    bot = BOTS.get(who.who.removeprefix("bot:"))
    return f"{bot.summary}." if bot else ""


def draw_health(
    canvas: Canvas, renderer: MatchRenderer, names: Sequence[str], trails: Sequence[float] = (0, 0)
) -> list[FRect]:
    """Just above the camera's frame. A trail is the health before a combo. Returns the bars."""
    frame, width = renderer.camera.frame, renderer.camera.frame.width / 2 - 110
    bars = [FRect(x, frame.top - 62, width, 22) for x in (frame.x + 40, frame.right - 40 - width)]
    for side, fighter in enumerate((renderer.view.me, renderer.view.opponent)):
        bar, color = bars[side], renderer.looks[side].body
        at, anchor = (bar.right if side else bar.left, bar.y - 20), ANCHORS[side]
        canvas.text(names[side].upper(), at, theme.LARGE, color, "black", anchor, width)
        widgets.bar(canvas, bar, trails[side] / HEALTH, TRAIL, bool(side))
        widgets.bar_fill(canvas, bar, fighter.health / HEALTH, color, bool(side))
    return bars


ANCHORS = "midleft", "midright"  # of each side's words
TRAIL = theme.mix(theme.RED, theme.TEXT, 0.3)
COMBO_LINGERS = 50
LAST_SECONDS = 10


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
            self._combos[1 - side] = hits, ticks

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
        match, color, anchor = self._runner.match, self._renderer.looks[side].body, ANCHORS[side]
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
            ink = theme.fade(color, ticks / 15)
            canvas.text(f"{hits} HITS", (outer, bar.bottom + 84), 36, ink, "black", anchor)

    def _status(self, side: int) -> str:
        """Whose ghost a side is being written to comes before all else."""
        who, other = self._runner.contestants[side], self._runner.contestants[1 - side]
        if writers := self._runner.recorded[side]:
            return "recording to " + " and ".join(f"“{w.ghost.name}”" for w in writers)
        if who.source == "person" and other.who == "live":
            return "nothing is saved"
        return who.ghost.status if who.ghost else ""
