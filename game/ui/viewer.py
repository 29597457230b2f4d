"""Either game's picture without the app around it, for the PettingZoo environments."""

from weakref import WeakSet

import numpy as np
import pygame
from numpy.typing import NDArray

from game.fighter import TICKS_PER_SECOND, FightView
from game.settings import Settings
from game.tactics import BattleView
from game.ui.core.kit import Canvas, fonts
from game.ui.core.window import Window
from game.ui.fighter.fight import draw_health
from game.ui.fighter.render import FRAME, PLAYER, RIVAL, SCREEN, MatchRenderer
from game.ui.tactics.board import Animation, Grid, draw_units, floor

ARRAY_SIZE = 640, 360


class Viewer:
    """Draw a view, then `present` it."""

    def __init__(self, in_window: bool, frames_per_second: int) -> None:
        self._in_window = in_window
        self._window: Window | None = None  # it opens with the first frame
        self._array_canvas = Canvas(pygame.Surface(ARRAY_SIZE, depth=32))
        self._clock = pygame.Clock()
        self._frames_per_second = frames_per_second
        self._fight: MatchRenderer | None = None

    def draw_fight(self, view: FightView) -> None:
        canvas = self._begin_frame()
        if self._fight is None or view.tick < self._fight.view.tick:
            self._fight = MatchRenderer(view, (PLAYER, RIVAL), Settings(), SCREEN, FRAME)
        unseen = view.tick - self._fight.view.tick  # several, if frames are being skipped
        self._fight.show(view, ())
        for _ in range(min(unseen, TICKS_PER_SECOND)):
            self._fight.animate()
        self._fight.draw(canvas)
        draw_health(canvas, self._fight, names=("", ""))

    def draw_battle(self, view: BattleView) -> None:
        canvas = self._begin_frame()
        grid = Grid(view.board, SCREEN)
        floor.paint(canvas, grid, view)
        draw_units(canvas, grid, Animation(view), Settings(), None if view.over else view.active)

    def present(self) -> NDArray[np.uint8] | None:
        if self._window is None:
            columns = pygame.surfarray.array3d(self._array_canvas.surface)
            return np.ascontiguousarray(columns.swapaxes(0, 1), np.uint8)
        self._window.present()
        for event in pygame.event.get():  # of all windows; a closed one's episodes go on, unseen
            if event.type == pygame.WINDOWCLOSE and event.window:
                event.window.hide()
            elif event.type == pygame.QUIT:
                self._window.close()
        self._clock.tick(self._frames_per_second)
        return None

    def close(self) -> None:
        if self._window:
            self._window.destroy()
        self._window = None

    def _begin_frame(self) -> Canvas:
        _QUIT_GUARD.watch(self)
        if self._in_window and self._window is None:
            self._window = Window(separate=True)
        if self._window:
            self._window.refit()
        canvas = self._window.canvas if self._window else self._array_canvas
        canvas.begin_frame()
        return canvas


class _QuitGuard:
    """Any library may call `pygame.quit()`, which spoils every window and font.

    This lets go of them just before, so that the next frame makes new ones.
    """

    def __init__(self) -> None:
        self._viewers: WeakSet[Viewer] = WeakSet()
        self._registered = False

    def watch(self, viewer: Viewer) -> None:
        self._viewers.add(viewer)
        if not self._registered:
            pygame.register_quit(self._let_go)
            self._registered = True

    def _let_go(self) -> None:
        self._registered = False  # pygame calls each function only once
        for viewer in self._viewers:
            viewer.close()
        fonts.forget_fonts()


_QUIT_GUARD = _QuitGuard()
