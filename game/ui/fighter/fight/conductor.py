"""Conducts a match, round by round: the countdown, the fighting, and the slow fall at its end."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.fighter import HEALTH, Event
from game.fights import MatchRunner
from game.ui.core import App
from game.ui.core.kit import Canvas, theme
from game.ui.core.sound import Tune
from game.ui.fighter.colors import looks_in
from game.ui.fighter.fight.announcer import Announcer
from game.ui.fighter.fight.hud import Hud
from game.ui.fighter.fight.phases import (
    COUNTDOWN_TICKS,
    INTRODUCTION_TICKS,
    ROUND_END_TICKS,
    SLOW_MOTION_TICKS,
    Phase,
    knocked_out,
)
from game.ui.fighter.render import FRAME, SCREEN, Cue, Look, MatchRenderer, play_events

SLOW_MOTION = 0.25
OPENING_ZOOM = 0.7  # of the usual shot: a round begins wide, and the camera glides in


class MatchConductor:
    """Takes a match through its phases in real time, and decides when the rules get a tick.

    It leaves the drawing to its renderer, its HUD and its announcer, which only read the match.
    An `endless` match has no winner: round follows round, with no countdown between.
    """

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
        self.runner = runner
        self.match = runner.match
        introduced = not (looks or endless) and any(who.saved_ghost for who in runner.contestants)
        looks = looks or looks_in(*runner.contestants)
        self.renderer = MatchRenderer(self.match.views()[0], looks, app.settings, area, frame)
        self.hud = Hud(runner, self.renderer, rounds=not endless)
        self._announcer = Announcer(runner, self.renderer, self.hud.names, app.settings, endless)
        if introduced:
            self._announcer.begin_introduction()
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
        figures = self.renderer.figures
        winner = self.match.winner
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
        self._announcer.draw(canvas, self.phase, self._ticks)

    @property
    def calling(self) -> bool:
        text, _ = self._announcer.call(self.phase, self._ticks)
        return bool(text)

    def _count_down(self) -> None:
        if self._endless:
            self._enter("fight")
        elif self._ticks == 1:
            self._play("ready")
            self.renderer.camera.zoom *= OPENING_ZOOM
        elif self._ticks >= (
            INTRODUCTION_TICKS if self._announcer.introducing else COUNTDOWN_TICKS
        ):
            self._announcer.end_introduction()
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
        just_ended = self.phase == "round end" and self._ticks < SLOW_MOTION_TICKS
        slow = just_ended and knocked_out(self.match)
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
        self.phase = phase
        self._ticks = 0

    def _play(self, sound: str) -> None:
        if not self._silent:
            self._app.sound.play(sound)
