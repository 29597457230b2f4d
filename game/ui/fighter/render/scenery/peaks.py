"""A shrine's open hall in the mountains, under the moon."""

import itertools
import random

from game.fighter import Stage
from game.ui.core.kit import WIDTH, Color, Point, theme
from game.ui.fighter.render.scenery.backdrop import Backdrop, Layer, Props, Sheet, spaced

FOG = (84, 100, 168)
LACQUER = (84, 32, 58)
LIT_LACQUER = (128, 46, 70)
TIMBER = (30, 20, 44)
GATE, LIT_GATE = (56, 36, 74), (76, 44, 86)  # dull, so as not to pass for a platform
STONE = (40, 44, 82)
TILE = (20, 23, 52)
FLAME = (255, 170, 110)


def _sky(sheet: Sheet) -> None:
    sheet.sky((0, (8, 10, 30)), (200, (20, 27, 68)), (380, (48, 62, 126)), (520, FOG))
    sheet.stars(400)
    sheet.glow((830, 250), 330, (90, 110, 190), 0.6)
    sheet.circle((830, 250), 74, (170, 182, 226))
    for dx, dy, radius in ((-24, -18, 15), (22, 20, 20), (-14, 34, 8), (30, -32, 7)):
        sheet.circle((830 + dx, 250 + dy), radius, (154, 168, 216))


def _clouds(sheet: Sheet) -> None:
    high, low = ((27, 35, 82), (52, 64, 122)), ((50, 62, 124), (96, 112, 178))
    sheet.clouds((190, *high), (295, *low), (235, *high), (330, *low))


def _snowy_peaks(sheet: Sheet) -> None:
    rock = (50, 62, 126)
    lit = (66, 80, 148)
    for peak, top in ((1090, 330), (700, 385), (130, 340), (400, 275), (900, 410)):
        reach = 1.25 * (620 - top)
        feet = -reach, 0.15 * reach, reach
        west, spine, east = (_ragged(sheet.rng, (0, top), (foot, 620), 0.07) for foot in feet)
        snow_line = top + 0.27 * (620 - top)
        for x in sheet.repeats(peak):
            for slope, color in ((west, rock), (east, lit)):
                sheet.shape([(x + dx, y) for dx, y in slope + spine[::-1]], color)
                outer, inner = ([p for p in edge if p[1] < snow_line] for edge in (slope, spine))
                hem = [
                    (outer[-1][0] + (inner[-1][0] - outer[-1][0]) * i / 6, snow_line - 26 * (i % 2))
                    for i in range(1, 6)
                ]
                snow = theme.mix(color, theme.TEXT, 0.2 if color is rock else 0.42)
                sheet.shape([(x + dx, y) for dx, y in outer + hem + inner[::-1]], snow)
    sheet.rect((0, 520, WIDTH, 100), rock)
    sheet.mist(FOG, 370, 520)


def _hills(sheet: Sheet) -> None:
    hill = (36, 46, 102)
    crests = ((0, 500), (210, 440), (470, 540), (760, 520), (1010, 455), (WIDTH, 500))
    ridge = [p for ends in itertools.pairwise(crests) for p in _ragged(sheet.rng, *ends, 0.06)]
    sheet.shape([*ridge, (WIDTH, 700), (0, 700)], hill)
    for x, y in ridge[1:-1:2]:
        _pine(sheet, (x, y + 6), sheet.rng.uniform(14, 30), hill)
    for storey in range(4):  # a pagoda
        y = 448 - 23 * storey
        half = 34 - 5 * storey
        sheet.rect((1010 - half / 2, y - 14, half, 34), hill)
        sheet.rect((1007, y - 5, 6, 6), theme.mix(hill, FLAME, 0.6))
        eaves = (-half, -16), (-half / 2, -15), (0, -26), (half / 2, -15), (half, -16), (0, -6)
        sheet.shape([(1010 + dx, y + dy) for dx, dy in eaves], hill)
    sheet.rect((1009, 332, 2, 26), hill)
    sheet.mist((62, 76, 140), 480, 630)


def _forest(sheet: Sheet) -> None:
    for foot, color in ((650, (28, 36, 84)), (690, (19, 25, 62))):
        sheet.rect((0, foot - 12, WIDTH, 200), color)
        for place in range(0, WIDTH, 40):
            clearing = 0.45 + 0.55 * abs(place - WIDTH / 2) / (WIDTH / 2)
            height = sheet.rng.uniform(110, 250) * clearing
            shift = sheet.rng.uniform(-14, 14)
            for x in sheet.repeats(place + shift):
                _pine(sheet, (x, foot), height, color)
    sheet.mist(theme.DEEP, 640, 790)


