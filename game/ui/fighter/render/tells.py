"""Signs around a fighter that tell both players what it is doing, and what that costs it."""

import cmath
import math

from game.fighter import WALL_JUMPS, Stage, move_named
from game.ui.core.kit import Canvas, theme, widgets
from game.ui.fighter.render import poses
from game.ui.fighter.render.animator import drawn_as
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.cues import NOTICEABLY_STALE, STALL_WARNING
from game.ui.fighter.render.figure import Figure
from game.ui.fighter.render.painter import CHARGE

SLOW_STARTUP = 12  # ticks: long enough for a person to react to
BOLT = (0.1, 0.24 + 0.08j, 0.25 + 0.01j, 0.42 + 0.05j, 0.22 - 0.08j, 0.21 - 0.01j)


def draw_shadow(canvas: Canvas, camera: Camera, figure: Figure, stage: Stage) -> None:
    """Draw a shadow on whatever the fighter would land on."""
    feet = figure.feet
    under = [p for p in stage.platforms if p.left < feet.real < p.right and p.y <= feet.imag + 0.01]
    floor = max((platform.y for platform in under), default=0)
    half = 0.5 / (1 + 0.3 * (feet.imag - floor))
    x, y = camera.to_screen(complex(feet.real, floor))
    wide = half * camera.zoom
    tall = 2 if under else 0.14 * half * camera.zoom
    oval = [(x + wide * p.real, y + 1 + tall * p.imag) for p in _ring(16)]
    canvas.shape(oval, theme.mix(theme.DEEP, figure.look.body, 0.1), smooth=False)


def draw_tells(
    canvas: Canvas, camera: Camera, figure: Figure, clock: float, stalling: bool = True
) -> None:
    """Draw the signs, and the gauge of `stalling` only if that is wanted."""
    fighter = figure.fighter
    if not fighter.health:
        return
    if fighter.stunned and not (fighter.combo or fighter.down):
        _draw_stars(canvas, camera, figure, clock)
    if fighter.stale > NOTICEABLY_STALE:
        _draw_sweat(canvas, camera, figure, clock)
    if fighter.charge or fighter.charged:
        _draw_charge(canvas, camera, figure, clock)
    _draw_gauges(canvas, camera, figure, stalling)
    _draw_move(canvas, camera, figure)


def _draw_stars(canvas: Canvas, camera: Camera, figure: Figure, clock: float) -> None:
    """Draw the stars that circle the head of a fighter who has been parried."""
    for i, spoke in enumerate(_ring(3, turn=clock / 7)):
        at = figure.bones.head + complex(0.28 * spoke.real, 0.28 + 0.07 * spoke.imag)
        star = [at + p * (0.035 if j % 2 else 0.1) for j, p in enumerate(_ring(8, turn=i))]
        canvas.shape([*map(camera.to_screen, star)], theme.GREEN)


def _draw_sweat(canvas: Canvas, camera: Camera, figure: Figure, clock: float) -> None:
    for i, way in enumerate((-0.42, 0.3, -0.2)):
        age = (clock / 26 + i / 3) % 1
        at = complex(way * figure.fighter.facing * (0.4 + age), 0.17 + 0.7 * age - 0.8 * age**2)
        size = 0.05 * camera.zoom * (1 - age**2 / 2)
        canvas.circle(camera.to_screen(figure.bones.head + at), size, theme.TEXT)


def _draw_charge(canvas: Canvas, camera: Camera, figure: Figure, clock: float) -> None:
    """Draw fists that brighten as the fighter charges, and crackle at full charge."""
    charge = 1 if figure.fighter.charged else figure.fighter.charge
    for i, hand in enumerate((figure.bones.far_hand, figure.bones.near_hand)):
        canvas.glow(
            camera.to_screen(hand), (0.15 + 0.3 * charge) * camera.zoom, CHARGE, 0.6 * charge
        )
        for spoke in _ring(2, turn=2.4 * (clock // 4) + i) if charge == 1 else ():
            bolt = [camera.to_screen(hand + spoke * point) for point in BOLT]
            canvas.shape(bolt, CHARGE)


def _draw_gauges(canvas: Canvas, camera: Camera, figure: Figure, stalling: bool) -> None:
    """Draw the time to a penalty and the wall jumps left, but only while they matter."""
    fighter = figure.fighter
    x, y = camera.to_screen(figure.feet + 1.6j)
    y -= 8
    if stalling and fighter.stalling > STALL_WARNING:
        share = (fighter.stalling - STALL_WARNING) / (1 - STALL_WARNING)
        canvas.rect((x - 30, y - 6, 60, 12), theme.DEEP, radius=6)
        widgets.bar(canvas, (x - 28, y - 4, 56, 8), share, theme.RED)
        y -= 15
    if fighter.wall_jumps < WALL_JUMPS:
        for i in range(WALL_JUMPS):
            at = x + 16 * (i - (WALL_JUMPS - 1) / 2), y
            canvas.circle(at, 6, theme.TEXT, border=0 if i < fighter.wall_jumps else 1.5)


def _draw_move(canvas: Canvas, camera: Camera, figure: Figure) -> None:
    """Draw a slow attack's glow as it winds up, or a parry's shield."""
    fighter = figure.fighter
    zoom = camera.zoom
    move = move_named(fighter.move)
    if not move:
        return
    phase = move.phase(fighter.move_tick)
    if not move.is_attack and phase != "recovery":
        middle = figure.feet + 0.75j
        canvas.glow(camera.to_screen(middle), 1.2 * zoom, theme.GREEN, 0.35)
        shield = [camera.to_screen(middle + 0.9 * p) for p in _ring(6)]
        canvas.lines([*shield, shield[0]], theme.GREEN, 3)
    elif phase == "startup" and move.startup >= SLOW_STARTUP:
        color = theme.RED if move.unparryable else figure.look.body
        striker = camera.to_screen(getattr(figure.bones, poses.MOVES[drawn_as(move)].striker))
        canvas.glow(striker, zoom * (0.25 + 0.45 * fighter.move_tick / move.startup), color, 1)


def _ring(count: int, turn: float = 0) -> list[complex]:
    return [cmath.rect(1, turn + math.tau * i / count) for i in range(count)]
