"""The player's own maps and classes: plain text files, like the shipped ones."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import asdict

from game.store.errors import UserError
from game.store.folders import saves_folder
from game.store.names import file_stem, name_of_stem, same_name
from game.store.writing import write_atomic
from game.tactics.board import Board
from game.tactics.maps import map_names, map_text
from game.tactics.units import Roster, UnitClass


def saved_maps() -> dict[str, Path]:
    return _by_name((saves_folder() / "maps").glob("*.txt"))


def saved_classes() -> dict[str, Path]:
    return _by_name((saves_folder() / "classes").glob("*.toml"))


def map_file(name: str) -> str:
    """A saved map's path, if the name is one. Anything else is left as it is."""
    return str(_saved_as(name, saved_maps()) or name)


def classes_file(path: Path) -> Path:
    return _saved_as(str(path), saved_classes()) or path


def save_game(name: str, board: Board, roster: Roster | None) -> list[Path]:
    """The map and any classes, under a name that is free for both."""
    taken = [*map_names(), *saved_maps(), *saved_classes()]
    if any(same_name(name, other) for other in taken):
        raise UserError(f"the name {name} is taken")
    texts = {saves_folder() / "maps" / f"{file_stem(name)}.txt": map_text(board)}
    if roster:
        texts[saves_folder() / "classes" / f"{file_stem(name)}.toml"] = _roster_text(roster)
    for path, text in texts.items():
        write_atomic(path, text.encode())
    return list(texts)


def _saved_as(name: str, saved: dict[str, Path]) -> Path | None:
    """A file that is really there wins."""
    found = (path for other, path in saved.items() if same_name(name, other))
    return None if os.path.isfile(name) else next(found, None)  # noqa: PTH113


def _by_name(paths: Iterable[Path]) -> dict[str, Path]:
    return {name_of_stem(path.stem): path for path in sorted(paths)}


def _roster_text(roster: Roster) -> str:
    tables = [_table("[[fighters]]", kind) for kind in roster.fighters]
    return "\n".join([*tables, _table("[ward]", roster.ward)])


def _table(header: str, kind: UnitClass) -> str:
    """JSON spells strings and integers as TOML does."""
    pairs = asdict(kind).items()
    return header + "\n" + "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in pairs)