def _pine(sheet: Sheet, foot: Point, height: float, color: Color) -> None:
    x, y = foot
    half = [
        (height * (0.04 + 0.032 * tier) * reach, height * (tier / 6 - 1))
        for tier in range(1, 7)
        for reach in (1, 0.5)
    ]
    outline = [(0, -height), *half, *((-dx, dy) for dx, dy in reversed(half))]
    sheet.shape([(x + dx, y + dy) for dx, dy in outline], color)


def _ragged(rng: random.Random, start: Point, end: Point, roughness: float) -> list[Point]:
    """Return a line, broken by pushing each stretch's middle aside, over and over."""
    points = [complex(*start), complex(*end)]
    for _ in range(4):
        for i in range(len(points) - 1, 0, -1):
            a, b = points[i - 1], points[i]
            points.insert(i, (a + b) / 2 + (b - a) * 2j * rng.uniform(-roughness, roughness))
    return [(p.real, p.imag) for p in points]


def _furnish(props: Props, stage: Stage) -> None:
    for side in (-1, 1):  # a gate in the middle, and a fence from there to each end
        props.box(1.25 * side, 0, 0.22, 3, GATE)
        props.box(1.25 * side + 0.085, 0, 0.05, 3, LIT_GATE)
        props.box(1.25 * side, 0, 0.32, 0.35, TIMBER)
        near = 1.4 * side
        far = (stage.right + 0.65) * side
        for y in (0.22, 0.55):
            props.box((near + far) / 2, y, abs(far - near), 0.06, TIMBER)
        for x in spaced(near, far, 1.3)[1:]:
            props.box(x, 0, 0.1, 0.72, TIMBER)
        for i in range(int((stage.right + 1) / 4)):
            _stone_lantern(props, (2.7 + 4 * i) * side)
    props.box(0, 2.4, 3.3, 0.17, GATE)
    props.box(0, 2.5, 0.3, 0.5, TIMBER)
    props.symmetric(0, (1 + 3.1j, 1.9 + 3.2j, 1.8 + 3j, 1 + 2.92j), GATE)
    props.symmetric(0, (1 + 3.22j, 2.1 + 3.42j, 1.98 + 3.2j, 1 + 3.08j), TIMBER)


def _stone_lantern(props: Props, x: float) -> None:
    props.symmetric(x, (0.3 + 0.85j, 0.1 + 0.7j, 0.1 + 0.2j, 0.3), STONE)
    props.box(x, 0.85, 0.38, 0.32, TILE)
    props.symmetric(x, (1.55j, 0.12 + 1.36j, 0.44 + 1.22j, 0.36 + 1.15j), STONE)
    props.lamp(x + 1j, 0.09, FLAME, pulse=0.25)


def _build(props: Props, stage: Stage) -> None:
    top = stage.height
    right = stage.right
    for side in (-1, 1):
        x = side * (right + props.WALL / 2)
        props.box(x, 0, props.WALL, top, LACQUER)
        props.box(x + 0.1, 0, 0.09, top, LIT_LACQUER)
        props.box(x + side * 0.08, 0, props.WALL + 0.16, 0.4, STONE)
        for y in spaced(0.4, top - 0.15, 2.4):
            props.box(x + side * 0.02, y, props.WALL + 0.04, 0.12, TIMBER)
    props.box(0, top, stage.width + 2 * props.WALL + 0.7, props.CEILING, TIMBER)
    eave = complex(right, top + props.CEILING)
    roof = (-2.2 + 1.5j, -0.6 + 0.75j, 0.9 + 0.42j, 2 + 0.55j, 1.6 + 0.1j, 0.7)
    props.symmetric(0, [eave + point for point in roof], TILE)
    props.box(0, eave.imag + 1.45, stage.width - 4, 0.16, STONE)
    for x in spaced(stage.left, right, 2):
        props.box(x, eave.imag - 0.16, 0.6, 0.16, LACQUER)
        props.lamp(complex(x, top + 0.2), 0.09, FLAME, pulse=0.25)


PEAKS = Backdrop(
    (
        Layer((_sky, _snowy_peaks, _hills, _forest), 790, 0.18),
        Layer((_clouds,), 360, 0.08, wind=-0.05),
    ),
    _furnish,
    _build,
    motes=((226, 150, 186), -0.012 - 0.008j, 0.024),
    floor=(32, 30, 66),
    cable=(70, 56, 92),
    neon=(255, 128, 146),
)
