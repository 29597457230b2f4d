"""One part of a decision, lit on the board: where an action leads, or where a value is read."""

from dataclasses import dataclass, replace

from game.settings import Settings
from game.squad import MapKind, Maps, life, unit_map
from game.squad.layers import operational
from game.squad.layers.explain import Reasons, Seen
from game.squad.layers.operational import Action
from game.squad.layers.state import READINGS
from game.tactics import BattleView, Plan, Tile, Unit, try_out
from game.ui.core.kit import Canvas, Color, theme
from game.ui.tactics.board import marks, picture
from game.ui.tactics.board.animation import Animation
from game.ui.tactics.board.floor import Floor
from game.ui.tactics.board.grid import Grid
from game.ui.tactics.board.heat_map import HeatMap, Subject, read_heat_map
from game.ui.tactics.style import ACTION_COLORS, ACTION_MEANINGS, amount

ARTICLE_VALUES = (
    "can_move",
    "own_health",
    "damage_on_target",
    "own_danger",
    "own_safety",
    "target_danger",
    "target_safety",
)
_NAMES = {READINGS[name].label: name for name in ARTICLE_VALUES}


@dataclass(frozen=True, eq=False)
class Spotlight:
    """A tile and the map under it, on the board as it was when the unit decided."""

    why: Reasons
    heat: HeatMap
    tile: Tile | None  # None for an action that is not on offer
    label: str  # over the tile
    words: str  # a sentence or two
    color: Color = theme.WHITE
    plan: Plan | None = None

    def draw(self, canvas: Canvas, grid: Grid, floor: Floor, settings: Settings) -> None:
        view = self.why.view
        still = Animation(view)
        with canvas.clipped(grid.box):
            floor.draw(canvas, grid, view, self.heat)
            if self.tile:
                canvas.shape(grid.corners(self.tile), theme.mix(theme.NIGHT, self.color, 0.8))
            if self.plan:
                picture.draw_plan(canvas, grid, view, self.plan, self.color)
            picture.draw_units(canvas, grid, still, settings, view.active)
            marks.sights(canvas, grid, still.place(self.why.order.target))
            if self.tile:
                height = 1.55 if view.unit_at(self.tile) else 0.95
                marks.tag(canvas, self.label, grid.center(self.tile, height), self.color)


def article_values(why: Reasons) -> list[Seen]:
    """Those of the article's seven values that this squad's state holds."""
    return [seen for seen in why.seen if seen.label in _NAMES]


def light_action(why: Reasons, action: Action) -> Spotlight:
    """Light the tile that an action leads to, over the enemy's influence."""
    view = why.view
    color = ACTION_COLORS[action]
    heat = _vivid_map(view, MapKind.INFLUENCE, why.order.target.team)
    meaning = f"{action.label}: {ACTION_MEANINGS[action]}."
    if action is Action.FLEE and why.order.protect:
        meaning = "Flee: run to the ward, and take its blows."
    if action not in why.offered:
        return Spotlight(why, heat, None, "", f"{meaning} {_why_not(why, action)}", color)
    maps = Maps(view)
    plan = try_out(view, *operational.plan(maps, why.unit, why.order, action))
    tile = operational.destination(maps, why.unit, why.order, action)
    where = "stay on its tile" if tile == why.unit.tile else "go to the lit tile"
    verb = "chose to" if action is why.action else "would"
    words = f"{meaning} {why.unit.name} {verb} {where}."
    return Spotlight(why, heat, tile, action.label, words, color, plan)


def _why_not(why: Reasons, action: Action) -> str:
    maps = Maps(why.view)
    unit = why.unit
    if action is Action.ATTACK and not maps.damage(unit, why.order.target.tile):
        return "The target is out of reach in this turn."
    if action is not Action.ATTACK and not operational.can_move(maps, unit):
        return f"{unit.name} cannot move."
    return "Its orders rule that out."


def light_value(why: Reasons, seen: Seen) -> Spotlight:
    """Light the tile and the map that one of `article_values` is read from."""
    view = why.view
    me = why.unit
    target = why.order.target
    name = _NAMES[seen.label]
    if name == "can_move":
        heat = _vivid_map(view, MapKind.MOVEMENT, me)
        words = f"{me.name} can walk to any shaded tile."
        if not seen.reading:
            words = f"{me.name} has no tile to walk to."
        return Spotlight(why, heat, me.tile, seen.level_name, words)
    if name == "own_health":
        heat = _vivid_map(view, MapKind.LIFE_PERCENT, me)
        share = f"{heat.values[me.tile]:.0f}%"
        words = f"{me.name}'s health and barrier come to {share} of its full health."
        return Spotlight(why, heat, me.tile, share, words)

    unit = me if name.startswith("own") else target
    if name == "damage_on_target":
        heat = _vivid_map(view, MapKind.DAMAGE, me)
        source = f"{me.name}'s damage"
    elif name.endswith("danger"):
        heat = _vivid_map(view, MapKind.INFLUENCE, unit.team.other)
        source = f"{unit.team.other.name.title()}'s influence"
    else:
        heat = _influence_of_allies(view, unit)
        source = "Its allies' influence"
    number = amount(heat.values.get(unit.tile, 0))
    words = f"{source} on {unit.name}'s tile is {number}, and {life(unit):.0f} damage fells it."
    return Spotlight(why, heat, unit.tile, number, words)


def _influence_of_allies(view: BattleView, unit: Unit) -> HeatMap:
    values: dict[Tile, float] = {}
    for ally in view.living(unit.team):
        if ally.id != unit.id:
            for tile, value in unit_map(view, MapKind.INFLUENCE, ally).items():
                values[tile] = values.get(tile, 0) + value
    whole_team = _vivid_map(view, MapKind.INFLUENCE, unit.team)
    return replace(whole_team, values=values, without=unit)


def _vivid_map(view: BattleView, layer: MapKind, subject: Subject) -> HeatMap:
    return replace(read_heat_map(view, layer, subject), vivid=True)
