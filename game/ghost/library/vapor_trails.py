"""Reads the ghostfiles of the original game, Vapor Trails."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from game.fighter.inputs import Button
from game.ghost.classic.fighter import Table
from game.ghost.classic.snapshot import MAX_ROWS, SHARED_BITS, Input, Row, snapshot
from game.ghost.library.file import Ghost
from game.store.errors import FileError
from game.store.names import name_key
from game.store.reading import MB, convert, read_json

LIMIT = 4 * MB  # the largest known file is a third of one
HORIZONTAL, VERTICAL = 0, 2
DEAD_ZONE = 0.2
# That game's action numbers. Any other is a menu action that shares a key with one of these.
BUTTONS = {
    1: Button.JUMP,
    3: Button.DASH,
    4: Button.LIGHT,
    5: Button.HEAVY,
    6: Button.SHOT,
    7: Button.PARRY,
    22: Button.DASH,
}

Key = Annotated[int, Meta(ge=-(2**31), lt=2**32)]  # 32 bits, which C# writes with a sign


class FrameInput(Struct):
    axes: dict[int, Annotated[float, Meta(ge=-1, le=1)]] = field(name="actionIDAxes")
    actions: list[int] = field(name="actionIDs")


class WeightedFrameInput(Struct, rename="camel"):
    normalized_weight: Annotated[float, Meta(ge=0, le=1)]
    frame_input: FrameInput


class Ghostfile(Struct):
    ghost: dict[Key, list[WeightedFrameInput]]


def read_ghostfile(path: Path) -> Ghost:
    content = read_json(path, LIMIT)
    fields = set(map(name_key, content)) if isinstance(content, dict) else set()
    if "frameinputs" in fields:
        raise FileError(path, "is a Vapor Trails replay: it has no snapshots to make a ghost from")
    if "ghost" not in fields:
        raise FileError(path, "is neither a Mirror Match ghost nor a Vapor Trails ghostfile")
    table = Table(snapshot)
    for key, choices in convert(path, content, Ghostfile).ghost.items():
        for choice in choices:
            if choice.normalized_weight:  # rows that differ only in the dropped bits merge here
                table.group(key & SHARED_BITS, _input(choice.frame_input), choice.normalized_weight)
    rows = tuple(
        Row(state, toward, y, int(buttons), weight)
        for state in sorted(table.groups)
        for (toward, y, buttons), weight in table.weights(state).items()
        if weight
    )
    if not rows:
        raise FileError(path, "is a ghostfile with no inputs in it")
    if len(rows) > MAX_ROWS:
        raise FileError(path, f"holds more than the limit of {MAX_ROWS:,} inputs")
    return Ghost(frozen=True, table=rows)


def _input(frame: FrameInput) -> Input:
    toward, y = (_direction(frame.axes.get(axis, 0)) for axis in (HORIZONTAL, VERTICAL))
    held = {BUTTONS[action] for action in frame.actions if action in BUTTONS}
    return Input(toward, y, Button(sum(held)))


def _direction(tilt: float) -> int:
    return (tilt > DEAD_ZONE) - (tilt < -DEAD_ZONE)
