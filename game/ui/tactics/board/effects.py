"""Short-lived things that follow from events: numbers, sparks and ripples."""

import math
from dataclasses import dataclass

from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.theme import Color, Point
from game.ui.tactics.board import marks
from game.ui.tactics.board.grid import Grid

GOLDEN_ANGLE = 2.39996  # scatters sparks evenly with no need for a random generator


@dataclass
class Effect:
    place: Point
    color: Color
    ticks: float
    progress: float = 0  # from 0 to 1

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        """A ripple."""
        radius = grid.side * (0.4 + 0.6 * theme.ease(self.progress))
        width = grid.side * 0.12 * (1 - self.progress)
        marks.ring(canvas, grid.center(self.place), radius, self.color, width)


@dataclass
class Sparks(Effect):
    count: int = 9

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        x, y = grid.center(self.place)
        head, tail = theme.ease(self.progress), self.progress**1.5
        for spark in range(self.count):
            angle = spark * GOLDEN_ANGLE + x + y
            reach = grid.side * (0.55 + spark % 4 * self.count / 60)
            dx, dy = math.cos(angle) * reach, math.sin(angle) * reach
            ends = (x + dx * tail, y + dy * tail), (x + dx * head, y + dy * head)
            canvas.line(*ends, self.color, grid.side * 0.06 * (1 - self.progress))


@dataclass
class Words(Effect):
    text: str = ""
    large: bool = False

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        x, y = grid.center(self.place)
        size = max(theme.SMALL, min(40, round(grid.side * (0.66 if self.large else 0.42))))
        at = x, y - grid.side * 0.45 - size * 1.9 * self.progress**0.8
        marks.outlined(canvas, self.text, at, size, self.color, 4 * (1 - self.progress))
