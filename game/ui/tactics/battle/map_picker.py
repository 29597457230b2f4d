"""Which influence map is shown and whose, with its chips, its legend and one tile's values."""

from pygame import FRect

from game.input.players import Players
from game.squad.maps.overlay import MapKind
from game.tactics.board import Team, Tile
from game.tactics.units import Unit
from game.tactics.view import BattleView
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Area, Canvas
from game.ui.core.kit.menu import cycle
from game.ui.tactics.board import heat_map as maps
from game.ui.tactics.board.floor import shade_color
from game.ui.tactics.board.heat_map import BALANCE, HeatMap, Subject
from game.ui.tactics.board.tokens import draw_piece
from game.ui.tactics.style import TEAM_COLORS, amount, draw_tab

CHOICES = (*MapKind, None)
WHOSE = None, Team.BLUE, Team.RED  # None: whichever unit's turn it is
CHIPS = {layer: FRect(156 + 108 * i, 56, 104, 28) for i, layer in enumerate(CHOICES)}
COLUMN = FRect(14, 96, 128, 440)
WHOSE_CHIP = FRect(COLUMN.x, 120, COLUMN.width, 28)


class MapPicker:
    def __init__(self, players: Players, layer: MapKind | None, whose: Team | None) -> None:
        self.layer = layer
        self.whose = whose
        self._players = players

    def update(self) -> bool:
        """True if the player changed it."""
        player, pointer = self._players.anyone, self._players.state.pointer
        before = self.layer, self.whose
        step = player.step("tactics.previous_map", "tactics.next_map")
        self.layer = cycle(CHOICES, self.layer, step)
        for number, (layer, chip) in enumerate(CHIPS.items(), start=1):
            clicked = pointer.clicked and chip.collidepoint(pointer.position)
            if clicked or player.pressed(f"tactics.map_{number}"):
                self.layer = layer
        clicked = pointer.clicked and WHOSE_CHIP.collidepoint(pointer.position)
        if clicked or player.pressed("tactics.whose"):
            self.whose = cycle(WHOSE, self.whose, 1)
            if self.layer in (BALANCE, None):  # these are nobody's
                self.layer = MapKind.INFLUENCE
        return (self.layer, self.whose) != before

    def subject(self, view: BattleView, pointed: Unit | None) -> Subject:
        return pointed or (view.me if self.whose is None else self.whose)

    def draw(self, canvas: Canvas, heat: HeatMap, tile: Tile | None) -> None:
        for choice, chip in CHIPS.items():
            label = choice.label if choice else "No map"
            draw_tab(canvas, chip, label, theme.TEXT, lit=choice == self.layer)
        _draw_key(canvas, heat)
        _draw_tile(canvas, heat, tile)


def _draw_key(canvas: Canvas, heat: HeatMap) -> None:
    x = COLUMN.x
    widgets.heading(canvas, "Map of", (x, 104))
    if heat.layer == BALANCE:
        draw_tab(canvas, WHOSE_CHIP, heat.owner, theme.TEXT, lit=False)
    else:
        draw_tab(canvas, WHOSE_CHIP, heat.owner, TEAM_COLORS[heat.team], lit=True)
    if heat.layer:
        meaning = x, 156, COLUMN.width + 4, 96
        canvas.paragraph(maps.MEANINGS[heat.layer], meaning, theme.SMALL, theme.DIM)
        draw_legend(canvas, (x, 258, COLUMN.width, 14), heat)


def draw_legend(canvas: Canvas, area: Area, heat: HeatMap, size: int = theme.SMALL) -> None:
    """The shades, with the values at their ends below them."""
    bar, steps = FRect(area), 16
    first, last = (1.0, -1.0) if heat.layer == BALANCE else (heat.shade(0), heat.shade(heat.top))
    for step in range(steps):
        color = shade_color(first + (last - first) * step / (steps - 1))
        canvas.rect((bar.x + bar.w * step / steps, bar.y, bar.w / steps, bar.h), color)
    y = bar.bottom + size * 0.85
    inset = size * 1.1 if heat.layer == BALANCE else 0
    if inset:
        for team, x in zip(Team, (bar.left + size * 0.45, bar.right - size * 0.45), strict=True):
            draw_piece(canvas, team, "", (x, y), size * 0.4)
    canvas.text(str(heat.top if inset else 0), (bar.left + inset, y), size, theme.DIM)
    canvas.text(str(heat.top), (bar.right - inset, y), size, theme.DIM, anchor="midright")


def _draw_tile(canvas: Canvas, heat: HeatMap, tile: Tile | None) -> None:
    if tile is None:
        hint = "Point at a tile for its values, or at a unit for its map."
        canvas.paragraph(hint, (COLUMN.x, 322, COLUMN.width, 120), theme.SMALL, theme.MUTED)
        return
    view = heat.view
    what = "Wall" if tile in view.board.walls else "Tile"
    widgets.heading(canvas, f"{what} {tile[0]}, {tile[1]}", (COLUMN.x, 332))
    for row, (layer, value) in enumerate(maps.tile_values(view, heat.subject, tile).items()):
        y, ink = 358 + row * 24, theme.TEXT if layer == heat.layer else theme.DIM
        text = "–" if value is None else amount(value if abs(value) < 100 else round(value))
        number = canvas.text(text, (COLUMN.right, y), theme.SMALL, ink, anchor="midright")
        canvas.text(layer.label, (COLUMN.x, y), theme.SMALL, ink, width=number.x - COLUMN.x - 3)
