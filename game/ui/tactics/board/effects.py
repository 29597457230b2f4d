"""Short-lived things that follow from events: sparks, the trail of a blow, and numbers."""

import math
from dataclasses import dataclass

from pygame import Vector2

from game.tactics import Unit
from game.ui.core.kit import Canvas, Color, Point, theme
from game.ui.tactics.board import marks
from game.ui.tactics.board.figures import gear_of
from game.ui.tactics.board.grid import Grid, between
from game.ui.tactics.style import TEAM_COLORS

GOLDEN_ANGLE = 2.39996  # scatters sparks evenly with no need for a random generator
CHEST = 0.62  # of a figure's height
TRAILS = {"bow": (0.4, 0.06), "staff": (0.15, 0.11), "sword": (0.5, 0.08)}  # arc and width


@dataclass
class Effect:
    """Sparks, unless a subclass draws something else."""

    place: Point
    color: Color
    ticks: float
    progress: float = 0  # from 0 to 1

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        x, y = grid.center(self.place, CHEST)
        head = theme.ease(self.progress)
        tail = self.progress**1.5
        canvas.glow((x, y), grid.tall, self.color, 0.7 * (1 - head))
        for spark in range(11):
            angle = spark * GOLDEN_ANGLE + x + y
            reach = grid.tall * (0.5 + spark % 4 * 0.14)
            dx, dy = math.cos(angle) * reach, math.sin(angle) * reach
            ends = (x + dx * tail, y + dy * tail), (x + dx * head, y + dy * head)
            canvas.line(*ends, self.color, grid.tall * 0.05 * (1 - self.progress))


@dataclass(kw_only=True)
class Trail(Effect):
    """The arc that lingers after a blow, to show who hit whom."""

    attacker: Unit

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        draw_trail(canvas, grid, self.attacker, self.place, self.progress**4, 1)


@dataclass(kw_only=True)
class Words(Effect):
    """Text that rises from a tile and fades."""

    text: str
    size: float = 0.36  # in figures

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        at = grid.center(self.place, 1.1 + 0.6 * self.progress**0.8)
        size = max(theme.SMALL, round(grid.tall * self.size))
        marks.outlined(canvas, self.text, at, size, self.color, 4 * (1 - self.progress))


def draw_trail(
    canvas: Canvas, grid: Grid, attacker: Unit, goal: Point, tail: float, head: float
) -> None:
    """Draw a blow's arc in its team's colour between two shares of the way, widest at its head."""
    arc, width = TRAILS.get(gear_of(attacker), (0.05, 0.1))
    shares = [tail + (head - tail) * step / 12 for step in range(13)]
    points = [
        Vector2(grid.center(between(attacker.tile, goal, s), CHEST + arc * math.sin(math.pi * s)))
        for s in shares
    ]
    across = Vector2(0, grid.tall * width).rotate(-(points[-1] - points[0]).angle_to((1, 0)))
    for color, thick in ((TEAM_COLORS[attacker.team], 1), (theme.WHITE, 0.35)):
        left, right = (
            [point + across * way * thick * step / 12 for step, point in enumerate(points)]
            for way in (1, -1)
        )
        canvas.shape([(x, y) for x, y in (*left, *reversed(right))], color)
        canvas.circle((points[-1].x, points[-1].y), grid.tall * width * thick, color)
