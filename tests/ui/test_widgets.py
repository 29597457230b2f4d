"""The small things that screens draw: clocks, bars and plots."""

import pygame
import pytest

from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.charts import Line, plot


def test_a_clock_shows_minutes_and_whole_seconds():
    assert [*map(widgets.clock, (5, 59.9, 60, 615))] == ["0:05", "0:59", "1:00", "10:15"]


@pytest.mark.parametrize(
    ("share", "from_right", "lit"),
    [(0, False, []), (0.3, False, [15]), (0.3, True, [85]), (2, False, [15, 50, 85])],
)
def test_a_bar_fills_from_its_own_end_and_no_further_than_the_other(game, share, from_right, lit):
    canvas = Canvas(pygame.Surface((theme.WIDTH, theme.HEIGHT)))
    widgets.bar(canvas, (0, 0, 100, 20), share, theme.RED, from_right)
    assert [x for x in (15, 50, 85, 120) if canvas.surface.get_at((x, 10))[:3] == theme.RED] == lit


def test_a_plot_runs_rightward_and_upward(game):
    canvas = game.app.window.canvas
    lines = [Line([(0.2, 0.2)], theme.RED, "A"), Line([(1, 1)], theme.RED, "B")]
    plot(canvas, (0, 0, 600, 400), lines, [], [(0, "low"), (1, "high")])
    boxes = dict(canvas.texts)
    assert boxes["A"].x < boxes["B"].x
    assert (boxes["B"].y < boxes["A"].y, boxes["high"].y < boxes["low"].y) == (True, True)
