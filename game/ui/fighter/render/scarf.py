"""A fighter's scarf, which also tells of its dash: it is short and grey until the dash is back."""

import itertools
import math
from collections.abc import Callable

from game.fighter.view import FighterView
from game.ui.core.kit import theme
from game.ui.core.kit.theme import Color

LINKS, LINK = 9, 0.125
SPENT_COLOR, SPENT_LENGTH = (138, 140, 164), 0.55
FLASH_TICKS = 14


class Scarf:
    def __init__(self, neck: complex, fighter: FighterView) -> None:
        self._ready = fighter.dash_ready
        self._length = 1.0 if self._ready else SPENT_LENGTH
        self._clock = self._flash = 0.0
        back = -fighter.facing * LINK * self._length
        self._points = [neck + complex(back * i, 0.04 * math.sin(i)) for i in range(LINKS)]

    def color(self, own: Color) -> Color:
        return theme.mix(own, theme.WHITE, self._flash) if self._ready else SPENT_COLOR

    def blow(
        self, neck: complex, fighter: FighterView, dt: float, inside: Callable[[complex], complex]
    ) -> None:
        """`inside` keeps a point out of the walls and the floor."""
        ready = fighter.dash_ready or fighter.state == "dash"
        self._flash = 1 if ready and not self._ready else max(0, self._flash - dt / FLASH_TICKS)
        self._ready = ready
        self._clock += dt
        self._length += ((1 if ready else SPENT_LENGTH) - self._length) * 0.35 * dt
        points = self._points
        points[0] = neck
        for i in range(1, LINKS):
            ripple = 0.034 * math.sin(self._clock * 0.2 - i * 0.85)
            wind = complex(-0.045 * fighter.facing, ripple - 0.012) * self._length
            link = points[i] + wind * dt - points[i - 1]
            points[i] = inside(points[i - 1] + link / (abs(link) or 1) * LINK * self._length)

    def outline(self) -> list[complex]:
        upper, lower = [], []
        for i, (point, following) in enumerate(itertools.pairwise(self._points)):
            half_width = 0.065 * (1 + 0.6 * self._flash) * (1 - (i / LINKS) ** 3)
            across = 1j * (following - point) / (LINK * self._length) * half_width
            upper.append(point + across)
            lower.append(point - across)
        return [*upper, self._points[-1], *reversed(lower)]
