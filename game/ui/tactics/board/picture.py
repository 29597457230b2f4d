"""Draws what moves on the board: units, their intentions, and their blows."""

import math

from game.squad.maps.overlay import MapKind
from game.tactics.events import Died, Hit, Moved
from game.tactics.units import Unit
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.settings import Settings
from game.ui.tactics.board import floor, marks, tokens
from game.ui.tactics.board.animation import Animation, Striking
from game.ui.tactics.board.display import BattleDisplay
from game.ui.tactics.board.grid import Grid, between
from game.ui.tactics.board.heat_map import ON_UNITS, HeatMap
from game.ui.tactics.style import TEAM_COLORS

PIECE = 0.4  # its radius, in tiles


def draw_action(
    canvas: Canvas, grid: Grid, display: BattleDisplay, heat: HeatMap, settings: Settings
) -> None:
    animation, view = display.animation, display.view
    with canvas.clipped(grid.box.inflate(2 * floor.RIM, 2 * floor.RIM)):
        _draw_intent(canvas, grid, display)
        draw_units(canvas, grid, animation, settings, None if view.over else view.active)
        if heat.layer in ON_UNITS:
            _draw_life(canvas, grid, animation, heat)
        if isinstance(animation.beat, Striking):
            _draw_shot(canvas, grid, animation, animation.beat)
        for effect in animation.effects:
            effect.draw(canvas, grid)


def _draw_life(canvas: Canvas, grid: Grid, animation: Animation, heat: HeatMap) -> None:
    """A unit hides the number on its tile, so it carries the number over its head."""
    suffix = "%" if heat.layer == MapKind.LIFE_PERCENT else ""
    for tile, value in heat.values.items():
        if unit := heat.view.unit_at(tile):
            x, y = animation.place(animation.units[unit.id])
            marks.outlined(
                canvas, f"{value:.0f}{suffix}", grid.center((x, y - 0.55)), 21, theme.TEXT
            )


def draw_units(
    canvas: Canvas, grid: Grid, animation: Animation, settings: Settings, active: int | None
) -> None:
    beat = animation.beat
    for unit in animation.units:
        if not unit.alive:
            _draw_remains(canvas, grid, unit)
    # The active unit comes last, so that it passes over the others.
    for unit in sorted(animation.units, key=lambda unit: unit.id == active):
        if unit.id == active and unit.alive:
            _draw_halo(canvas, grid, animation, unit)
        if unit.alive or (isinstance(beat, Hit) and beat.target == unit.id):
            _draw_unit(canvas, grid, animation, unit, settings)
        elif beat == Died(unit.id):
            radius = grid.side * PIECE * round(5 * (1 - animation.progress**2)) / 5
            at = grid.center(unit.tile)
            tokens.draw_piece(canvas, unit.team, tokens.sign_of(unit), at, radius)


def _draw_unit(
    canvas: Canvas, grid: Grid, animation: Animation, unit: Unit, settings: Settings
) -> None:
    side, beat = grid.side, animation.beat
    hit = beat if isinstance(beat, Hit) and beat.target == unit.id else None
    x, y = at = grid.center(unit.tile if hit and settings.reduce_shake else animation.place(unit))
    flash = bool(hit) and animation.progress < 0.3 and not settings.reduce_flashes
    tokens.draw_piece(canvas, unit.team, tokens.sign_of(unit), at, side * PIECE, flash)
    recent = (hit.damage + hit.absorbed) * (1 - animation.progress**2) if hit else 0
    tokens.draw_health(canvas, unit, at, side, recent)
    if unit.watching:
        tokens.draw_eye(canvas, (x + side * 0.31, y - side * 0.31), side * 0.17)
    elif unit.guarding:
        tokens.draw_shield(canvas, (x + side * 0.31, y - side * 0.31), side * 0.17)


def _draw_halo(canvas: Canvas, grid: Grid, animation: Animation, unit: Unit) -> None:
    at, side = grid.center(animation.place(unit)), grid.side
    canvas.glow(at, side * 1.1, TEAM_COLORS[unit.team], 0.6)
    pulse = 0.51 + 0.02 * math.sin(animation.clock / 7)
    marks.ring(canvas, at, side * pulse, theme.TEXT, side * 0.04)


def _draw_remains(canvas: Canvas, grid: Grid, unit: Unit) -> None:
    (x, y), arm = grid.center(unit.tile), grid.side * 0.17
    color = theme.mix(theme.DEEP, TEAM_COLORS[unit.team], 0.55)
    canvas.circle((x, y), arm * 1.9, theme.fade(theme.DEEP, 0.75))
    for slope in (arm, -arm):
        canvas.line((x - arm, y - slope), (x + arm, y + slope), color, grid.side * 0.06)


def _draw_intent(canvas: Canvas, grid: Grid, display: BattleDisplay) -> None:
    """Where the deciding unit is going, whom it has in mind, and whom it protects."""
    animation, explanation = display.animation, display.reasons
    if animation.idle:
        return
    if explanation and (target := animation.units[explanation.order.target.id]).alive:
        me = animation.place(animation.units[explanation.unit.id])
        marks.dotted(canvas, grid, me, target.tile, theme.RED, animation.clock)
        marks.ring(canvas, grid.center(target.tile), grid.side * 0.55, theme.RED, grid.side * 0.05)
        if ward := explanation.order.protect:
            kept = animation.place(animation.units[ward.id])
            marks.dotted(canvas, grid, me, kept, theme.GREEN, animation.clock)
            marks.brackets(canvas, grid.square(ward.tile).inflate(6, 6), theme.GREEN)
    # Only what is still to be walked.
    route, here = display.route, animation.units[animation.view.active].tile
    if isinstance(animation.beat, Moved):
        path = animation.beat.path
        here = path[math.ceil(animation.progress * (len(path) - 1))]
    marks.route(canvas, grid, route[route.index(here) :] if here in route else [], theme.TEXT)


def _draw_shot(canvas: Canvas, grid: Grid, animation: Animation, strike: Striking) -> None:
    shooter, target = animation.units[strike.attacker], animation.units[strike.hit.target]
    if shooter.kind.range == 1:
        return
    head, tail = (
        grid.center(between(shooter.tile, target.tile, max(0, share)))
        for share in (animation.progress, animation.progress - 0.3)
    )
    color, heavy = TEAM_COLORS[shooter.team], tokens.sign_of(shooter) == "star"
    canvas.glow(head, grid.side * (0.9 if heavy else 0.5), color, 0.9)
    canvas.line(tail, head, theme.mix(color, theme.WHITE, 0.5), grid.side * 0.07)
    canvas.circle(head, grid.side * (0.17 if heavy else 0.08), theme.WHITE)
