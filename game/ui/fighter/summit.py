"""The end of the ladder: the player on top of a staircase of everyone whom they have beaten."""

import math
import random
from collections.abc import Sequence

from pygame import FRect

from game.ui.core.kit import Canvas, theme
from game.ui.fighter.render import PLAYER, Look
from game.ui.fighter.render.statue import draw_statue

STAIRS = FRect(40, 340, 1200, 200)
TOP_WIDTH = 260
CONFETTI = 70
CONFETTI_COLORS = theme.AMBER, theme.CYAN, theme.PINK, theme.GREEN


def draw_summit(canvas: Canvas, beaten: Sequence[tuple[str, Look]], champion: str) -> None:
    """Draw a step for each name and look, from the lowest, and then the champion's."""
    top = FRect(STAIRS.right - TOP_WIDTH, STAIRS.top, TOP_WIDTH, STAIRS.height)
    canvas.glow((top.centerx, top.top - 110), 300, theme.AMBER, 0.35)
    width = (STAIRS.width - TOP_WIDTH) / len(beaten)
    for number, (name, look) in enumerate(beaten):
        height = 40 + (STAIRS.height - 70) * number / len(beaten)
        step = FRect(STAIRS.x + number * width, STAIRS.bottom - height, width - 4, height)
        _draw_step(canvas, step, name, look.body, theme.SMALL)
        draw_statue(canvas, look, step.midtop, 80, "lost")
    _draw_step(canvas, top, champion, theme.AMBER, theme.HEADING)
    canvas.text("CHAMPION", top.move(0, 10).center, theme.LARGE, theme.TEXT, "black", "center")
    draw_statue(canvas, PLAYER, top.midtop, 150, "won")


def _draw_step(canvas: Canvas, step: FRect, name: str, color: theme.Color, size: int) -> None:
    canvas.rect(step, theme.mix(theme.PANEL, color, 0.12))
    canvas.rect((step.x, step.y, step.width, 4), color)
    at = step.centerx, step.top + 4 + size
    canvas.text(name, at, size, color, "bold", "center", step.width - 6)


def draw_confetti(canvas: Canvas, tick: int) -> None:
    """Draw the paper that falls between the title and the foot of the stairs."""
    scatter = random.Random(0)
    for number in range(CONFETTI):
        turn = tick / 14 + number
        x = scatter.uniform(STAIRS.left, STAIRS.right) + 12 * math.sin(turn / 2)
        fallen = (scatter.random() + tick * scatter.uniform(0.002, 0.004)) % 1
        y = 86 + fallen * (STAIRS.bottom - 96)
        color = CONFETTI_COLORS[number % len(CONFETTI_COLORS)]
        canvas.rect((x, y, 7, 2 + 6 * abs(math.sin(turn))), color)
