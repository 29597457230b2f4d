"""Where a board's tiles lie on the screen."""

from pygame import FRect

from game.tactics import Board, Tile
from game.ui.core.kit import Area, Canvas, Point

LARGEST_TILE = 96


class Grid:
    """The board, as large as fits and centred in `area`."""

    def __init__(self, board: Board, area: Area) -> None:
        room = FRect(area)
        self.board = board
        side = min(room.width / board.width, room.height / board.height, LARGEST_TILE)
        self.side = side // 2 * 2  # even, so that it is whole pixels at 1080p as well as at 720p
        self.box = FRect(0, 0, board.width * self.side, board.height * self.side)
        self.box.center = room.centerx // 2 * 2, room.centery // 2 * 2

    def center(self, place: Point) -> Point:
        """`place` is a tile, or somewhere between tiles."""
        return self.box.x + (place[0] + 0.5) * self.side, self.box.y + (place[1] + 0.5) * self.side

    def square(self, tile: Tile) -> FRect:
        return self.span(tile, tile)

    def span(self, first: Tile, last: Tile) -> FRect:
        """From a top left tile to a bottom right one."""
        side, (left, top), (right, bottom) = self.side, first, last
        width, height = (right - left + 1) * side, (bottom - top + 1) * side
        return FRect(self.box.x + left * side, self.box.y + top * side, width, height)

    def pixel_edges(self, canvas: Canvas) -> tuple[list[int], list[int]]:
        """The lines between the columns, and those between the rows."""
        box, side, scale = self.box, self.side, canvas.scale
        xs = [round((box.x + x * side) * scale) for x in range(self.board.width + 1)]
        ys = [round((box.y + y * side) * scale) for y in range(self.board.height + 1)]
        return xs, ys

    def tile_at(self, point: Point) -> Tile | None:
        x, y = int((point[0] - self.box.x) // self.side), int((point[1] - self.box.y) // self.side)
        return (x, y) if 0 <= x < self.board.width and 0 <= y < self.board.height else None


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
