"""Signs around a fighter that tell both players what it is doing."""

import cmath
import math

from game.fighter.moves import move_named
from game.fighter.stage import Stage
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.render import poses
from game.ui.fighter.render.animator import drawn_as
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.figure import Figure

SLOW_STARTUP = 12  # ticks: long enough for a person to react to


def draw_shadow(canvas: Canvas, camera: Camera, figure: Figure, stage: Stage) -> None:
    """On whatever the fighter would land on."""
    feet = figure.feet
    under = [p for p in stage.platforms if p.left < feet.real < p.right and p.y <= feet.imag + 0.01]
    floor = max((platform.y for platform in under), default=0)
    half = 0.5 / (1 + 0.3 * (feet.imag - floor))
    x, y = camera.to_screen(complex(feet.real, floor))
    wide, tall = half * camera.zoom, 2 if under else 0.14 * half * camera.zoom
    oval = [(x + wide * p.real, y + 1 + tall * p.imag) for p in ring(16)]
    canvas.shape(oval, theme.mix(theme.DEEP, figure.look.body, 0.1))


def draw_tells(canvas: Canvas, camera: Camera, figure: Figure, clock: float) -> None:
    fighter, zoom = figure.fighter, camera.zoom
    if fighter.stunned and not fighter.combo and fighter.health:  # parried: it sees stars
        for i, spoke in enumerate(ring(3, turn=clock / 7)):
            at = figure.bones.head + complex(0.28 * spoke.real, 0.28 + 0.07 * spoke.imag)
            star = [at + p * (0.03 if j % 2 else 0.085) for j, p in enumerate(ring(8, turn=i))]
            canvas.shape([*map(camera.to_screen, star)], theme.GREEN)
    move = move_named(fighter.move)
    if not move:
        return
    phase = move.phase(fighter.move_tick)
    if not move.is_attack and phase != "recovery":
        middle = figure.feet + 0.75j
        canvas.glow(camera.to_screen(middle), 1.2 * zoom, theme.GREEN, 0.35)
        shield = [camera.to_screen(middle + 0.9 * p) for p in ring(6)]
        canvas.lines([*shield, shield[0]], theme.GREEN, 3)
    elif phase == "startup" and move.startup >= SLOW_STARTUP:
        color = theme.RED if move.unparryable else figure.look.body
        striker = camera.to_screen(getattr(figure.bones, poses.MOVES[drawn_as(move)].striker))
        canvas.glow(striker, zoom * (0.25 + 0.45 * fighter.move_tick / move.startup), color, 1)


def ring(count: int, turn: float = 0) -> list[complex]:
    return [cmath.rect(1, turn + math.tau * i / count) for i in range(count)]
