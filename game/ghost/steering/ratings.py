"""What each action is worth against one opponent, in points of health."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from game.ghost.steering.actions import MOVEMENTS, ClipAction
from game.ghost.steering.guesses import first_guesses
from game.ghost.steering.situation import FightSituation

# One exchange is mostly luck, so a first guess counts for as much as so many tries.
ATTACK_DOUBT = 60
MOVEMENT_DOUBT = 600  # a step this way or that changes far less than the luck does
SHARED_DOUBT = 8
MOST_TRIES = 150  # from here on old tries fade, so that it never stops learning

_SHARED = len(ClipAction)  # the place of the weight that all actions share
_DOUBTS = [*(MOVEMENT_DOUBT if a in MOVEMENTS else ATTACK_DOUBT for a in ClipAction), SHARED_DOUBT]


class Tile:
    def __init__(self) -> None:
        self.weights = [0.0] * (_SHARED + 1)
        self.tries = [0] * (_SHARED + 1)


class TileRatings:
    """Tile coding: to the first guess, each coarse description of the situation adds a weight.

    Minutes of sparring are too few to fill a table. Here one exchange teaches every situation
    that shares a description with it.
    """

    def __init__(self) -> None:
        self._tiles: dict[Hashable, Tile] = defaultdict(Tile)

    def of(self, found: FightSituation) -> Sequence[float]:
        rows = [tile.weights for tile in self._tiles_of(found)]
        shared = sum(row[_SHARED] for row in rows)
        return [sum(column, shared) for column in zip(first_guesses(found), *rows, strict=False)]

    def nudge(self, found: FightSituation, action: int, amount: float) -> None:
        for tile in self._tiles_of(found):
            for place in action, _SHARED:
                tile.weights[place] += amount / (_DOUBTS[place] + tile.tries[place])

    def count(self, found: FightSituation, action: int) -> None:
        for tile in self._tiles_of(found):
            for place in action, _SHARED:
                tile.tries[place] += tile.tries[place] < MOST_TRIES

    def tries(self, found: FightSituation) -> Sequence[int]:
        """Of each action, in situations roughly like this one."""
        return self._tiles_of(found)[0].tries

    def _tiles_of(self, found: FightSituation) -> tuple[Tile, ...]:
        stance, band, level, doing, _, after, landing = found
        tiles, far, lands = self._tiles, found.range, bool(landing)
        if after:
            return (tiles[after],) * 2
        coarse = tiles[stance == "air", far, lands]
        return coarse, tiles[stance, band, level, lands], tiles[far, doing, lands]
