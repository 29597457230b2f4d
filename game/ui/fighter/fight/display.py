"""A match on screen, round by round: the countdown, the fighting, and the slow fall at its end."""

from collections.abc import Callable, Sequence
from typing import Literal

from pygame import FRect

from game.bots import BOTS
from game.fighter import HEALTH, Event
from game.fights import Contestant, MatchRunner
from game.ghost.style.card import style_card
from game.ui.core import App
from game.ui.core.kit import Canvas, theme, widgets
from game.ui.core.sound import Tune
from game.ui.fighter.colors import looks_in
from game.ui.fighter.fight.hud import Hud
from game.ui.fighter.render import FRAME, SCREEN, Cue, Look, MatchRenderer, play_events

COUNTDOWN_TICKS, GO_TICKS = 50, 32
INTRODUCTION_TICKS = 210
SLOW_MOTION_TICKS, SLOW_MOTION = 70, 0.25
ROUND_END_TICKS = 150
OPENING_ZOOM = 0.7  # of the usual shot: a round begins wide, and the camera glides in
SLAM = (1.5, 1.5, 1.25, 1.25, 1.1)  # the size of a call on its first ticks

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
        self._presenting = False  # the picture is of the winner, with nothing over it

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
        if not self._presenting:
            self.hud.draw(canvas)
            self.draw_call(canvas)

    def present_winner(self, at: theme.Point, zoom: float) -> None:
        """Cut to the winner, with its feet at that place. After a draw, both stand there."""
        figures, winner = self.renderer.figures, self.match.winner
        feet = [figure.feet for figure in (figures if winner is None else [figures[winner]])]
        middle = complex(sum(f.real for f in feet) / len(feet), min(f.imag for f in feet))
        zoom /= 1 + 0.5 * abs(feet[0] - feet[-1])
        self._app.fade()
        self.renderer.hush()
        self.renderer.camera.place(middle, at, zoom)
        self._presenting = True

    @property
    def tune(self) -> Tune:
        """The music rises in a round that can end the match, or late in a match of one round."""
        match = self.match
        if self._endless:
            return "fight"
        if match.length.rounds_to_win == 1:
            rising = min(fighter.health for fighter in match.fighters) <= HEALTH / 3
        else:
            wins = list(match.wins)
            if match.round_over and match.round_winner is not None:
                wins[match.round_winner] -= 1  # the round keeps its music to the end
            rising = max(wins) == match.length.rounds_to_win - 1
        return "last round" if rising else "fight"

    def draw_call(self, canvas: Canvas) -> None:
        """The announcer's words."""
        frame = self.renderer.camera.frame
        text, color = self._call()
        if self.phase == "countdown" and self._styles:
            self._draw_introduction(canvas, frame)
        elif text:
            self._draw_banner(canvas, frame, text, color)

    def _draw_banner(self, canvas: Canvas, frame: FRect, text: str, color: theme.Color) -> None:
        """Draw a call on a dark band above the fighters, so that it reads against any sky."""
        size = theme.HUGE if len(text) < 14 and frame.width > 700 else 48
        band = FRect(frame.left, frame.top + 4, frame.width, 1.15 * size)
        widgets.plate(canvas, band, theme.DEEP, 0)
        winner = self.match.round_winner if self.phase == "round end" else None
        stripe = color if winner is None else self.renderer.looks[winner].body
        reach = band.width * theme.ease(self._ticks / 14)
        canvas.rect((band.left, band.top, reach, 5), stripe)
        canvas.rect((band.right - reach, band.bottom - 5, reach, 5), stripe)
        if self._ticks < len(SLAM) and not self._app.settings.reduce_shake:
            size = round(size * SLAM[self._ticks])
        canvas.text(text, band.center, size, color, "black", "center", band.width - 60)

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
            if not one_round and min(match.wins) == match.length.rounds_to_win - 1:
                return "FINAL ROUND", theme.PINK
            return "READY" if one_round else f"ROUND {match.round}", theme.TEXT
        if self.phase == "fight" and self._ticks < GO_TICKS and not self._endless:
            return "FIGHT!", theme.AMBER
        if self.phase != "round end":
            return "", theme.TEXT
        if self._ticks < SLOW_MOTION_TICKS or self._endless:
            return "K.O." if self._knocked_out else "TIME", theme.WHITE
        if match.round_winner is None:
            return "DRAW", theme.TEXT
        side, you = match.round_winner, self.runner.contestants[match.round_winner].you
        name, color = "you" if you else self.hud.names[side], self.renderer.looks[side].body
        called = name.replace("Your ", "your ", 1)
        if match.over and match.winner == side:
            return "You win!" if you else f"{name} wins", color
        return f"Round to {called}", color

    @property
    def _knocked_out(self) -> bool:
        return any(fighter.health == 0 for fighter in self.match.fighters)

    def _count_down(self) -> None:
        if self._endless:
            self._enter("fight")
        elif self._ticks == 1:
            self._play("ready")
            self.renderer.camera.zoom *= OPENING_ZOOM
        elif self._ticks >= (INTRODUCTION_TICKS if self._styles else COUNTDOWN_TICKS):
            self._styles = []
            self._play("go")
            self._enter("fight")

    def _fight(self) -> None:
        events = self.runner.tick()
        self.shown = shown = self.renderer.show(self.match.views()[0], events)
        if not self._silent:
            play_events(self._app.sound, shown, self.renderer.camera)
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
        self._presenting = False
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
