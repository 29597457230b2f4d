"""Numbers as pictures: labelled bars, and lines on a plot."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Area, Canvas
from game.ui.core.kit.fonts import Weight
from game.ui.core.kit.theme import Color, Point

Ticks = Sequence[tuple[float, str]]  # places from 0 to 1 along an axis, in order, and their labels


class Bar(NamedTuple):
    """One labelled row of a bar chart."""

    label: str
    value: str
    share: float | None  # None for no bar
    color: Color
    ink: Color = theme.TEXT
    chosen: bool = False
    note: str = ""  # in place of a bar


class Line(NamedTuple):
    """One series of points on a plot."""

    points: Sequence[Point]  # from 0 to 1, rightward and upward
    color: Color
    mark: str = ""  # written at its tip, to tell it from other lines


def bars(
    canvas: Canvas, area: Area, rows: Sequence[Bar], size: int = theme.SMALL, label_width: float = 0
) -> None:
    """Draw a bar chart.

    The rows share the area. Each bar lies behind its words, or after `label_width` if given.
    """
    x, top, width, height = area
    values = max((canvas.measure(bar.value, size) for bar in rows), default=0) + size / 2
    for number, bar in enumerate(rows):
        row = FRect(x, top + number * height / len(rows), width, height / len(rows))
        back = row.inflate(12, -2)
        tint = theme.mix(theme.PANEL, bar.color, 0.4)
        if bar.chosen:
            canvas.rect(back, theme.mix(theme.PANEL, bar.color, 0.2), radius=7)
        if bar.share is not None and label_width:
            track = x + label_width, row.centery - size / 4, width - label_width - values, size / 2
            widgets.bar(canvas, track, bar.share, bar.color)
        elif bar.share is not None:
            canvas.rect((back.x, back.y, back.width * min(1, bar.share), back.height), tint)
        else:
            canvas.text(bar.note, (x + label_width, row.centery), size, bar.ink)
        weight: Weight = "bold" if label_width else "regular"
        room = label_width or width - values
        canvas.text(bar.label, row.midleft, size, bar.ink, weight, width=room)
        canvas.text(bar.value, row.midright, size, bar.ink, anchor="midright")


def plot(
    canvas: Canvas,
    area: Area,
    lines: Sequence[Line],
    across: Ticks,
    up: Ticks,
    size: int = theme.SMALL,
    level: float | None = None,
) -> None:
    """Draw lines on a pair of axes.

    `level` is the place of the one tick on `up` that stands out, such as an even score.
    """
    x, y, width, height = area
    left = size * 2.9
    bottom = size * 1.5
    box = FRect(x + left, y + size / 2, width - left - 12, height - bottom - size / 2)
    canvas.rect(box, theme.DEEP)
    for place, text in up:
        y = box.bottom - box.height * place
        canvas.rect((box.x, y, box.width, 1), theme.MUTED if place == level else theme.TRACK)
        canvas.text(text, (box.x - 7, y), size, theme.DIM, anchor="midright")
    _draw_across(canvas, box, across, size)
    tips: list[Point] = []
    for line in lines:
        if points := [(box.x + box.w * a, box.bottom - box.h * b) for a, b in line.points]:
            _stroke(canvas, points, line.color, size / 7)
            tips.append(_draw_tip(canvas, line, points[-1], tips, box))


def mark(canvas: Canvas, text: str, color: Color, at: Point) -> None:
    """Draw a line's mark, for its tip and for a legend."""
    canvas.cover((at[0] - 11, at[1] - 11, 22, 22))
    canvas.circle(at, 11, color)
    canvas.text(text, at, theme.SMALL, theme.NIGHT, "black", "center")


def _draw_across(canvas: Canvas, box: FRect, ticks: Ticks, size: int) -> None:
    """Label the horizontal axis from the right, without ticks that would touch a neighbour."""
    edge = math.inf
    for place, text in reversed(ticks):
        x = box.left + box.width * place
        half = canvas.measure(text, size) / 2
        middle = min(x, box.right + 12 - half)
        if middle + half + 10 < edge:
            canvas.rect((x, box.top, 1, box.height), theme.TRACK)
            canvas.text(text, (middle, box.bottom + size), size, theme.DIM, anchor="center")
            edge = middle - half


def _draw_tip(canvas: Canvas, line: Line, tip: Point, taken: list[Point], box: FRect) -> Point:
    if not line.mark:
        canvas.glow(tip, 26, line.color, 0.7)
        canvas.circle(tip, 5, theme.WHITE)
        return tip
    x, y = tip[0], tip[1]
    while any(abs(x - a) < 22 and abs(y - b) < 22 for a, b in taken):
        x += 23 if tip[0] < box.centerx else -23
    mark(canvas, line.mark, line.color, (x, y))
    return x, y


def _stroke(canvas: Canvas, points: list[Point], color: Color, width: float) -> None:
    """Draw a plain thick line between two smooth thin ones: three calls, however many points."""
    if len(points) < 2:
        return
    scale = canvas.scale
    thickness = max(2, round(width * scale)) | 1
    pixels = [(x * scale, y * scale) for x, y in points]
    for shift in (-thickness / 2, thickness / 2 - 0.5):
        pygame.draw.aalines(canvas.surface, color, False, [(x, y + shift) for x, y in pixels])
    pygame.draw.lines(canvas.surface, color, False, pixels, thickness)
