"""Learning curves as an SVG picture, for the docs."""

import math
from collections.abc import Mapping, Sequence
from html import escape

WIDTH, HEIGHT = 760, 360
LEFT, RIGHT, TOP, BOTTOM = 60, 560, 44, 310
COLOURS = "#1f6fd0", "#e0701a", "#1c9468", "#a04bc0"
INK, GRID = "#333", "#ddd"


def draw_curves(title: str, curves: Mapping[str, Sequence[tuple[int, float]]]) -> str:
    """Win rate against training fights, on a logarithmic scale."""
    stops = sorted({fights for curve in curves.values() for fights, _ in curve})
    low, high = math.log1p(stops[0]), math.log1p(stops[-1])

    def x(fights: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (math.log1p(fights) - low) / (high - low or 1), 1)

    def y(rate: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * rate, 1)

    shapes = [_text(LEFT, 24, title), _text((LEFT + RIGHT) / 2, 350, "training fights", "middle")]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        shapes.append(f'<path d="M{LEFT} {y(rate)}H{RIGHT}" stroke="{GRID}"/>')
        shapes.append(_text(LEFT - 8, y(rate) + 5, f"{rate:.0%}", "end"))
    shapes += [_text(x(fights), BOTTOM + 20, f"{fights:,}", "middle") for fights in stops]
    for row, (label, curve) in enumerate(curves.items()):
        colour = COLOURS[row % len(COLOURS)]
        points = " ".join(f"{x(fights)},{y(rate)}" for fights, rate in curve)
        shapes.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="3"/>'
        )
        shapes.append(_text(RIGHT + 24, TOP + 20 + 24 * row, label, colour=colour))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
            'font-family="sans-serif" font-size="14">',
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def _text(x: float, y: float, words: str, anchor: str = "start", colour: str = INK) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'
