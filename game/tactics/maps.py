"""Maps drawn as text: `#` wall, `.` floor, `B` and `R` the tiles where Blue and Red may start."""

from pathlib import Path
from random import Random

from game.store.errors import FileError
from game.store.folders import ASSETS
from game.store.names import printable
from game.store.reading import read_text
from game.tactics.board import Board, Team, Tile
from game.tactics.generator import generate
from game.tactics.shipped import find

MAPS = ASSETS / "maps"
RANDOM = "random"
MIN_SIDE, MAX_SIDE = 4, 64
COMMENT = ";"


def map_names() -> list[str]:
    return [RANDOM, *sorted(path.stem for path in MAPS.glob("*.txt"))]


def load_map(name: str, rng: Random) -> Board:
    """`random`, a shipped map's name, or a file's path."""
    if name.strip().casefold() == RANDOM:
        return generate(rng)
    return read_map(find("map", name, MAPS, ".txt", also=[RANDOM]))


def read_map(path: Path) -> Board:
    rows = _rows(path)
    lines = list(rows)
    width = len(rows[lines[0]])
    marked: dict[str, list[Tile]] = {"#": [], ".": [], "B": [], "R": []}
    for y, (line, row) in enumerate(rows.items()):
        for x, mark in enumerate(row):
            if mark.upper() not in marked:
                raise FileError(path, f"line {line}, tile {x + 1}: {mark!r} is not # . B or R")
            marked[mark.upper()].append((x, y))
        if len(row) != width:
            raise FileError(
                path, f"line {line} has {len(row)} tiles, but line {lines[0]} has {width}"
            )
    for team in Team:
        if not marked[team.name[0]]:
            raise FileError(path, f"has no start tile for {team.name.title()} ({team.name[0]})")

    blue, red = tuple(marked["B"]), tuple(marked["R"])
    board = Board(printable(path.stem), width, len(rows), frozenset(marked["#"]), (blue, red))
    joined = board.connected(blue[0])
    for x, y in blue + red:
        if not board.bit[x, y] & joined:
            raise FileError(
                path,
                f"the teams cannot meet: walls cut the start at line {lines[y]}, tile {x + 1} off "
                f"from the one at line {lines[blue[0][1]]}, tile {blue[0][0] + 1}",
            )
    return board


def _rows(path: Path) -> dict[int, str]:
    """The rows of the grid, by line number."""
    rows = {}
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if row := line.partition(COMMENT)[0].strip():
            rows[number] = row
            if len(row) > MAX_SIDE or len(rows) > MAX_SIDE:
                raise FileError(path, f"line {number} passes the limit of {MAX_SIDE} tiles a side")
    if len(rows) < MIN_SIDE or max(map(len, rows.values())) < MIN_SIDE:
        raise FileError(path, f"a map needs at least {MIN_SIDE} rows of {MIN_SIDE} tiles")
    return rows
