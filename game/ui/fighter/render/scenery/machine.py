"""A gantry in the hall of a reactor."""

import cmath
import itertools
import math

from game.fighter import Stage
from game.ui.core.kit import WIDTH, Color, theme
from game.ui.fighter.render.scenery.backdrop import Backdrop, Layer, Props, Sheet, spaced

DARK = (6, 12, 20)
STEAM = (30, 92, 82)
CORE = (70, 200, 130)
STEEL = (20, 40, 52)
LIT_STEEL = (42, 78, 88)
SHADOW = (10, 21, 30)
WARNING = (150, 128, 52)


def _core(sheet: Sheet) -> None:
    sheet.sky((0, DARK), (260, (13, 38, 44)), (600, STEAM))
    for x, y in itertools.product(range(0, WIDTH, 80), range(130, 600, 56)):
        sheet.rect((x + 3, y, 74, 50), theme.fade(DARK, sheet.rng.uniform(0.05, 0.25)))
    middle = 640, 350
    for angle in range(30, 360, 60):
        _spoke(sheet, angle, 200, 420, (13, 36, 42), 26)
    sheet.circle(middle, 215, (10, 28, 34))
    for angle in range(0, 360, 15):
        _spoke(sheet, angle, 154, 198, theme.mix(STEEL, CORE, 0.3 if angle % 45 else 0.55), 12)
    for radius, share in ((215, 0.2), (138, 0.45), (112, 0.22)):
        sheet.circle(middle, radius, theme.mix(STEEL, CORE, share), border=6)
    for radius, share in ((84, 0.2), (66, 0.3), (44, 0.42)):
        sheet.circle(middle, radius, theme.mix(STEEL, CORE, share))
    sheet.glow(middle, 430, CORE, 0.25)


def _spoke(sheet: Sheet, degrees: int, inner: int, outer: int, color: Color, width: int) -> None:
    way = cmath.rect(1, math.radians(degrees))
    half = 0.5j * width
    corners = (
        640 + 350j + way * p for p in (inner - half, outer - half, outer + half, inner + half)
    )
    sheet.shape([(p.real, p.imag) for p in corners], color)


def _columns(sheet: Sheet) -> None:
    steel = (17, 50, 54)
    for x in (60, 260, 980, 1180):
        sheet.rect((x, 0, 40, 700), steel)
        for y in range(150, 560, 34):
            light = theme.mix(steel, CORE, sheet.rng.choice((0.1, 0.1, 0.4)))
            sheet.rect((x + 17, y, 6, 14), light)
    for left, y in itertools.product((-20, 940), (250, 400)):
        _catwalk(sheet, left, left + 360, y, steel)
    _catwalk(sheet, 0, WIDTH, 520, steel)
    sheet.rect((0, 580, WIDTH, 120), steel)
    sheet.mist(STEAM, 400, 600, 0.85)
    sheet.mist(DARK, 230, 0)


def _catwalk(sheet: Sheet, left: int, right: int, y: int, color: Color) -> None:
    sheet.rect((left, y, right - left, 9), color)
    sheet.rect((left, y - 15, right - left, 2), color)
    for x in range(left, right + 1, 20):
        sheet.rect((x - 1, y - 15, 2, 15), color)


def _tanks(sheet: Sheet) -> None:
    steel = (14, 40, 47)
    for x in range(20, WIDTH, 160):
        top = sheet.rng.uniform(530, 570) if 400 < x < 800 else sheet.rng.uniform(410, 500)
        sheet.rect((x + 50, top - 22, 18, 30), steel)
        sheet.rect((x, top, 118, 320), steel, radius=34)
        sheet.rect((x + 16, top + 34, 9, 90), theme.mix(steel, CORE, 0.12), radius=4)
        sheet.rect((x + 16, top + sheet.rng.uniform(50, 90), 9, 60), theme.mix(steel, CORE, 0.45))
        for y in (top + 28, top + 128):
            sheet.rect((x - 3, y, 124, 5), theme.mix(steel, CORE, 0.1))
    sheet.rect((0, 620, WIDTH, 100), steel)
    sheet.mist((24, 72, 68), 500, 670, 0.85)


