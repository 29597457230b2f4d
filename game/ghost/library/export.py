"""The classic table as JSON for people to read."""

import json
from pathlib import Path

from game.ghost.classic.snapshot import input_words, snapshot_words
from game.ghost.library.file import exists
from game.ghost.player import GhostPlayer
from game.store.errors import FileError, SaveError
from game.store.reading import MB, read_json
from game.store.writing import write_atomic

LABEL = {"format": "mirror-match classic table", "version": 1}


def export_table(ghost: GhostPlayer, name: str, path: Path) -> None:
    """It replaces an earlier export, and no other file."""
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
