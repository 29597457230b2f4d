"""Draws what moves on the board: units, their intentions, and their blows."""

import math

from pygame import Vector2

from game.settings import Settings
from game.squad import MapKind, life
from game.tactics import BattleView, Plan, Team, Tile, Unit
from game.tactics.commands import Died, Hit, Moved
from game.ui.core.kit import Canvas, theme
from game.ui.tactics.board import floor, marks, tokens
from game.ui.tactics.board.animation import Animation, Striking
from game.ui.tactics.board.display import BattleDisplay
from game.ui.tactics.board.grid import Grid, between
from game.ui.tactics.board.heat_map import ON_UNITS, HeatMap, life_percent_parts
from game.ui.tactics.style import TEAM_COLORS

PIECE = 0.47  # its radius, in tiles
ARROW = (  # in tiles, from its tip
    ((0.1, 0), (-0.3, 0.18), (-0.3, -0.18)),
    (
        (-0.2, 0.04),
        (-0.8, 0.04),
        (-1.05, 0.17),
        (-0.95, 0),
        (-1.05, -0.17),
        (-0.8, -0.04),
        (-0.2, -0.04),
    ),
)


def draw_action(
    canvas: Canvas, grid: Grid, display: BattleDisplay, heat: HeatMap, settings: Settings
) -> None:
    animation, view = display.animation, display.view
    with canvas.clipped(grid.box.inflate(2 * floor.RIM, 2 * floor.RIM)):
        _draw_intent(canvas, grid, display)
        draw_units(canvas, grid, animation, settings, None if view.over else view.active)
        if heat.layer in ON_UNITS:
            draw_life(canvas, grid, animation, heat)
        if isinstance(animation.beat, Striking):
            _draw_shot(canvas, grid, animation, animation.beat)
        for effect in animation.effects:
            effect.draw(canvas, grid)


def draw_life(canvas: Canvas, grid: Grid, animation: Animation, heat: HeatMap) -> None:
    """A unit would hide a number on its tile, so it carries the number over its head."""
    for unit in animation.units:
        whose = (
            unit.team is heat.subject
            if isinstance(heat.subject, Team)
            else unit.id == heat.subject.id
        )
        if unit.alive and whose:
            x, y = grid.center(animation.place(unit))
            percent = heat.layer == MapKind.LIFE_PERCENT
            main, extra = life_percent_parts(unit) if percent else (f"{life(unit):.0f}", "")
            marks.outlined(canvas, main, (x, y - grid.side * 0.62), 24, theme.TEXT)
            if extra:
                marks.outlined(canvas, extra, (x, y + grid.side * 0.75), 21, theme.CYAN)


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
    pulse = 0.58 + 0.02 * math.sin(animation.clock / 7)
    marks.ring(canvas, at, side * pulse, theme.TEXT, side * 0.07)


def _draw_remains(canvas: Canvas, grid: Grid, unit: Unit) -> None:
    (x, y), arm = grid.center(unit.tile), grid.side * 0.17
    color = theme.mix(theme.DEEP, TEAM_COLORS[unit.team], 0.55)
    canvas.circle((x, y), arm * 1.9, theme.fade(theme.DEEP, 0.75))
    for slope in (arm, -arm):
        canvas.line((x - arm, y - slope), (x + arm, y + slope), color, grid.side * 0.06)


def _draw_intent(canvas: Canvas, grid: Grid, display: BattleDisplay) -> None:
    """Where the deciding unit is going, whom it has in mind, and whom it protects."""
    animation, why = display.animation, display.reasons
    if animation.idle:
        return
    me = animation.place(animation.units[animation.view.active])
    if display.target is not None and animation.units[display.target].alive:
        draw_aim(canvas, grid, me, animation.units[display.target], animation.clock)
    if why and (ward := why.order.protect):
        kept = animation.place(animation.units[ward.id])
        marks.dotted(canvas, grid, me, kept, theme.GREEN, animation.clock)
        marks.brackets(canvas, grid.square(ward.tile).inflate(6, 6), theme.GREEN)
    # Only what is still to be walked.
    route, here = display.route, animation.units[animation.view.active].tile
    if isinstance(animation.beat, Moved):
        path = animation.beat.path
        here = path[math.ceil(animation.progress * (len(path) - 1))]
    marks.route(canvas, grid, route[route.index(here) :] if here in route else [], theme.TEXT)


def draw_aim(canvas: Canvas, grid: Grid, start: theme.Point, target: Unit, clock: float) -> None:
    marks.dotted(canvas, grid, start, target.tile, theme.AMBER, clock)
    marks.ring(canvas, grid.center(target.tile), grid.side * 0.62, theme.AMBER, grid.side * 0.08)


def draw_plan(canvas: Canvas, grid: Grid, view: BattleView, plan: Plan, color: theme.Color) -> None:
    """A turn that is only thought of: its way and its target. It belongs under the units."""
    marks.route(canvas, grid, plan.route, color)
    for hit in plan.hits:
        if hit.attacker == view.active:
            target = view.units[hit.target]
            stand = next((tile for tile in plan.route if _sees(view, tile, target)), plan.route[-1])
            draw_aim(canvas, grid, stand, target, 0)


def _sees(view: BattleView, tile: Tile, target: Unit) -> bool:
    return bool(view.board.sight[view.me.kind.range][tile] & view.board.bit[target.tile])


def _draw_shot(canvas: Canvas, grid: Grid, animation: Animation, strike: Striking) -> None:
    shooter, target = animation.units[strike.attacker], animation.units[strike.hit.target]
    if shooter.kind.range == 1:
        return
    color, side = theme.mix(TEAM_COLORS[shooter.team], theme.WHITE, 0.5), grid.side

    def flown(share: float) -> theme.Point:
        return grid.center(between(shooter.tile, target.tile, max(0, share)))

    head = flown(animation.progress)
    if tokens.sign_of(shooter) == "star":  # a fireball, with a tail of embers
        canvas.glow(head, side * 1.4, TEAM_COLORS[shooter.team], 1)
        for ember in range(5, 0, -1):
            canvas.circle(
                flown(animation.progress - ember * 0.07), side * (0.32 - ember * 0.05), color
            )
        canvas.circle(head, side * 0.26, theme.WHITE)
    else:  # an arrow
        along = (Vector2(target.tile) - shooter.tile).normalize() * side
        canvas.line(flown(animation.progress - 0.5), head, TEAM_COLORS[shooter.team], side * 0.04)
        for outline in ARROW:
            points = [head + along * x + along.rotate(90) * y for x, y in outline]
            canvas.shape([(x, y) for x, y in points], theme.WHITE)
