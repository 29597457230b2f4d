"""Draws what moves on the board: units, their intentions, and their blows."""

import math

from pygame import FRect, Surface

from game.settings import Settings
from game.squad import MapKind, life
from game.tactics import BattleView, Plan, Tile, Unit
from game.tactics.commands import Hit
from game.ui.core.kit import Area, Canvas, Color, sprites, theme
from game.ui.tactics.board import effects, floor, marks
from game.ui.tactics.board.animation import HITSTOP, RELEASE, Animation, Striking
from game.ui.tactics.board.display import BattleDisplay
from game.ui.tactics.board.figures import draw_figure, wounded
from game.ui.tactics.board.grid import Grid
from game.ui.tactics.board.heat_map import LEARNED, ON_UNITS, HeatMap
from game.ui.tactics.style import TEAM_COLORS, amount, signed

# The light on a figure.
FLASH = 95
SHADED = -115
FALLEN = -140
SHAKE = 0.06  # in figures
LOSS_HEIGHT = 1.25  # in figures
SMALLEST_NUMBERED_TILE = 34


def draw_action(canvas: Canvas, grid: Grid, display: BattleDisplay, settings: Settings) -> None:
    animation = display.animation
    view = display.view
    beat = display.animation.beat
    _draw_intent(canvas, grid, display)
    draw_units(canvas, grid, animation, settings, None if view.over else view.active)
    if (why := display.reasons) and (target := animation.units[why.order.target.id]).alive:
        marks.sights(canvas, grid, animation.place(target))
    if isinstance(beat, Striking) and animation.progress > RELEASE:
        attacker = animation.units[beat.attacker]
        goal = animation.units[beat.hit.target].tile
        flown = (animation.progress - RELEASE) / (1 - RELEASE)
        effects.draw_trail(canvas, grid, attacker, goal, 0, flown)
    for effect in animation.effects:
        effect.draw(canvas, grid)
    if isinstance(beat, Hit) and animation.progress < HITSTOP and not settings.reduce_shake:
        jolt = SHAKE * grid.tall * math.cos(animation.clock * 2.1)
        canvas.surface.scroll(*canvas.pixel((jolt, jolt / 2)))


def draw_units(
    canvas: Canvas, grid: Grid, animation: Animation, settings: Settings, active: int | None
) -> None:
    hit = animation.beat if isinstance(animation.beat, Hit) else None
    places = {unit.id: animation.place(unit) for unit in animation.units}
    standing = [unit for unit in animation.units if not animation.fallen(unit)]
    for unit in standing:
        x, y = places[unit.id]
        at = grid.center(places[unit.id])
        rim = theme.WHITE if unit.id == active else None
        marks.base(canvas, unit.team, at, grid.side * (0.86 if rim else 0.74), rim)
        for wall in {(math.floor(x), round(y) + 1), (math.ceil(x), round(y) + 1)}:
            if wall in grid.board.walls:
                floor.draw_wall_top(canvas, grid, wall)
    pair = animation.fighting
    order = {u.id: (u in standing, u.id in pair, places[u.id][1]) for u in animation.units}
    for unit in sorted(animation.units, key=lambda unit: order[unit.id]):
        light = 0 if unit in standing else FALLEN
        if unit.id not in pair and any(math.dist(unit.tile, tile) < 3 for tile in pair.values()):
            light = light or SHADED  # or in a crowd nobody could tell who hit whom
        elif hit and hit.target == unit.id and animation.progress < HITSTOP:
            light = 0 if settings.reduce_flashes else FLASH
        feet = grid.center(places[unit.id])
        facing = animation.facing[unit.id]
        draw_figure(canvas, unit, feet, grid.tall, animation.stance(unit), facing, light)
    for unit in standing:  # last, so that no figure hides them
        struck = hit and hit.target == unit.id
        lost = (hit.damage + hit.absorbed) * (1 - animation.progress**3) if hit and struck else 0
        draw_health(canvas, bar := bar_under(grid, places[unit.id]), unit, lost)
        if unit.watching:
            marks.eye(canvas, bar.move(grid.tall * 0.16, 0).midright, grid.tall * 0.17)
        elif unit.guarding:
            around = grid.center(places[unit.id], 0.52)
            canvas.circle(around, grid.tall * 0.62, theme.fade(theme.CYAN, 0.6), border=2)


def bar_under(grid: Grid, place: theme.Point) -> FRect:
    x, y = grid.center(place)
    width = grid.side * 0.72
    return FRect(x - width / 2, y + grid.depth * 0.24, width, max(4, grid.side * 0.16))


