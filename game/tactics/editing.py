"""Changing a battle's walls, units and classes, and saving them as files like the shipped ones."""

import contextlib
import json
from pathlib import Path

import msgspec
from msgspec.structs import asdict, replace

from game.store import UserError, file_stem, name_of_stem, same_name, saves_folder, write_atomic
from game.tactics.board import Board, Team, Tile
from game.tactics.maps import RANDOM, map_text, saved_maps, shipped_maps
from game.tactics.units import Roster, Unit, UnitClass, saved_classes
from game.tactics.view import BattleView, arena_in_round

EDITED = "edited"  # as a board's name
# Each number of a class, with the least and the most that a file may give it.
LIMITS: dict[str, tuple[int, int]] = {
    field.name: (field.type.ge or 0, field.type.le or 0)
    for field in msgspec.inspect.type_info(UnitClass).fields  # type: ignore[attr-defined]
    if isinstance(field.type, msgspec.inspect.IntType)
}


class EditError(UserError):
    """The edited battle could not be played. The message is the reason."""


def with_wall(view: BattleView, tile: Tile, wall: bool) -> BattleView:
    """Add or remove a wall. While one stands on a start tile, no later battle starts there."""
    old = view.board
    if wall == (tile in old.walls):
        return view
    if unit := view.unit_at(tile):
        raise EditError(f"{unit.name} stands there")
    board = Board(EDITED, old.width, old.height, old.walls ^ {tile}, old.marked_starts)
    for team, starts in zip(Team, board.starts, strict=True):
        if len(starts) < len(view.units) // 2:
            raise EditError(f"{team.name.title()} needs that tile to start its next battle on")
    return _checked(replace(view, board=board, arena=arena_in_round(board, view.round)))


def with_unit_at(view: BattleView, unit_id: int, tile: Tile) -> BattleView:
    unit = view.units[unit_id]
    if tile == unit.tile:
        return view
    if tile not in view.board.bit:
        raise EditError("a unit cannot stand in a wall")
    if other := view.unit_at(tile):
        raise EditError(f"{other.name} stands there")
    units = tuple(replace(unit, tile=tile) if each is unit else each for each in view.units)
    return _checked(replace(view, units=units))


def changed_class(kind: UnitClass, number: str, value: int) -> UnitClass:
    least, most = LIMITS[number]
    if not least <= value <= most:
        raise EditError(f"{number} runs from {least} to {most}")
    kind = replace(kind, **{number: value})
    if kind.cost > kind.points:
        raise EditError("an attack cannot cost more than a turn's points")
    return kind


def with_class(view: BattleView, kind: UnitClass) -> BattleView:
    """Replace the class of the same name, on both sides."""
    units = (replace(u, kind=kind) if u.kind.name == kind.name else u for u in view.units)
    return replace(view, units=tuple(units))


def with_effects(edited: BattleView, original: BattleView) -> BattleView:
    """Return what new classes and another's turn do to the units.

    It is worked out from the original each time, so that reversing an edit gives back what was
    there.
    """
    pairs = zip(original.units, edited.units, strict=True)
    units = [_recast(replace(old, tile=new.tile), new.kind) for old, new in pairs]
    attacked = original.attacked
    if edited.active != original.active:  # the turn that is cut short gets its points back
        me = units[original.active]
        units[me.id] = replace(me, points=max(me.points, me.kind.points))
        attacked = False
        units[edited.active] = replace(units[edited.active], watching=False, guarding=False)
    board = original.board if edited.board == original.board else edited.board  # with its name
    return replace(edited, board=board, units=tuple(units), attacked=attacked)


def _recast(unit: Unit, kind: UnitClass) -> Unit:
    """Refit a unit to its class. What it lost and spent stays so, but no edit fells it."""
    old = unit.kind
    return replace(
        unit,
        kind=kind,
        health=max(1, unit.health + kind.health - old.health) if unit.alive else 0,
        barrier=max(0, unit.barrier + kind.barrier - old.barrier),
        points=max(0, unit.points + kind.points - old.points),
    )


def _checked(view: BattleView) -> BattleView:
    board = view.board
    living = [unit for unit in view.units if unit.alive]
    joined = max((board.connected(unit.tile) for unit in living), key=int.bit_count)
    for unit in living:
        if not board.bit[unit.tile] & joined:
            raise EditError(f"walls would cut {unit.name} off from the others")
    if board.region(board.starts[Team.BLUE] + board.starts[Team.RED]) & ~joined:
        raise EditError("walls would cut off a tile on which the next battle starts")
    return replace(view, occupied=board.region(unit.tile for unit in living))


def save_game(name: str, board: Board, roster: Roster | None) -> list[Path]:
    """Save the map and any classes under a name that is free for both, or save neither."""
    taken = [name_of_stem(path.stem) for path in shipped_maps() + saved_maps() + saved_classes()]
    if any(same_name(name, other) for other in [RANDOM, *taken]):
        raise UserError(f"the name {name} is taken")
    texts = {saves_folder() / "maps" / f"{file_stem(name)}.txt": map_text(board)}
    if roster:
        texts[saves_folder() / "classes" / f"{file_stem(name)}.toml"] = _roster_text(roster)
    with contextlib.ExitStack() as undo:
        for path, text in texts.items():
            write_atomic(path, text.encode())
            undo.callback(path.unlink)
        undo.pop_all()
    return list(texts)


def _roster_text(roster: Roster) -> str:
    tables = [_table("[[fighters]]", kind) for kind in roster.fighters]
    return "\n".join([*tables, _table("[ward]", roster.ward)])


def _table(header: str, kind: UnitClass) -> str:
    """JSON spells strings and integers as TOML does."""
    pairs = asdict(kind).items()
    return header + "\n" + "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in pairs)
