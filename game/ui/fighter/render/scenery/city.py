"""A floodlit cage on a roof, at sunset."""

import itertools

from game.fighter import Stage
from game.ui.core.kit import WIDTH, Color, sprites, theme
from game.ui.fighter.render.scenery.backdrop import Backdrop, Layer, Props, Sheet, spaced

HAZE = (150, 62, 112)
STEEL = (27, 23, 54)
LIT_STEEL = (58, 46, 96)
SHADOW = (18, 16, 40)
TRUSS = (68, 56, 114)


def _sky(sheet: Sheet) -> None:
    sheet.sky((0, theme.NIGHT), (170, (32, 22, 62)), (350, (88, 40, 102)), (520, (172, 72, 110)))
    sheet.stars(300)
    sheet.glow((640, 380), 420, (190, 60, 90), 0.25)
    behind = sheet.surface.copy()
    sun = Sheet(sprites.blank(*sheet.surface.size, HAZE))
    sun.circle((640, 360), 140, (204, 92, 116))  # no brighter, or the amber fighter is lost in it
    sun.mist((176, 58, 122), 230, 430)
    sheet.blit(sun.surface, (0, 0))
    for i in range(7):  # the sun sinks through bands of haze
        band = sheet.pixels((480, 330 + 22 * i, 320, 2 + 1.5 * i))
        sheet.surface.blit(behind, band, band)


def _clouds(sheet: Sheet) -> None:
    high, low = ((44, 28, 76), (84, 44, 102)), ((84, 40, 102), (170, 74, 120))
    sheet.clouds((205, *high), (300, *low), (170, *high), (345, *low), (250, *low))


def _far_towers(sheet: Sheet) -> None:
    _skyline(sheet, (98, 46, 108), 500, 130, 0.5)
    sheet.mist(HAZE, 390, 560, 0.9)


def _middle_towers(sheet: Sheet) -> None:
    _skyline(sheet, (56, 33, 86), 570, 190, 0.85)
    sheet.mist((104, 48, 108), 450, 660, 0.85)


def _near_towers(sheet: Sheet) -> None:
    _skyline(sheet, (33, 24, 62), 650, 200, 1.4)
    sheet.mist(theme.DEEP, 610, 790)


def _skyline(sheet: Sheet, wall: Color, lowest: int, tallest: int, size: float) -> None:
    x = 0.0
    while x < WIDTH:
        width = size * sheet.rng.uniform(44, 84)
        if x + width > WIDTH - 40 * size:
            width = WIDTH - x
        in_front_of_sun = abs(x + width / 2 - WIDTH / 2) < 170
        top = lowest - tallest * sheet.rng.random() ** 1.4 * (0.55 if in_front_of_sun else 1)
        _tower(sheet, x, top, width, wall, size)
        x += width


def _tower(sheet: Sheet, x: float, top: float, width: float, wall: Color, size: float) -> None:
    sheet.rect((x, top, width, 400), wall)
    sunny_side = x + width - 3 * size if x < WIDTH / 2 else x
    sheet.rect((sunny_side, top, 3 * size, 400), theme.mix(wall, HAZE, 0.25))
    roof = sheet.rng.random()
    if roof < 0.5:
        sheet.rect((x + width * 0.2, top - 10 * size, width * 0.55, 10 * size + 1), wall)
    if roof < 0.25:
        sheet.rect((x + width * 0.4, top - 44 * size, 2 * size, 44 * size), wall)
        sheet.circle((x + width * 0.4 + size, top - 44 * size), 1.8 * size, (200, 70, 100))
    elif roof > 0.85:
        sheet.shape(((x, top), (x + width - 1, top - 22 * size), (x + width - 1, top)), wall)
    light = sheet.rng.choice((theme.AMBER, theme.PINK, theme.PINK, theme.BLUE))
    for row, column in itertools.product(range(14), range(int(width / (10 * size)) - 1)):
        if sheet.rng.random() < (0.5 if row % 4 == 1 else 0.1):
            window = x + (8 + 10 * column) * size, top + (10 + 13 * row) * size, 4 * size, 5 * size
            sheet.rect(window, theme.mix(wall, light, sheet.rng.choice((0.14, 0.22, 0.4))))
    if size > 0.6 and sheet.rng.random() < 0.22:
        for i in range(4):  # a sign, too far off to read
            letter = x + 7 * size, top + (14 + 11 * i) * size, 8 * size, 9 * size
            sheet.rect(letter, theme.mix(wall, light, 0.6), border=1.5 * size)