def draw_health(canvas: Canvas, area: Area, unit: Unit, losing: float = 0) -> None:
    """Health, then the barrier in a paler colour, then in white what is just being lost."""
    x, y, width, height = area
    edge = min(2, height / 6)
    life = unit.health + unit.barrier
    full = unit.kind.health + unit.kind.barrier
    ends = (round(life + losing), life, unit.health)
    color = theme.AMBER if wounded(unit) else TEAM_COLORS[unit.team]

    def paint() -> Surface:
        bar = canvas.scratch(whole := FRect(0, 0, width, height))
        bar.surface = sprites.blank(*bar.surface.size, theme.BLACK)
        bar.rect(whole, theme.BLACK, radius=2 * edge)
        inside = whole.inflate(-2 * edge, -2 * edge)
        pale = theme.mix(color, theme.WHITE, 0.45)
        for points, ink in zip(ends, (theme.WHITE, pale, color), strict=True):
            bar.rect((edge, edge, inside.width * points / full, inside.height), ink)
        return bar.surface

    sprite = canvas.cache.get(("health", width, height, color, full, ends), paint)
    canvas.blit(sprite, canvas.pixel((x, y)))


def draw_number(
    canvas: Canvas,
    grid: Grid,
    animation: Animation,
    heat: HeatMap,
    tile: Tile | None,
    plan: Plan | None = None,
) -> None:
    """Draw the map's value on one tile. On a map of life, each unit carries its own.

    A value gives way to the damage that `draw_losses` writes for `plan`.
    """
    hurt = [unit for unit in animation.units if plan and plan.loss(unit)]
    losses = [grid.center(animation.place(unit), LOSS_HEIGHT) for unit in hurt]

    def write(words: str, at: theme.Point, size: int) -> None:
        if not any(abs(at[0] - x) < 64 and abs(at[1] - y) < 30 for x, y in losses):
            marks.outlined(canvas, words, at, size, theme.TEXT)

    if heat.layer in ON_UNITS:
        for unit in animation.units:
            if unit.alive and heat.view.units[unit.id].tile in heat.values:
                words = _life_percent(unit) if heat.layer != MapKind.LIFE else f"{life(unit):.0f}"
                at = grid.center(animation.place(unit), 1.25)
                write(words, at, 22)
    elif tile in heat.values:
        words = signed(heat.values[tile]) if heat.layer is LEARNED else amount(heat.values[tile])
        taken = animation.view.unit_at(tile) is not None
        write(words, grid.center(tile, 1.35 * taken), 24)


def draw_all_numbers(canvas: Canvas, grid: Grid, heat: HeatMap) -> None:
    if heat.layer not in (LEARNED, *ON_UNITS) and grid.side >= SMALLEST_NUMBERED_TILE:
        for tile, value in heat.values.items():
            marks.outlined(canvas, amount(round(value)), grid.center(tile), 18, theme.DIM)


def _life_percent(unit: Unit) -> str:
    """Health, and the barrier that can lift the article's Life % above 100."""
    health, barrier = (100 * part / unit.kind.health for part in (unit.health, unit.barrier))
    return f"{health:.0f}%" + (f"+{barrier:.0f}" if barrier else "")


def _draw_intent(canvas: Canvas, grid: Grid, display: BattleDisplay) -> None:
    """Draw where the deciding unit is going, whom it has in mind, and whom it protects."""
    animation = display.animation
    why = display.reasons
    if animation.idle:
        return
    draw_plan(canvas, grid, animation.view, plan := animation.ahead, theme.TEXT)
    here = animation.place(animation.units[animation.view.active])
    if why and not plan.hits and animation.units[why.order.target.id].alive:
        draw_aim(canvas, grid, here, why.order.target)
    if why and why.order.protect:
        draw_aim(canvas, grid, here, why.order.protect, theme.GREEN)


def draw_aim(
    canvas: Canvas, grid: Grid, start: theme.Point, target: Unit, color: Color = theme.AMBER
) -> None:
    marks.dotted(canvas, grid, start, target.tile, color)
    marks.outline(canvas, grid, target.tile, color)


def draw_plan(canvas: Canvas, grid: Grid, view: BattleView, plan: Plan, color: Color) -> None:
    """Draw what is yet to be done: its way, its end and its target. It lies under the units."""
    marks.route(canvas, grid, plan.route, color)
    for end in plan.path[-1:]:
        marks.outline(canvas, grid, end, color)
    for target in {view.units[hit.target] for hit in plan.hits if hit.attacker == view.active}:
        sight = view.board.sight[view.me.kind.range][target.tile]
        stand = next((tile for tile in plan.route if view.board.bit[tile] & sight), plan.route[-1])
        draw_aim(canvas, grid, stand, target)


def draw_losses(canvas: Canvas, grid: Grid, animation: Animation, plan: Plan) -> None:
    """Draw the damage to each unit that a plan would hurt: on its bar, and over its head."""
    for unit in animation.units:
        if loss := plan.loss(unit):
            place = animation.place(unit)
            draw_health(canvas, bar_under(grid, place), plan.after.units[unit.id], loss)
            marks.outlined(canvas, f"−{loss}", grid.center(place, LOSS_HEIGHT), 30, theme.AMBER)
