"""The player's own maps and classes: plain text files, like the shipped ones."""

import contextlib
import json
from pathlib import Path

from msgspec.structs import asdict

from game.store.errors import UserError
from game.store.folders import saves_folder
from game.store.names import file_stem, name_of_stem, same_name
from game.store.writing import write_atomic
from game.tactics.board import Board
from game.tactics.lookup import saved_classes, saved_maps
from game.tactics.maps import RANDOM, map_text, shipped_maps
from game.tactics.units import Roster, UnitClass


def save_game(name: str, board: Board, roster: Roster | None) -> list[Path]:
    """The map and any classes, under a name that is free for both. Both are saved, or neither."""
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
