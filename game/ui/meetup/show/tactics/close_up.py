"""A position that stands still, enlarged around the tiles that matter."""

import contextlib
from collections.abc import Iterable, Iterator

from pygame import FRect

from game.settings import Settings
from game.tactics import BattleView, Plan, Tile
from game.ui.core.kit import Canvas, Color
from game.ui.tactics.board import Animation, Floor, Grid, HeatMap, picture


class CloseUp:
    def __init__(self, view: BattleView, tiles: Iterable[Tile], window: FRect) -> None:
        self.view = view
        self.window = window
        self.grid = Grid(view.board, window, [view.me.tile, *tiles])
        self._floor = Floor()

    @contextlib.contextmanager
    def drawn(self, canvas: Canvas, heat: HeatMap, settings: Settings) -> Iterator[Grid]:
        """Whatever is drawn inside lies on the map, and under the units."""
        view, grid = self.view, self.grid
        with canvas.clipped(self.window):
            self._floor.draw(canvas, grid, view, heat)
            yield grid
            picture.draw_units(canvas, grid, Animation(view), settings, view.active)


def draw_turn(canvas: Canvas, grid: Grid, view: BattleView, plan: Plan, color: Color) -> None:
    """Its way, the tile where it ends, and whom it hits."""
    picture.draw_plan(canvas, grid, view, plan, color)
