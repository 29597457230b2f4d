"""Short-lived things that follow from events: numbers, sparks, ripples and blows."""

import math
from dataclasses import dataclass

from pygame import Vector2

from game.ui.core.kit import Canvas, Color, Point, theme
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
class Sweep(Effect):
    """A crescent that crosses the target: along a sword's edge, or ahead of a shield."""

    heading: float = 0  # degrees
    cuts: bool = True

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        side, out = grid.side, theme.ease(self.progress * 2)
        ahead = Vector2(side, 0).rotate(self.heading + 40 * self.cuts)
        middle = grid.center(self.place) + ahead * (-1.1 if self.cuts else 1.1 * out - 1.3)
        angles = [-55 + 110 * (out if self.cuts else 1) * i / 10 for i in range(11)]
        thick = 0.34 * (1 - self.progress)
        outer = [middle + ahead.rotate(angle) * 1.25 for angle in angles]
        inner = [
            middle + ahead.rotate(angle) * (1.25 - thick * math.sin(math.pi * i / 10))
            for i, angle in enumerate(angles)
        ]
        canvas.shape([(x, y) for x, y in (*outer, *reversed(inner))], self.color)


@dataclass
class Blast(Effect):
    def draw(self, canvas: Canvas, grid: Grid) -> None:
        at, fading = grid.center(self.place), 1 - self.progress
        canvas.glow(at, grid.side * 2, self.color, fading)
        radius = grid.side * (0.5 + theme.ease(self.progress))
        marks.ring(canvas, at, radius, self.color, grid.side * 0.3 * fading)


@dataclass
class Words(Effect):
    text: str = ""
    large: bool = False

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        x, y = grid.center(self.place)
        size = max(theme.SMALL, min(44, round(grid.side * (0.9 if self.large else 0.42))))
        at = x, y - grid.side * 0.45 - size * 1.9 * self.progress**0.8
        marks.outlined(canvas, self.text, at, size, self.color, 4 * (1 - self.progress))
