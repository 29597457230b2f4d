"""All that stands still: the city, and on a roof in it the board, its map and its walls."""

import itertools

from game.tactics import Arena, BattleView, Team, Tile, arena_in_round
from game.ui.core.kit import Canvas, Color, Still, theme
from game.ui.fighter.render.scenery.backdrop import picture_of
from game.ui.fighter.render.scenery.city import CITY
from game.ui.tactics.board import marks
from game.ui.tactics.board.fittings import draw_fitting
from game.ui.tactics.board.grid import WALL_HEIGHT, Grid
from game.ui.tactics.board.heat_map import BALANCE, LEARNED, ON_UNITS, HeatMap
from game.ui.tactics.style import TEAM_COLORS

FLOOR = (36, 37, 74)
FAR_FLOOR = (48, 42, 86)
SEAM = (20, 20, 44)
WALL_TOP = (116, 110, 182)
WALL_FACE = (60, 54, 114)
SHADOW = (17, 16, 38)
SMALLEST_FITTED_WALL = 24
EMBER = (150, 88, 30)
SKY_ABOVE = 235  # of the city's picture is cut off, which leaves the sun just over the board


class Floor:
    """Painted again only when the map changes."""

    def __init__(self) -> None:
        self._still = Still(on_backdrop=False)

    def draw(
        self, canvas: Canvas, grid: Grid, view: BattleView, heat: HeatMap, reach: bool = False
    ) -> None:
        layout = grid.board, grid.middle, grid.side, grid.depth
        shading = heat.layer, heat.values, heat.values and heat.team, heat.top, heat.vivid
        shows = layout, shading, view.arena, view.round, reach and view
        self._still.draw(canvas, grid.box, shows, lambda: paint(canvas, grid, view, heat, reach))


def paint(
    canvas: Canvas, grid: Grid, view: BattleView, heat: HeatMap | None = None, reach: bool = False
) -> None:
    """Draw the floor. With `reach`, it shows where the active unit can walk."""
    with canvas.clipped(grid.box):
        _draw_roof(canvas, grid)
        _draw_tiles(canvas, grid, view.arena, heat)
        _draw_seams(canvas, grid)
        coming = arena_in_round(view.board, view.round + 1)
        if coming != view.arena:  # a round's warning
            _draw_edge(canvas, grid, coming, theme.mix(FLOOR, theme.AMBER, 0.45), 1.5)
        if view.arena.region != view.board.floor:
            _draw_edge(canvas, grid, view.arena, theme.AMBER, 2.5)
        if reach:
            _draw_reach(canvas, grid, view)
        for wall in sorted(view.board.walls, key=lambda wall: wall[1]):
            _draw_wall(canvas, grid, wall)


def shade_color(shade: float, learned: bool = False, ground: Color = FLOOR) -> Color:
    if learned:
        return theme.mix(ground, theme.GREEN, 0.05 + 0.5 * shade)
    team = Team.RED if shade < 0 else Team.BLUE
    return theme.mix(ground, TEAM_COLORS[team], 0.42 * abs(shade) ** 0.7)  # units stand out


def draw_wall_top(canvas: Canvas, grid: Grid, wall: Tile) -> None:
    """Draw a wall's top, which hides the base of a unit that stands behind it."""
    canvas.shape(top := grid.top(wall), WALL_TOP)
    if grid.side >= SMALLEST_FITTED_WALL:
        draw_fitting(canvas, wall, top)
    canvas.rails(top[2:], CITY.neon, grid.side * 0.03)


def _draw_roof(canvas: Canvas, grid: Grid) -> None:
    box = grid.box
    last = (grid.board.width - 1, grid.board.height - 1)
    city = picture_of(CITY.layers[0], canvas.surface.width, opaque=True)
    canvas.blit(city, canvas.pixel((box.centerx - theme.WIDTH / 2, box.top - SKY_ABOVE)))
    foot = box.top - SKY_ABOVE + CITY.layers[0].bottom - 1
    canvas.rect((box.x, foot, box.width, box.bottom - foot), theme.DEEP)
    rim = grid.corners((0, 0), last, inset=-0.16)
    (right, front), (left, _) = rim[2:]
    canvas.rect((left, front, right - left, box.bottom - front), SHADOW)
    canvas.shape(rim, SEAM, smooth=False)
    canvas.lines([*rim, rim[0]], CITY.neon, 2)


