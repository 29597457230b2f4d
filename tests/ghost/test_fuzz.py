"""Whatever happens to a file, its reader gives a ghost that plays or a FileError."""

import json
import random

import pytest

from game.fighter.inputs import check_frame
from game.ghost.library.file import FORMAT, read_ghost
from game.ghost.library.tables import read_ghostfile
from game.ghost.player import GhostPlayer
from game.store.errors import FileError
from tests.ghost.making import choice, ghost_of, ghostfile, view

ODDITIES = [None, True, -1, 0, 2**70, 0.5, 5e-324, 1e308, float("nan"), "", "\ud800", [], {}, [[]]]


def with_bytes_mangled(data, dice):
    at = dice.randrange(len(data))
    noise = dice.randbytes(dice.choice((1, 1, 8)))
    head, tail = data[:at], data[at:]
    return dice.choice((head, head + noise + tail, head + noise + tail[1:], head + tail[9:]))


def with_a_value_swapped(data, dice):
    root = parent = json.loads(data)
    while True:
        key = dice.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (parent[key] and isinstance(parent[key], dict | list)) or dice.random() < 0.15:
            parent[key] = dice.choice(ODDITIES)
            return json.dumps(root).encode()
        parent = parent[key]


@pytest.mark.parametrize("mangled", [with_bytes_mangled, with_a_value_swapped])
@pytest.mark.parametrize("kind", ["recorded", "imported", "ghostfile"])
def test_a_mangled_file_plays_or_is_refused(tmp_path, kind, mangled):
    path = ghostfile(tmp_path / "file", {"50244": [choice(0.25, [4, 15], x=1), choice(0.75, y=-1)]})
    data, read = {
        "recorded": (FORMAT.encode(ghost_of("jumper", 0.5)), read_ghost),
        "imported": (FORMAT.encode(read_ghostfile(path)), read_ghost),
        "ghostfile": (path.read_bytes(), read_ghostfile),
    }[kind]
    dice, causes = random.Random(7), []
    for _ in range(300):
        path.write_bytes(mangled(data, dice))
        try:
            ghost = read(path)
        except FileError as error:
            causes.append(error.cause)
        else:
            check_frame(GhostPlayer(ghost, 0).decide(view()))
    assert len(causes) > 200
    assert all(causes)
