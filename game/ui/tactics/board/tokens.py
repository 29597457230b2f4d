"""Units as pieces: a circle or a hexagon for the team, and a sign for the class."""

import itertools
import math
from collections.abc import Sequence

import pygame

from game.tactics import Team, Unit, shipped_roster
from game.ui.core.kit import Canvas, Color, Point, sprites, theme
from game.ui.tactics.style import TEAM_COLORS

Shape = Sequence[Point]  # in radii, from the piece's centre


def _ring(corners: int, *radii: float, turn: float = -90) -> Shape:
    angles = [math.radians(turn + 360 * i / corners) for i in range(corners)]
    return [
        (radii[i % len(radii)] * math.cos(angle), radii[i % len(radii)] * math.sin(angle))
        for i, angle in enumerate(angles)
    ]


def _mirrored(*half: Point) -> Shape:
    return [*half, *((-x, y) for x, y in reversed(half))]


def _tilted(*shapes: Shape) -> list[Shape]:
    root = math.sqrt(0.5)
    return [[((x - y) * root, (x + y) * root) for x, y in shape] for shape in shapes]


_BOW = [(0.72 * math.cos(a / 5) - 0.34, 0.58 * math.sin(a / 5)) for a in range(-8, 9)]
_LID = [(0.78 * i / 5, 0.46 * ((i / 5) ** 2 - 1)) for i in range(-5, 6)]
SIGNS: dict[str, Sequence[Shape]] = {
    "sword": _tilted(
        _mirrored((0, -0.74), (0.17, -0.54), (0.17, 0.2), (0.38, 0.2), (0.38, 0.38), (0.1, 0.38)),
        _mirrored((0.1, 0.3), (0.1, 0.66)),
    ),
    "shield": [_mirrored((0, -0.54), (0.44, -0.4), (0.44, 0.02), (0.3, 0.34), (0, 0.58))],
    "bow": [
        [*_BOW, *((0.74 * x - 0.09, 0.76 * y) for x, y in reversed(_BOW))],
        [(-0.38, -0.58), (-0.29, -0.58), (-0.29, 0.58), (-0.38, 0.58)],
        [(y, x) for x, y in _mirrored((0, 0.76), (0.18, 0.5), (0.06, 0.5), (0.06, -0.62))],
    ],
    "star": [_ring(10, 0.66, 0.3)],
    "eye": [
        *(
            [*((x, way * y) for x, y in _LID), *((-0.75 * x, 0.65 * way * y) for x, y in _LID)]
            for way in (1, -1)
        ),
        _ring(12, 0.27),
    ],
    "crown": [_mirrored((0, -0.52), (0.22, -0.04), (0.54, -0.34), (0.42, 0.38))],
}
# From the back of a room the shapes blur, so those of a like bulk differ in ink. The rest are dark.
INKS = {"sword": theme.WHITE, "star": (255, 235, 90), "crown": theme.WHITE}
BODIES = _ring(48, 0.94), _ring(6, 1.04, turn=0)  # by team


def sign_of(unit: Unit) -> str:
    """From what the class does, so that a class of your own gets a fitting sign too. A shipped
    class keeps its sign when it is edited, or a Mage with more range would pass for an Archer."""
    if unit.is_ward:
        return "crown"
    kind = next((k for k in shipped_roster().fighters if k.name == unit.kind.name), unit.kind)
    if kind.range == 1:
        return "shield" if kind.defence else "sword"
    return "bow" if kind.range > 3 else "star"


def draw_piece(
    canvas: Canvas, team: Team, sign: str, at: Point, radius: float, flash: bool = False
) -> None:
    pixels = max(2, round(radius * canvas.scale))
    color = theme.WHITE if flash else TEAM_COLORS[team]
    key = "piece", team, sign, pixels, color
    sprite = canvas.cache.get(key, lambda: _piece(BODIES[team], sign, pixels, color))
    canvas.surface.blit(sprite, sprite.get_rect(center=canvas.pixel(at)))


def draw_health(canvas: Canvas, unit: Unit, at: Point, side: float, recent: float) -> None:
    """Health in white, then the barrier in cyan. `recent`, in amber, is just being lost."""
    width, life = round(side * 0.9 * canvas.scale), unit.health + unit.barrier
    per_point = width / (unit.kind.health + unit.kind.barrier)
    fills = (
        (math.ceil((life + recent) * per_point), theme.AMBER),
        (math.ceil(life * per_point), theme.CYAN),
        (math.ceil(unit.health * per_point), theme.TEXT),
    )
    bar = canvas.cache.get(("health", width, fills), lambda: _bar(width, fills))
    canvas.surface.blit(bar, bar.get_rect(center=canvas.pixel((at[0], at[1] + side * 0.42))))


def draw_eye(canvas: Canvas, at: Point, radius: float) -> None:
    """The badge of a unit on overwatch."""
    _draw_badge(canvas, "eye", at, radius, theme.GREEN)


def draw_shield(canvas: Canvas, at: Point, radius: float) -> None:
    """The badge of a unit on guard."""
    _draw_badge(canvas, "shield", at, radius, theme.CYAN)


def _draw_badge(canvas: Canvas, sign: str, at: Point, radius: float, color: Color) -> None:
    pixels = max(2, round(radius * 1.15 * canvas.scale))
    sprite = canvas.cache.get(
        ("badge", sign, pixels), lambda: _piece(BODIES[0], sign, pixels, color)
    )
    canvas.surface.blit(sprite, sprite.get_rect(center=canvas.pixel(at)))


def _bar(width: int, fills: Sequence[tuple[int, Color]]) -> pygame.Surface:
    height, edge = max(2, width // 5), max(1, width // 24)
    bar = pygame.Surface((width + 2 * edge, height + 2 * edge), pygame.SRCALPHA)
    pygame.draw.rect(bar, theme.DEEP, bar.get_rect(), border_radius=2 * edge)
    for filled, color in ((width, theme.LINE), *fills):
        bar.fill(color, (edge, edge, filled, height))
    return bar


def _piece(body: Shape, sign: str, radius: int, color: Color) -> pygame.Surface:
    size = 2 * math.ceil(radius * 1.25)
    large = sprites.blank(size * sprites.SUPERSAMPLE, size * sprites.SUPERSAMPLE, theme.DEEP)
    middle, unit = large.width / 2, radius * sprites.SUPERSAMPLE

    def paint(shape: Shape, ink: Color, scale: float = 1, drop: float = 0) -> None:
        points = [(middle + x * scale * unit, middle + (y * scale + drop) * unit) for x, y in shape]
        pygame.draw.polygon(large, ink, points)

    paint(body, theme.DEEP, 1.12, 0.06)
    paint(body, theme.mix(color, theme.DEEP, 0.5), drop=0.1)
    paint(body, theme.mix(color, theme.WHITE, 0.5), drop=-0.03)
    paint(body, theme.mix(color, theme.WHITE, 0.12), 0.9, -0.02)
    shapes = SIGNS.get(sign, ())
    if sign in INKS:  # a light sign needs a dark edge
        for shape, (dx, dy) in itertools.product(shapes, _ring(12, 0.08)):
            paint([(x + dx, y + dy) for x, y in shape], theme.DEEP, 1.14, drop=-0.08)
    for shape in shapes:
        paint(shape, INKS.get(sign, theme.DEEP), 1.14, drop=-0.08)
    return pygame.transform.smoothscale(large, (size, size))
