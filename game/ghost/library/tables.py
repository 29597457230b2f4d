"""Classic tables as JSON: written for people to read, and read from the original game's files."""

import json
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from game.fighter import Button
from game.ghost.classic import (
    MAX_ROWS,
    SHARED_BITS,
    Input,
    Row,
    Table,
    input_words,
    snapshot,
    snapshot_words,
)
from game.ghost.library.file import Ghost, exists
from game.ghost.player import GhostPlayer
from game.store import FileError, SaveError, name_key, write_atomic
from game.store.reading import MB, convert, read_json

LABEL = {"format": "mirror-match classic table", "version": 1}


def export_table(ghost: GhostPlayer, name: str, path: Path) -> None:
    """Write the classic table as JSON. This replaces an earlier export, and no other file."""
    if exists(path) and not is_an_export(path):
        raise SaveError(path, "already exists and is not an exported table: choose another name")
    states = [_state(ghost, state) for state in sorted(ghost.classic.table.groups)]
    text = json.dumps(LABEL | {"name": name, "states": states}, indent=2, ensure_ascii=False)
    write_atomic(path, text.encode() + b"\n")


def _state(ghost: GhostPlayer, state: int) -> dict[str, object]:
    inputs = [
        {
            "does": input_words(choice),
            "weight": round(weight, 6),
            "toward": choice.toward,
            "y": choice.y,
            "buttons": " ".join(str(button.name).lower() for button in choice.buttons),
        }
        for choice, weight in ghost.classic.table.weights(state).items()
    ]
    sees = ", ".join(snapshot_words(state, ghost.ghost.imported))
    return {"snapshot": state, "bits": f"{state:032b}", "sees": sees, "inputs": inputs}


def is_an_export(path: Path) -> bool:
    try:
        content = read_json(path, 16 * MB)
    except FileError:
        return False
    return isinstance(content, dict) and all(content.get(key) == LABEL[key] for key in LABEL)


# The ghostfiles of Vapor Trails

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
    """One input, as Vapor Trails stores it."""

    axes: dict[int, Annotated[float, Meta(ge=-1, le=1)]] = field(name="actionIDAxes")
    actions: list[int] = field(name="actionIDs")


class WeightedFrameInput(Struct, rename="camel"):
    """An input and its share of a snapshot's choices, as Vapor Trails stores them."""

    normalized_weight: Annotated[float, Meta(ge=0, le=1)]
    frame_input: FrameInput


class Ghostfile(Struct):
    """A Vapor Trails ghost: the weighted inputs for each snapshot."""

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