def _furnish(props: Props, stage: Stage) -> None:
    things = itertools.cycle((_water_tower, _vents, _aerial, _stairwell))
    for x in spaced(stage.left + 1.4, stage.right - 1.4, 4.4):
        next(things)(props, x)
    for x in spaced(stage.left - 0.6, stage.right + 0.6, 1.5):
        props.box(x, 0, 0.05, 0.7, SHADOW)
    props.box(0, 0.68, stage.width + 1.25, 0.045, STEEL)
    props.box(0, 0, stage.width + 1.5, 0.2, SHADOW)
    props.box(0, 0.2, stage.width + 1.5, 0.025, LIT_STEEL)


def _water_tower(props: Props, x: float) -> None:
    for side in (-1, 1):
        props.box(x + 0.55 * side, 0, 0.08, 1.6, SHADOW)
        props.wire((x + 0.55 * side + 0.2j, x - 0.55 * side + 1.5j), SHADOW)
    props.box(x, 1.6, 1.4, 1.3, STEEL)
    props.box(x + 0.64, 1.6, 0.12, 1.3, LIT_STEEL)
    for y in (1.52, 2.5):
        props.box(x, y, 1.48, 0.07, SHADOW)
    props.symmetric(x, (3.4j, 0.82 + 2.88j), SHADOW)


def _vents(props: Props, x: float) -> None:
    props.box(x - 0.4, 0, 1.1, 0.95, STEEL)
    props.box(x - 0.4, 0.95, 1.1, 0.03, LIT_STEEL)
    for y in (0.36, 0.52):
        props.box(x - 0.4, y, 0.8, 0.07, SHADOW)
    props.box(x + 0.55, 0, 0.22, 1.3, STEEL)
    props.symmetric(x + 0.55, (1.52j, 0.26 + 1.3j), SHADOW)


def _aerial(props: Props, x: float) -> None:
    props.symmetric(x, (0.01 + 3j, 0.06), SHADOW)
    for y, width in ((2.1, 0.9), (2.35, 0.7), (2.6, 0.45)):
        props.box(x, y, width, 0.03, SHADOW)
    props.lamp(x + 3j, 0.045, theme.RED, pulse=0.8)


def _stairwell(props: Props, x: float) -> None:
    props.box(x, 0, 1.8, 1.7, STEEL)
    props.box(x - 0.85, 0, 0.1, 1.7, LIT_STEEL)
    props.symmetric(x, (1.98j, 1.05 + 1.68j), SHADOW)  # pitched, so as not to pass for a platform
    props.box(x + 0.15, 0, 0.7, 1.3, SHADOW)
    props.lamp(x + 0.15 + 1.48j, 0.07, theme.PINK)


def _build(props: Props, stage: Stage) -> None:
    top = stage.height
    span = stage.width + 2 * props.WALL
    for side in (-1, 1):
        inner = side * (stage.right + 0.05)
        outer = side * (stage.right + props.WALL - 0.04)
        rungs = spaced(0.3, top, 0.5)
        props.wire([complex((inner, outer)[i % 2], y) for i, y in enumerate(rungs)], TRUSS)
        props.box(inner, 0, 0.1, top + props.CEILING, LIT_STEEL)
        props.box(outer, 0, 0.08, top + props.CEILING, TRUSS)
        props.box(side * (stage.right + 0.3), 0, 0.6, 0.3, STEEL)
    struts = spaced(-span / 2, span / 2, 0.55)
    props.wire([complex(x, top + props.CEILING * (i % 2)) for i, x in enumerate(struts)], LIT_STEEL)
    props.box(0, top, span, 0.1, LIT_STEEL)
    props.box(0, top + props.CEILING, span, 0.07, LIT_STEEL)
    for x in spaced(stage.left + 1.2, stage.right - 1.2, 2.8):
        props.symmetric(x, (0.12 + (top + 0.45) * 1j, 0.26 + (top + 0.1) * 1j), STEEL)
        props.lamp(complex(x, top + 0.14), 0.11, (226, 214, 255), pulse=0)


CITY = Backdrop(
    (
        Layer((_sky, _far_towers, _middle_towers, _near_towers), 790, 0.18),
        Layer((_clouds,), 370, 0.08, wind=0.06),
    ),
    _furnish,
    _build,
    motes=((214, 130, 170), 0.006 + 0.002j, 0.014),
    floor=(34, 27, 64),
    cable=LIT_STEEL,
    neon=(176, 150, 255),
)
