"""Win rate against training fights. Most is learned early, so the early fights get the room."""

import math
from collections.abc import Iterable, Sequence

import pygame
from pygame import FRect

from game.squad.lab import Run
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Area, Canvas
from game.ui.core.kit.theme import Color, Point

RUN_COLORS = theme.BLUE, theme.PINK, theme.GREEN, theme.AMBER
COLUMNS = 90
KNEE = 300  # fights: the axis is about linear below this, and logarithmic above


class Curve:
    """Points that share a column are averaged, so a long run costs no more to draw."""

    def __init__(
        self, color: Color, fights: int, points: Iterable[tuple[int, float]] = (), mark: str = ""
    ) -> None:
        self.color = color
        self.fights = max(1, fights)  # at the right edge
        self.mark = mark  # written at its tip, to tell it from other curves
        self._columns: dict[int, tuple[float, float, int]] = {}  # sums of x and y, and how many
        for fights, win_rate in points:
            across = min(1.0, _across(fights, self.fights))
            x, y, count = self._columns.get(int(across * COLUMNS), (0, 0, 0))
            self._columns[int(across * COLUMNS)] = x + across, y + win_rate, count + 1

    @classmethod
    def of(cls, run: Run, marked: bool = True) -> "Curve":
        return cls(RUN_COLORS[run.slot], run.length, run.worker.curve, run.mark * marked)

    def points(self, plot: FRect) -> list[Point]:
        return [
            (plot.left + plot.width * x / count, plot.bottom - plot.height * y / count)
            for x, y, count in self._columns.values()
        ]


def draw_chart(
    canvas: Canvas, area: Area, curves: Sequence[Curve], fights: int, size: int = theme.SMALL
) -> None:
    box = FRect(area)
    left, bottom = size * 2.9, size * 1.5
    plot = FRect(
        box.x + left, box.y + size / 2, box.width - left - 12, box.height - bottom - size / 2
    )
    canvas.rect(plot, theme.DEEP)
    for percent in range(0, 101, 25 if plot.height > 200 else 50):
        y = plot.bottom - plot.height * percent / 100
        canvas.rect((plot.x, y, plot.width, 1), theme.MUTED if percent == 50 else theme.TRACK)
        canvas.text(f"{percent}%", (plot.x - 7, y), size, theme.DIM, anchor="midright")
    _draw_fights_axis(canvas, plot, max(1, fights), size)
    tips: list[Point] = []
    for curve in curves:
        if points := curve.points(plot):
            _stroke(canvas, points, curve.color, size / 7)
            tips.append(_draw_tip(canvas, curve, points[-1], tips, plot))


def _draw_fights_axis(canvas: Canvas, plot: FRect, most: int, size: int) -> None:
    """Round numbers, from the right, leaving out any that would touch its neighbour."""
    rounds = [digit * 10**power for power in range(2, 10) for digit in (1, 3)]
    edge = math.inf
    for fights in (most, *(n for n in reversed(rounds) if n < most), 0):
        x = plot.left + plot.width * _across(fights, most)
        text = f"{fights:,}"
        half = canvas.measure(text, size) / 2
        middle = min(x, plot.right + 12 - half)
        if middle + half + 10 < edge:
            canvas.rect((x, plot.top, 1, plot.height), theme.TRACK)
            canvas.text(text, (middle, plot.bottom + size), size, theme.DIM, anchor="center")
            edge = middle - half


def _draw_tip(canvas: Canvas, curve: Curve, tip: Point, taken: list[Point], plot: FRect) -> Point:
    if not curve.mark:
        canvas.glow(tip, 26, curve.color, 0.7)
        canvas.circle(tip, 5, theme.WHITE)
        return tip
    x, y = tip[0], tip[1]
    while any(abs(x - a) < 22 and abs(y - b) < 22 for a, b in taken):
        x += 23 if tip[0] < plot.centerx else -23
    draw_mark(canvas, curve, (x, y))
    return x, y


def draw_mark(canvas: Canvas, curve: Curve, at: Point) -> None:
    canvas.cover((at[0] - 11, at[1] - 11, 22, 22))
    canvas.circle(at, 11, curve.color)
    canvas.text(curve.mark, at, theme.SMALL, theme.NIGHT, "black", "center")


def _stroke(canvas: Canvas, points: list[Point], color: Color, width: float) -> None:
    """A plain thick line between two smooth thin ones: three calls, however many points."""
    if len(points) < 2:
        return
    scale = canvas.scale
    thickness = max(2, round(width * scale)) | 1
    pixels = [(x * scale, y * scale) for x, y in points]
    for shift in (-thickness / 2, thickness / 2 - 0.5):
        pygame.draw.aalines(canvas.surface, color, False, [(x, y + shift) for x, y in pixels])
    pygame.draw.lines(canvas.surface, color, False, pixels, thickness)


def _across(fights: int, most: int) -> float:
    return math.log1p(fights / KNEE) / math.log1p(most / KNEE)
