"""Maps, random or drawn as text: `#` wall, `.` floor, `B` and `R` where each team may start."""

from pathlib import Path
from random import Random

from game.store import ASSETS, FileError, data_files, find, name_key, name_of_stem, saves_folder
from game.store.reading import read_text
from game.tactics.battle import ROUND_LIMIT
from game.tactics.board import Board, Team, Tile
from game.tactics.view import arena_in_round

MAPS = ASSETS / "maps"
RANDOM = "random"
MIN_SIDE = 4
MAX_SIDE = 64
COMMENT = ";"


def shipped_maps() -> list[Path]:
    return data_files(MAPS, ".txt")


def saved_maps() -> list[Path]:
    return data_files(saves_folder() / "maps", ".txt")


def load_map(name: str, rng: Random) -> Board:
    """`random`, a saved or a shipped map's name, or a file's path."""
    if name_key(name) == RANDOM:
        return generate(rng)
    return read_map(find("map", name, shipped_maps(), saved_maps(), also=[RANDOM]))


def read_map(path: Path) -> Board:
    return parse_map(path, read_text(path))


def map_text(board: Board) -> str:
    """Return the board as a map file would draw it."""
    marks = {tile: team.name[0] for team in Team for tile in board.starts[team]}
    marks |= dict.fromkeys(board.walls, "#")
    rows = (
        "".join(marks.get((x, y), ".") for x in range(board.width)) for y in range(board.height)
    )
    return "\n".join(rows) + "\n"


def parse_map(path: Path, text: str) -> Board:
    """`path` names the board, and the file to blame."""
    rows = _rows(path, text)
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
    board = Board(name_of_stem(path.stem), width, len(rows), frozenset(marked["#"]), (blue, red))
    joined = board.connected(blue[0])
    for x, y in blue + red:
        if not board.bit[x, y] & joined:
            raise FileError(
                path,
                f"the teams cannot meet: walls cut the start at line {lines[y]}, tile {x + 1} off "
                f"from the one at line {lines[blue[0][1]]}, tile {blue[0][0] + 1}",
            )
    return board


def _rows(path: Path, text: str) -> dict[int, str]:
    """Return the rows of the grid, by line number."""
    rows = {}
    for number, line in enumerate(text.split("\n"), start=1):
        if row := line.partition(COMMENT)[0].strip():
            rows[number] = row
            if len(row) > MAX_SIDE or len(rows) > MAX_SIDE:
                raise FileError(path, f"line {number} passes the limit of {MAX_SIDE} tiles a side")
    if len(rows) < MIN_SIDE or max(map(len, rows.values())) < MIN_SIDE:
        raise FileError(path, f"a map needs at least {MIN_SIDE} rows of {MIN_SIDE} tiles")
    return rows


WIDTH = 16
HEIGHT = 12
WALL_SHARE = 0.12
START_COLUMNS = 2
SHAPES = (
    ((0, 0),),
    ((0, 0), (1, 0)),
    ((0, 0), (0, 1)),
    ((0, 0), (0, 1), (0, 2)),
    ((0, 0), (0, 1), (1, 1)),
)


def generate(rng: Random, width: int = WIDTH, height: int = HEIGHT) -> Board:
    """Return a fair map: half a turn about the centre swaps the teams and nothing else."""

    def opposite(tile: Tile) -> Tile:
        return width - 1 - tile[0], height - 1 - tile[1]

    # On a tall map the teams still begin together, around the middle row.
    rows = range(max(0, height // 2 - 5), min(height, height // 2 + 5))
    blue = tuple((x, y) for x in range(START_COLUMNS) for y in rows)
    starts = blue, tuple(map(opposite, blue))
    field = range(START_COLUMNS, width - START_COLUMNS)
    while True:
        walls: set[Tile] = set()
        while len(walls) < WALL_SHARE * len(field) * height:
            x, y = rng.choice(field), rng.randrange(height)
            for dx, dy in rng.choice(SHAPES):
                if x + dx in field and y + dy < height:
                    walls |= {(x + dx, y + dy), opposite((x + dx, y + dy))}
        board = Board("random", width, height, frozenset(walls), starts)
        if board.connected(blue[0]) == board.floor and _has_open_centre(board):
            return board


def _has_open_centre(board: Board) -> bool:
    """Say whether the centre is open.

    A wall across the last of the arena would keep the teams apart until the round limit.
    """
    centre = arena_in_round(board, ROUND_LIMIT).region
    corner = centre & -centre
    return bool(centre) and board.walk(corner, centre.bit_count(), ~centre)[-1] == centre
