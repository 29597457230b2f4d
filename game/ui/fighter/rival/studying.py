"""“It is studying you”: the rival's sparring, its lead over the ghost, and what it found."""

import time
from collections import deque
from collections.abc import Callable, Sequence

from pygame import FRect

from game.fighter.events import Event
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.view import FightView
from game.ghost.steering.rival import RivalGhost
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Hint
from game.ui.core.kit.still import Still
from game.ui.fighter.fight.display import SCREEN
from game.ui.fighter.render.looks import GHOST, RIVAL_GHOST
from game.ui.fighter.render.renderer import MatchRenderer
from game.ui.fighter.rival.lead_chart import draw_lead_chart

SLICE_SECONDS = 0.013  # of each tick of the screen go to the study
SHORTEST_TICKS = 4 * TICKS_PER_SECOND  # so that it can be watched on a quick machine too
READING_TICKS = 6 * TICKS_PER_SECOND  # for the findings, when nobody is there to press a key
SPEED = 3  # of the sparring that is shown: at its true speed it would be a blur
EXCERPT_TICKS = 4 * TICKS_PER_SECOND

SPARRING = FRect(40, 100, 680, 340)
CHART = FRect(740, 100, 500, 340)
FINDINGS = FRect(40, 460, 1200, 196)


class Studying(Scene):
    def __init__(
        self,
        app: App,
        rival: RivalGhost,
        then: Callable[[], object] | None = None,
        back: Callable[[], object] | None = None,
        player: str = "",
        waits: bool = True,
    ) -> None:
        """It closes itself, and then calls `then`, or `back` if the player backed out.

        `player` is the name of whoever is studied, unless that is "you". Unless it `waits` for a
        key, it moves on once the findings can have been read.
        """
        super().__init__(app)
        self.rival, self.study = rival, rival.study
        self._then, self._back = then, back
        self._name = player
        self._waits = waits
        self._read_for = 0
        self._excerpt: list[tuple[FightView, Sequence[Event]]] = []
        self._latest: deque[tuple[FightView, Sequence[Event]]] = deque(maxlen=EXCERPT_TICKS)
        frame = FRect(SPARRING.x, SPARRING.y + 40, SPARRING.width, SPARRING.height - 80)
        looks = GHOST, RIVAL_GHOST
        self._renderer = MatchRenderer(self.study.views[0], looks, app.settings, SPARRING, frame)
        self._panels = Still()

    def update(self) -> None:
        if self.backed_out():
            if self._back:
                self._back()
            return
        self._spar()
        self._show_sparring()
        self._read_for += self.study.done
        if self._read_for == 1:
            self.app.sound.play("ready")
        read = not self._waits and self._read_for > READING_TICKS
        if read or (self.study.done and self.player.pressed("menu.confirm")):
            self.app.close(self)
            if self._then:
                self._then()

    def hints(self) -> Sequence[Hint]:
        return [("menu.confirm", "fight")] * self.study.done + [("menu.back", "back")]

    def _spar(self) -> None:
        deadline = time.perf_counter() + SLICE_SECONDS
        for _ in range(1 + self.study.ticks // SHORTEST_TICKS):
            if self.study.done or time.perf_counter() > deadline:
                return
            events = self.study.tick()
            self._latest.append((self.study.views[0], events))

    def _show_sparring(self) -> None:
        """Plays the last few seconds, and then cuts to wherever the study has got to."""
        if not self._excerpt and self._latest:
            self._excerpt = list(reversed(self._latest))
        for _ in range(min(SPEED, len(self._excerpt))):
            view, events = self._excerpt.pop()
            if view.round_tick == self._renderer.view.round_tick + 1:
                self._renderer.show(view, events)
            else:
                self._renderer.cut_to(view)
        self._renderer.animate()

    def draw(self, canvas: Canvas) -> None:
        seconds = len(self.study.leads) - 1
        self._panels.draw(
            canvas, SCREEN, (seconds // 4, self.study.done), lambda: self._paint(canvas)
        )
        self._renderer.draw(canvas)
        canvas.rect(SPARRING, theme.LINE, border=1.5)
        wins, y = self.study.match.wins, SPARRING.bottom - 20
        ghost = "Their ghost" if self._name else "Your ghost"
        canvas.text(f"{ghost}  {wins[0]}", (SPARRING.x + 18, y), theme.LARGE, GHOST.body, "black")
        at = SPARRING.right - 18, y
        canvas.text(f"{wins[1]}  The rival", at, theme.LARGE, RIVAL_GHOST.body, "black", "midright")
        sparred = f"{widgets.clock(seconds)} of sparring"
        canvas.text(sparred, (SPARRING.centerx, y), theme.BODY, theme.TEXT, anchor="center")

    def _paint(self, canvas: Canvas) -> None:
        verb = "has studied" if self.study.done else "is studying"
        widgets.title(canvas, f"It {verb} {self._name or 'you'}")
        total = self.study.ticks // TICKS_PER_SECOND
        draw_lead_chart(canvas, widgets.panel(canvas, CHART), self.study.leads, total)
        edge = RIVAL_GHOST.body if self.study.done else theme.LINE
        inside = widgets.panel(canvas, FINDINGS, edge)
        if self.study.done:
            self._paint_findings(canvas, inside)
            return
        whose = "their" if self._name else "your"
        text = f"It spars with {whose} ghost, and learns which of {whose} own moves beat it."
        canvas.text(text, (inside.centerx, inside.y + 52), 32, anchor="center", width=inside.width)
        bar = inside.x + 120, inside.y + 104, inside.width - 240, 14
        widgets.bar(canvas, bar, self.study.match.tick / self.study.ticks, RIVAL_GHOST.body)

    def _paint_findings(self, canvas: Canvas, inside: FRect) -> None:
        widgets.heading(canvas, "What it found in sparring", (inside.x, inside.y + 12))
        found = [
            each.sentence("they" if self._name else "you") for each in self.rival.findings.best()
        ]
        first, *rest = found or [
            "It found no habit that it can count on, but it will keep looking."
        ]
        canvas.text(first, (inside.x, inside.y + 56), 38, RIVAL_GHOST.body, "black", width=inside.w)
        for i, sentence in enumerate(rest[:2]):
            canvas.text(sentence, (inside.x, inside.y + 106 + 36 * i), theme.LARGE, width=inside.w)
