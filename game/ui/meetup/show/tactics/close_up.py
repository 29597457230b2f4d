"""A position that stands still, enlarged around the tiles that matter."""

import contextlib
from collections.abc import Iterable, Iterator

from pygame import FRect

from game.settings import Settings
from game.tactics import BattleView, Board, Plan, Tile
from game.ui.core.kit import Canvas, Color, theme
from game.ui.tactics.board import Animation, Floor, Grid, HeatMap, marks, picture

LARGEST_TILE = 80
MARGIN = 0.6  # tiles


def grid_around(board: Board, tiles: Iterable[Tile], window: FRect) -> Grid:
    """It may be larger than the window, so clip to that."""
    xs, ys = zip(*tiles, strict=True)
    focus = FRect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    focus = focus.inflate(2 * MARGIN, 2 * MARGIN).clip(0, 0, board.width, board.height)
    side = min(window.width / focus.width, window.height / focus.height, LARGEST_TILE) // 2 * 2
    whole = FRect(0, 0, board.width * side, board.height * side)
    # The window, as it lies on the whole board: over the focus, but not over the edge.
    seen = window.move_to(center=(focus.centerx * side, focus.centery * side)).clamp(whole)
    return Grid(board, whole.move(window.x - seen.x, window.y - seen.y))


class CloseUp:
    def __init__(self, view: BattleView, tiles: Iterable[Tile], window: FRect) -> None:
        self.view = view
        self.window = window
        self.grid = grid_around(view.board, [view.me.tile, *tiles], window)
        self._floor = Floor()

    @contextlib.contextmanager
    def drawn(self, canvas: Canvas, heat: HeatMap, settings: Settings) -> Iterator[Grid]:
        """Whatever is drawn inside lies on the map, and under the units."""
        view, grid = self.view, self.grid
        with canvas.clipped(self.window):
            self._floor.draw(canvas, grid, view, heat, tick=0)
            yield grid
            picture.draw_units(canvas, grid, Animation(view), settings, view.active)


def draw_turn(canvas: Canvas, grid: Grid, view: BattleView, plan: Plan, color: Color) -> None:
    """Its way, the tile where it ends, and whom it hits."""
    points, end = [grid.center(tile) for tile in plan.route], grid.square(plan.route[-1])
    canvas.glow(end.center, grid.side * 1.3, color, 0.6)
    canvas.rect(end.inflate(2, 2), color, grid.side * 0.15, border=grid.side * 0.12)
    canvas.rails(points, color, grid.side * 0.2)
    canvas.circle(points[-1], grid.side * 0.22, color)
    for target in {hit.target for hit in plan.hits if hit.attacker == view.active}:
        tile = view.units[target].tile
        canvas.line(points[-1], grid.center(tile), theme.WHITE, grid.side * 0.08)
        marks.ring(canvas, grid.center(tile), grid.side * 0.68, theme.WHITE, grid.side * 0.12)
