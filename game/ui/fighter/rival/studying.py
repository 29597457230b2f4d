"""“It is studying you”: the rival's sparring, its lead over the ghost, and what it found."""

import math
import time
from collections.abc import Callable, Sequence

from pygame import FRect

from game.fighter.feel import TICKS_PER_SECOND
from game.ghost.steering.rival import RivalGhost
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.charts import Line, plot
from game.ui.core.kit.column import Column
from game.ui.core.kit.hints import Key
from game.ui.core.kit.still import Still
from game.ui.fighter.fight.display import SCREEN
from game.ui.fighter.render.looks import GHOST, RIVAL_GHOST
from game.ui.fighter.rival.study_picture import StudyPicture

READING_TICKS = 6 * TICKS_PER_SECOND  # for the findings, when nobody is there to press a key
LEAD_STEP = 100  # the chart's scale grows by so much damage at a time
PAINTING_SHARE = 0.2  # of the time, while the study runs

SPARRING = FRect(40, 100, 680, 340)
CHART = FRect(740, 100, 500, 340)
FINDINGS = FRect(40, 460, 1200, 196)


class Studying(Scene):
    def __init__(
        self,
        app: App,
        rival: RivalGhost,
        back: Callable[[], object] | None = None,
        player: str = "",
        waits: bool = True,
    ) -> None:
        """It closes itself. If the player backs out, `back` is called in place of that.

        `player` is the name of whoever is studied, unless that is "you". Unless it `waits` for a
        key, it moves on once the findings can have been read.
        """
        super().__init__(app)
        self.rival, self.study = rival, rival.study
        self._back = back
        self._name = player
        self._waits = waits
        self._read_for = 0
        self._picture = StudyPicture(self.study, app.settings, SPARRING)
        self._still = Still()
        self._paintings, self._next_painting = 0, 0.0

    def update(self) -> None:
        self._picture.update()
        self._read_for += self.study.done
        if self._read_for == 1:
            self.app.sound.play("ready")
        if not self._waits and self._read_for > READING_TICKS:
            self.close()

    def keys(self) -> Sequence[Key]:
        fight = [Key("menu.confirm", "fight", self.close)] * self.study.done
        return [*fight, self.back(do=self._back)]

    def draw(self, canvas: Canvas) -> None:
        if self.study.done:
            self._still.draw(canvas, SCREEN, "done", lambda: self._paint(canvas))
            self._draw_sparring(canvas)
        else:
            self._paintings += time.perf_counter() >= self._next_painting
            self._still.draw(canvas, SCREEN, self._paintings, lambda: self._paint_all(canvas))

    def _paint_all(self, canvas: Canvas) -> None:
        """The slower the machine, the less often, so that drawing never starves the study."""
        began = time.perf_counter()
        self._paint(canvas)
        self._draw_sparring(canvas)
        self._next_painting = began + (time.perf_counter() - began) / PAINTING_SHARE

    def _draw_sparring(self, canvas: Canvas) -> None:
        seconds = len(self.study.leads) - 1
        self._picture.draw(canvas)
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
        self._paint_lead(Column.panel(canvas, CHART))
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

    def _paint_lead(self, column: Column) -> None:
        """The rival's lead over the ghost, second by second."""
        leads, seconds = self.study.leads, self.study.ticks // TICKS_PER_SECOND
        color, row = RIVAL_GHOST.body, column.room(44)
        widgets.heading(column.canvas, "Its lead, in damage", row.midleft)
        column.canvas.text(f"{leads[-1]:+}", row.midright, 40, color, "black", "midright")
        top = LEAD_STEP * max(2, math.ceil(max(leads) / LEAD_STEP))
        bottom = min(-top // 8, *leads)
        up = [((lead - bottom) / (top - bottom), str(lead)) for lead in (0, top // 2, top)]
        across = [(at / seconds, widgets.clock(at)) for at in range(60, seconds + 1, 60)]
        points = [(at / seconds, (lead - bottom) / (top - bottom)) for at, lead in enumerate(leads)]
        plot(column.canvas, column.room(), [Line(points, color)], across, up, level=up[0][0])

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
