"""Dusk and neon. Screens are laid out in 1280 × 720 units, whatever the window's size."""

import functools

Color = tuple[int, int, int] | tuple[int, int, int, int]
Point = tuple[float, float]

WIDTH, HEIGHT = 1280, 720
MARGIN = 40
HINTS_TOP = 672  # the strip below this belongs to the key hints

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
NIGHT = (12, 13, 30)
DEEP = (8, 9, 22)
DUSK = (66, 36, 84)
PANEL = (18, 20, 40)
TRACK = (38, 42, 74)
LINE = (52, 58, 96)
MUTED = (98, 104, 156)
TEXT = (238, 241, 255)
DIM = (150, 158, 196)
AMBER = (255, 178, 62)
CYAN = (92, 228, 255)
BLUE = (86, 168, 255)
ORANGE = (255, 140, 66)
VIOLET = (150, 134, 240)
PINK = (255, 122, 200)
RED = (255, 84, 112)
GREEN = (112, 230, 160)

# Type sizes. SMALL is the least that reads from the back of a room.
SMALL = 18
BODY = 21
LARGE = 26
HEADING = 40
HUGE = 84


@functools.lru_cache(maxsize=1024)
def mix(a: Color, b: Color, share: float) -> tuple[int, int, int]:
    """Return the colour `share` of the way from `a` to `b`."""
    share = min(1.0, max(0.0, share))
    red, green, blue = (round(a[i] + (b[i] - a[i]) * share) for i in range(3))
    return red, green, blue


def fade(color: Color, opacity: float) -> tuple[int, int, int, int]:
    """Give a colour an opacity, in steps of 1/17 so that a fading sprite has few cached forms."""
    return color[0], color[1], color[2], 15 * round(17 * min(1.0, max(0.0, opacity)))


def ease(share: float) -> float:
    """Return eased progress, which is fast at first and then settles."""
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3
