"""Random maps that are fair: half a turn about the centre swaps the teams and nothing else."""

from random import Random

from game.tactics.arena import arena_in_round
from game.tactics.battle import ROUND_LIMIT
from game.tactics.board import Board, Tile

WIDTH, HEIGHT = 16, 12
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
    """A wall across the last of the arena would keep the teams apart until the round limit."""
    centre = arena_in_round(board, ROUND_LIMIT).region
    corner = centre & -centre
    return bool(centre) and board.walk(corner, centre.bit_count(), ~centre)[-1] == centre