def _draw_tiles(canvas: Canvas, grid: Grid, arena: Arena, heat: HeatMap | None) -> None:
    board = grid.board
    seen = grid.box.inflate(2 * grid.side, 2 * grid.side)
    values = heat.values if heat and heat.layer not in ON_UNITS else {}  # those walk with the units
    for y in range(board.height):
        ground: Color = theme.mix(FAR_FLOOR, FLOOR, y / board.height)
        canvas.shape(grid.corners((0, y), (board.width - 1, y)), ground, smooth=False)
        for tile in itertools.product(range(board.width), [y]):
            burns = tile not in arena
            if not (burns or tile in values) or not seen.collidepoint(grid.center(tile)):
                continue
            color = SEAM if burns else ground
            corners = grid.corners(tile)
            shade = heat.shade(values[tile]) if heat and tile in values else None
            if heat and shade is not None:
                color = shade_color(shade, heat.layer is LEARNED, color)
            canvas.shape(corners, color, smooth=False)
            if burns:
                canvas.line(corners[1], corners[3], EMBER)
            if heat and heat.layer == BALANCE and shade and abs(shade) > 0.15:
                marks.base(canvas, Team(shade < 0), grid.center(tile), grid.side * 0.16)


def _draw_seams(canvas: Canvas, grid: Grid) -> None:
    width = grid.board.width
    height = grid.board.height
    thick = min(1.6, grid.side / 30)
    for x in range(width + 1):
        ends = grid.center((x - 0.5, -0.5)), grid.center((x - 0.5, height - 0.5))
        canvas.line(*ends, SEAM, thick)
    for y in range(height + 1):
        ends = grid.center((-0.5, y - 0.5)), grid.center((width - 0.5, y - 0.5))
        canvas.rails(ends, SEAM, max(thick, 1 / canvas.scale))


def _draw_edge(canvas: Canvas, grid: Grid, arena: Arena, color: Color, width: float) -> None:
    corners = grid.corners((arena.left, arena.top), (arena.right, arena.bottom))
    canvas.lines([*corners, corners[0]], color, width)


def _draw_reach(canvas: Canvas, grid: Grid, view: BattleView) -> None:
    """Outline the unit's reach. A dot marks where it can still attack, and an eye an ambush."""
    me = view.me
    board = view.board
    steps = {view.me.tile: 0, **view.reachable()}
    color = theme.mix(TEAM_COLORS[me.team], theme.WHITE, 0.45)
    watched = [board.sight[e.kind.range][e.tile] for e in view.enemies if e.watching]
    for x, y in steps:
        corners = grid.corners((x, y))
        for side, beside in enumerate(((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))):
            if beside not in steps:
                canvas.line(corners[side], corners[(side + 1) % 4], color, grid.tall * 0.04)
        if any(board.bit[x, y] & region for region in watched):
            marks.eye(canvas, grid.center((x, y)), grid.side * 0.15)
        elif me.points - steps[x, y] >= me.kind.cost:
            canvas.circle(grid.center((x, y)), grid.side * 0.055, color)


def _draw_wall(canvas: Canvas, grid: Grid, wall: Tile) -> None:
    foot = grid.corners(wall, inset=0.03)
    rise = WALL_HEIGHT * grid.depth
    (right, y), (left, _) = foot[2:]
    if not grid.box.inflate(2 * grid.side, 2 * grid.side).collidepoint(left, y):
        return
    cast = [(x + grid.side * 0.12, y + grid.depth * 0.16) for x in (right, left)]
    canvas.shape([*foot[:3], *cast, foot[3]], SHADOW, smooth=False)
    canvas.rect((left, y - rise, right - left, rise), WALL_FACE)
    for vent in (0.36, 0.62):
        canvas.rect((left + grid.side * 0.2, y - rise * vent, grid.side * 0.52, rise / 10), SEAM)
    draw_wall_top(canvas, grid, wall)
