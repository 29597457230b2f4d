"""Where a board's tiles lie on the screen. It is seen from the front, so far rows are narrower."""

from collections.abc import Sequence

from pygame import FRect, Rect

from game.tactics import BattleView, Board, Tile, Unit
from game.ui.core.kit import Area, Point

LARGEST_TILE = 104
SMALLEST_FIGURE = 26
FLATTEST, STEEPEST = 0.62, 0.88  # a tile's depth, as a share of its width
NARROWING = 0.16  # from the bottom of the picture to its top
HEADROOM = 1.0  # in tile widths
FOOTROOM = 0.2  # in tile widths
WALL_HEIGHT = 0.48  # in tile depths: the middle of the tile behind a wall stays in sight
ASIDE = 0.27  # in tiles, like the next two
WHOLE_UP_TO = 28
SLACK = 4
OWN_BODY = 0.7  # in tile depths above its feet: from there up, the free tile behind a unit is meant


class Grid:
    """The board, or the part of it that holds `focus`, as large as fits in `area`."""

    def __init__(self, board: Board, area: Area, focus: Sequence[Tile] = ()) -> None:
        self.board = board
        self.box = FRect(area)
        xs, ys = zip(*(focus or [(0, 0), (board.width - 1, board.height - 1)]), strict=True)
        columns = max(xs) - min(xs) + 1
        rows = max(ys) - min(ys) + 1
        if focus:  # a tile's margin on every side
            columns += 2
            rows += 2
        self.side = min(
            self.box.width / (columns * (1 + NARROWING / 2) + 0.5),
            self.box.height / (rows * FLATTEST + HEADROOM + FOOTROOM),
            LARGEST_TILE,
        )
        ground = self.box.height - (HEADROOM + FOOTROOM) * self.side
        self.depth = min(STEEPEST * self.side, ground / rows)
        self.tall = max(0.9 * self.side, SMALLEST_FIGURE)  # a figure, in any row
        self.middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        self._level = self.box.centery + (HEADROOM - FOOTROOM) / 2 * self.side  # of the middle

    def center(self, place: Point, height: float = 0) -> Point:
        """`place` is a tile, or somewhere between tiles. `height` is in figures."""
        y = self._level + (place[1] - self.middle[1]) * self.depth
        x = self.box.centerx + (place[0] - self.middle[0]) * self._width_at(y)
        return x, y - height * self.tall

    def corners(self, first: Tile, last: Tile | None = None, inset: float = 0) -> list[Point]:
        """Return the corners of a tile, or of the block up to `last`, clockwise from far left."""
        left, far = first
        right, near = last or first
        out = 0.5 - inset
        left_x = left - out
        far_y = far - out
        right_x = right + out
        near_y = near + out
        places = (left_x, far_y), (right_x, far_y), (right_x, near_y), (left_x, near_y)
        return [self.center(place) for place in places]

    def top(self, wall: Tile) -> list[Point]:
        return [(x, y - WALL_HEIGHT * self.depth) for x, y in self.corners(wall, inset=0.03)]

    def tile_at(self, point: Point) -> Tile | None:
        """Return the tile of the ground under the point."""
        if not self.box.collidepoint(point):
            return None
        x = round(self.middle[0] + (point[0] - self.box.centerx) / self._width_at(point[1]))
        y = round(self.middle[1] + (point[1] - self._level) / self.depth)
        return (x, y) if 0 <= x < self.board.width and 0 <= y < self.board.height else None

    def pick(self, point: Point, units: Sequence[Unit]) -> Tile | None:
        """Return the tile of whatever is seen there: a body, the top of a wall, or the ground.

        A figure gives way to a free tile behind it, or that tile could hardly be pointed at.
        """
        ground = self.tile_at(point)
        living = [unit for unit in units if unit.alive]
        taken = any(unit.tile == ground for unit in living)
        free = ground is not None and ground not in self.board.walls and not taken
        girth = self.side * (0.1 if taken else 0.18)
        height = OWN_BODY * self.depth if free else self.tall
        for unit in sorted(living, key=lambda unit: -unit.tile[1]):
            x, y = self.center((unit.tile[0] + aside(unit, units), unit.tile[1]))
            if abs(point[0] - x) < girth and 0 < y - point[1] < height:
                return unit.tile
        below = self.tile_at((point[0], point[1] + WALL_HEIGHT * self.depth))
        return below if below in self.board.walls else ground

    def _width_at(self, y: float) -> float:
        return self.side * (1 + NARROWING * (y - self._level) / self.box.height)


def follow(view: BattleView, focus: Sequence[Tile] = ()) -> Sequence[Tile]:
    """Return the corners of the part of a large board where the units are.

    It changes seldom, and holds all that the active unit can reach.
    """
    board = view.board
    x, y = view.me.tile
    reach = view.me.points
    if max(board.width, board.height) <= WHOLE_UP_TO:
        return ()
    whole = Rect(0, 0, board.width, board.height)
    units = [Rect(unit.tile, (1, 1)) for unit in view.units if unit.alive]
    needed = Rect(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1).unionall(units).clip(whole)
    if focus:
        shown = Rect(focus[0], (1, 1)).union(focus[1], (1, 1))
        if shown.contains(needed) and max(shown.w - needed.w, shown.h - needed.h) < 4 * SLACK:
            return focus
    shown = needed.inflate(SLACK, SLACK).clip(whole)
    return shown.topleft, (shown.right - 1, shown.bottom - 1)


def aside(unit: Unit, units: Sequence[Unit]) -> float:
    """Units that stand in file step to the left and right in turn, or one would hide the next."""
    x, y = unit.tile
    in_file = any(other.tile in ((x, y - 1), (x, y + 1)) and other.alive for other in units)
    return in_file * (ASIDE if y % 2 else -ASIDE)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