def _pipes(sheet: Sheet) -> None:
    steel = (11, 27, 35)
    lit = (20, 48, 54)
    for x, width in ((110, 46), (172, 20), (1090, 30), (1136, 30)):
        sheet.rect((x, 0, width, 700), steel)
        sheet.rect((x + (width - 8 if x < WIDTH / 2 else 4), 0, 4, 700), lit)
        for y in range(sheet.rng.randrange(60, 160), 640, 150):
            sheet.rect((x - 4, y, width + 8, 12), steel)
    for y, width in ((606, 16), (636, 34)):
        sheet.rect((0, y, WIDTH, width), steel)
        sheet.rect((0, y + 3, WIDTH, 3), lit)
        for x in range(y % 100, WIDTH, 160):
            sheet.rect((x, y - 4, 12, 90), steel)
    sheet.rect((0, 670, WIDTH, 130), steel)
    sheet.mist(theme.DEEP, 650, 790)
    sheet.mist(DARK, 230, 0)


def _furnish(props: Props, stage: Stage) -> None:
    for x in spaced(stage.left - 0.6, stage.right + 0.6, 1.5):
        props.box(x, 0, 0.06, 0.75, SHADOW)
    for y in (0.38, 0.72):
        props.box(0, y, stage.width + 1.25, 0.05, SHADOW)
    things = itertools.cycle((_flask, _console))
    for i in range(int((stage.right + 0.4) / 2.7)):
        thing = next(things)
        for side in (-1, 1):
            thing(props, (2.9 + 2.6 * i) * side)


def _flask(props: Props, x: float) -> None:
    props.box(x, 0.4, 0.6, 1.3, theme.mix(STEEL, CORE, 0.16))
    props.box(x, 0.4, 0.6, 0.9, theme.mix(STEEL, CORE, 0.4))
    props.box(x - 0.18, 0.4, 0.06, 1.3, theme.mix(STEEL, CORE, 0.55))
    props.symmetric(x, (0.38 + 0.45j, 0.5 + 0.2j, 0.5), STEEL)
    props.symmetric(x, (0.2 + 2j, 0.38 + 1.85j, 0.38 + 1.68j), STEEL)
    props.lamp(x + 0.22j, 0.05, CORE, pulse=0.6)


def _console(props: Props, x: float) -> None:
    props.symmetric(x, (0.6 + 1.3j, 0.7 + 0.7j, 0.55 + 0.6j, 0.55), STEEL)
    props.box(x - 0.12, 0.82, 0.72, 0.36, theme.mix(SHADOW, CORE, 0.16))
    trace = (-0.44, 0.96), (-0.28, 0.96), (-0.2, 1.12), (-0.1, 0.88), (0, 1), (0.2, 1)
    props.wire([complex(x + dx, y) for dx, y in trace], CORE)
    props.lamp(x + 0.42 + 1.06j, 0.04, theme.RED, pulse=0.8)


def _build(props: Props, stage: Stage) -> None:
    top = stage.height
    span = stage.width + 2 * props.WALL
    for side in (-1, 1):
        x = side * (stage.right + props.WALL / 2)
        half = props.WALL / 2 - 0.04
        props.box(x, 0, props.WALL, top, STEEL)
        props.box(x + side * half, 0, 0.08, top, LIT_STEEL)
        for y in spaced(1.5, top - 0.5, 1.2):
            props.box(x, y, 0.12, 0.4, SHADOW)
        for y in (0.1, 0.42, 0.74):
            stripe = (-half, y), (half, y + 0.2), (half, y + 0.36), (-half, y + 0.16)
            props.shape([complex(x + side * dx, up) for dx, up in stripe], WARNING)
        props.box(side * (stage.right - 0.5), top, 0.16, 20, STEEL)  # it hangs from the hall's roof
    props.box(0, top, span, props.CEILING, STEEL)
    props.box(0, top + props.CEILING, span, 0.06, LIT_STEEL)
    for x in spaced(stage.left + 1, stage.right - 1, 2):
        props.box(x, top + 0.14, 1.3, 0.22, SHADOW)
        props.lamp(complex(x, top + 0.25), 0.07, CORE, pulse=0.4)


MACHINE = Backdrop(
    (Layer((_core, _columns, _tanks, _pipes), 790, 0.18),),
    _furnish,
    _build,
    motes=((110, 220, 150), 0.001 + 0.009j, 0.016),
    floor=(17, 38, 47),
    cable=LIT_STEEL,
    neon=(110, 232, 168),
)
