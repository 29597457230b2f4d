"""The stage as a pymunk space, and boxes swept through it.

A dynamic body would sink into walls, tunnel at speed and snag on seams. So pymunk only answers
"what is near this path?", and the box then moves one axis at a time up to the first face.
"""

from typing import NamedTuple

import pymunk
from msgspec import Struct

from game.fighter.feel import HALF_WIDTH, HEIGHT
from game.fighter.stage import Stage

_THICKNESS = 1.0
_TOUCH = 1e-6
_MARGIN = 0.4  # a query looks this much further, so that its answer serves the next ticks too
_EVERYTHING = pymunk.ShapeFilter()


class Swept(Struct):
    """Where a fighter's box has got to, and what it now touches."""

    x: float
    y: float
    wall: int  # the side on which it touches one, or 0
    grounded: bool
    ceiling: bool


class _Block(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    one_way: bool = False


class Terrain:
    """The stage's solid blocks, which stop a fighter's box as it moves."""

    def __init__(self, stage: Stage) -> None:
        left = stage.left
        right = stage.right
        top = stage.height
        blocks = [
            _Block(left - _THICKNESS, -_THICKNESS, right + _THICKNESS, 0.0),
            _Block(left - _THICKNESS, top, right + _THICKNESS, top + _THICKNESS),
            _Block(left - _THICKNESS, 0.0, left, top),
            _Block(right, 0.0, right + _THICKNESS, top),
            *(_Block(p.left, p.y - 0.1, p.right, p.y, one_way=True) for p in stage.platforms),
        ]
        self.space = pymunk.Space()
        self._blocks: dict[pymunk.Shape, _Block] = {}
        for block in blocks:
            shape = pymunk.Poly.create_box_bb(self.space.static_body, pymunk.BB(*block[:4]))
            self.space.add(shape)
            self._blocks[shape] = block
        self._near: dict[tuple[float, float], list[_Block]] = {}

    def sweep(self, x: float, y: float, dx: float, dy: float, drop: bool = False) -> Swept:
        """Move a fighter's box. With `drop`, platforms let it through."""
        near = self._blocks_near(x, y, dx, dy)

        to_x = x + dx
        wall = 0
        for left, bottom, right, top, one_way in near:
            if one_way or y >= top - _TOUCH or y + HEIGHT <= bottom + _TOUCH:
                continue
            if x < left <= to_x + HALF_WIDTH + _TOUCH:
                to_x = left - HALF_WIDTH
                wall = 1
            elif x > right >= to_x - HALF_WIDTH - _TOUCH:
                to_x = right + HALF_WIDTH
                wall = -1

        to_y = y + dy
        grounded = False
        ceiling = False
        for left, bottom, right, top, one_way in near:
            if to_x + HALF_WIDTH <= left + _TOUCH or to_x - HALF_WIDTH >= right - _TOUCH:
                continue
            if dy <= 0 and y >= top >= to_y and not (one_way and drop):
                to_y = top
                grounded = True
            elif dy > 0 and not one_way and y < bottom <= to_y + HEIGHT:
                to_y = bottom - HEIGHT
                ceiling = True
        return Swept(to_x, to_y, wall, grounded, ceiling)

    def _blocks_near(self, x: float, y: float, dx: float, dy: float) -> list[_Block]:
        if not (-_MARGIN < dx < _MARGIN and -_MARGIN < dy < _MARGIN):
            return self._query(x, y, abs(dx) + abs(dy))
        # The stage never changes, so one answer holds for every short step from this cell.
        cell = (x // 1, y // 1)
        if cell not in self._near:
            self._near[cell] = self._query(cell[0] + 0.5, cell[1] + 0.5, _MARGIN + 0.5)
        return self._near[cell]

    def _query(self, x: float, y: float, reach: float) -> list[_Block]:
        half = HALF_WIDTH + reach
        area = pymunk.BB(x - half, y - reach, x + half, y + HEIGHT + reach)
        return sorted(self._blocks[shape] for shape in self.space.bb_query(area, _EVERYTHING))
