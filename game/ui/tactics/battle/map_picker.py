"""Which map is shown and whose: a column of chips with one tile's values, and the legend."""

from pygame import FRect

from game.squad import MapKind
from game.tactics import BattleView, Team, Tile, Unit
from game.ui.core import Sound
from game.ui.core.kit import Area, Canvas, Key, Still, cycle, theme, widgets
from game.ui.tactics.board import heat_map as maps
from game.ui.tactics.board import shade_color
from game.ui.tactics.board.heat_map import BALANCE, LEARNED, ON_UNITS, HeatMap, Layer, Subject
from game.ui.tactics.board.tokens import draw_piece
from game.ui.tactics.style import TEAM_COLORS, amount, draw_tab, signed

CHOICES = (*MapKind, LEARNED, None)
WHOSE = None, Team.BLUE, Team.RED  # None: whichever unit's turn it is
COLUMN = FRect(8, 92, 146, 500)
CHIPS: dict[Layer | None, FRect] = {
    layer: FRect(COLUMN.x, 116 + 30 * row + 28 * (row >= len(MapKind)), COLUMN.width, 27)
    for row, layer in enumerate(CHOICES)
}
WHOSE_CHIP = FRect(COLUMN.x, 400, COLUMN.width, 28)


class MapPicker:
    def __init__(self, sound: Sound, layer: Layer | None) -> None:
        self.layer = layer
        self.whose: Team | None = None
        self._sound = sound
        self._still = Still()

    def keys(self) -> list[Key]:
        numbers = " ".join(f"tactics.map_{number + 1}" for number in range(len(CHOICES)))
        return [
            Key("tactics.previous_map tactics.next_map", "map", step=self._turn, repeats=True),
            Key("tactics.whose", "whose", self._change_whose, boxes=[WHOSE_CHIP]),
            Key(numbers, pick=self._pick, boxes=list(CHIPS.values())),
        ]

    def _turn(self, step: int) -> None:
        self._pick(CHOICES.index(self.layer) + step)

    def _pick(self, number: int) -> None:
        self.layer = CHOICES[number % len(CHOICES)]
        self._sound.play("menu move")

    def _change_whose(self) -> None:
        self.whose = cycle(WHOSE, self.whose, 1)
        if self.layer in (BALANCE, LEARNED, None):  # these leave no choice
            self.layer = MapKind.INFLUENCE
        self._sound.play("menu move")

    def subject(self, view: BattleView, pointed: Unit | None) -> Subject:
        if self.layer is LEARNED:
            return view.me
        return pointed or (view.me if self.whose is None else self.whose)

    def draw(self, canvas: Canvas, heat: HeatMap, tile: Tile | None) -> None:
        def paint() -> None:
            widgets.heading(canvas, "Given maps", (COLUMN.x + 8, 103))
            widgets.heading(canvas, "Learned map", (COLUMN.x + 8, CHIPS[LEARNED].y - 13))
            values = _values(heat, tile) if tile else {}
            for layer in CHOICES:
                _draw_chip(canvas, layer, values.get(layer, ""), lit=layer == self.layer)
            _draw_key(canvas, heat)

        shows = self.layer, heat.layer, heat.owner, heat.top, tile, tile and heat
        self._still.draw(canvas, COLUMN, shows, paint)


def _values(heat: HeatMap, tile: Tile) -> dict[Layer | None, str]:
    values: dict[Layer | None, str] = {
        layer: amount(value if abs(value) < 10 else round(value))
        for layer, value in maps.tile_values(heat.view, heat.subject, tile).items()
        if value is not None
    }
    if unit := heat.view.unit_at(tile):
        values[MapKind.LIFE_PERCENT] = "".join(maps.life_percent_parts(unit)).replace("%", "")
    if heat.layer is LEARNED and tile in heat.values:
        values[LEARNED] = signed(heat.values[tile])
    return values


def _draw_chip(canvas: Canvas, layer: Layer | None, value: str, lit: bool) -> None:
    box, color = CHIPS[layer], theme.GREEN if layer is LEARNED else theme.TEXT
    canvas.rect(box, color if lit else theme.TRACK, radius=8)
    ink = theme.NIGHT if lit else theme.GREEN if layer is LEARNED else theme.DIM
    number = canvas.text(value, (box.right - 6, box.centery), theme.SMALL, ink, anchor="midright")
    label, room = layer.label if layer else "No map", number.x - box.x - 10
    canvas.text(label, (box.x + 8, box.centery), theme.SMALL, ink, "bold", width=room)


def _draw_key(canvas: Canvas, heat: HeatMap) -> None:
    if heat.layer is None:
        return
    draw_tab(canvas, WHOSE_CHIP, heat.owner, TEAM_COLORS[heat.team], lit=heat.layer != BALANCE)
    meaning = COLUMN.x + 4, 434, COLUMN.width - 4, 96
    canvas.paragraph(maps.MEANINGS[heat.layer], meaning, theme.SMALL, theme.DIM)
    if heat.layer not in ON_UNITS:
        draw_legend(canvas, (COLUMN.x + 4, 538, COLUMN.width - 8, 14), heat)


def draw_legend(canvas: Canvas, area: Area, heat: HeatMap) -> None:
    """The shades, with what their ends stand for below them."""
    bar, steps, learned = FRect(area), 16, heat.layer is LEARNED
    if learned:
        first, last, ends = 0.0, 1.0, ("worst", "best")
    elif heat.layer == BALANCE:
        first, last, ends = 1, -1, (str(heat.top), str(heat.top))
    else:
        first, last, ends = heat.shade(0), heat.shade(heat.top), ("0", str(heat.top))
    for step in range(steps):
        color = shade_color(first + (last - first) * step / (steps - 1), learned)
        canvas.rect((bar.x + bar.w * step / steps, bar.y, bar.w / steps, bar.h), color)
    size = theme.SMALL
    y = bar.bottom + size * 0.85
    inset = size * 1.1 if heat.layer == BALANCE else 0
    if inset:
        for team, x in zip(Team, (bar.left + size * 0.45, bar.right - size * 0.45), strict=True):
            draw_piece(canvas, team, "", (x, y), size * 0.4)
    canvas.text(ends[0], (bar.left + inset, y), size, theme.DIM)
    canvas.text(ends[1], (bar.right - inset, y), size, theme.DIM, anchor="midright")
