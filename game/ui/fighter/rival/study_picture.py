"""Runs a rival's study a slice at a time, and shows excerpts of its sparring."""

import time
from collections import deque
from collections.abc import Sequence

from pygame import FRect

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.view import Event, FightView
from game.ghost.steering.study import Study
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.settings import Settings
from game.ui.fighter.render.looks import GHOST, RIVAL_GHOST
from game.ui.fighter.render.renderer import MatchRenderer

SLICE_SECONDS = 0.015  # of each tick of the screen go to the study
SHORTEST_TICKS = 4 * TICKS_PER_SECOND  # so that it can be watched on a quick machine too
SPEED = 3  # of the sparring that is shown: at its true speed it would be a blur
EXCERPT_TICKS = 4 * TICKS_PER_SECOND


class StudyPicture:
    def __init__(self, study: Study, settings: Settings, area: FRect) -> None:
        self.study = study
        self._excerpt: list[tuple[FightView, Sequence[Event]]] = []
        self._latest: deque[tuple[FightView, Sequence[Event]]] = deque(maxlen=EXCERPT_TICKS)
        looks, frame = (GHOST, RIVAL_GHOST), area.inflate(0, -80)
        self._renderer = MatchRenderer(study.views[0], looks, settings, area, frame)

    def update(self) -> None:
        self._spar()
        self._show_sparring()

    def draw(self, canvas: Canvas) -> None:
        self._renderer.draw(canvas)
        canvas.rect(self._renderer.area, theme.LINE, border=1.5)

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
