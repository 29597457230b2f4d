"""Squads that wait or take care, and that no training meets."""

import math
from collections.abc import Callable

from game.tactics import (
    Attack,
    BattleView,
    Command,
    EndTurn,
    Move,
    Overwatch,
    SquadController,
    Tile,
)
from game.tactics.preview import plan_for, threats


class Camper:
    """It walks to the middle, strikes whoever is in its sights, and otherwise watches."""

    def __init__(self, seed: int) -> None:
        self._moved_in = 0  # the latest turn in which it chose a tile

    def decide(self, view: BattleView) -> Command:
        me = view.me
        seen = [enemy for enemy in view.enemies if view.covers(me, enemy.tile)]
        if seen and me.points >= me.kind.cost:
            return Attack(min(seen, key=lambda enemy: enemy.health + enemy.barrier).id)
        if view.attacked:
            return EndTurn()
        if self._moved_in != view.turn:
            self._moved_in = view.turn
            if (tile := self.tile(view)) != me.tile:
                return Move(tile)
        return Overwatch()

    def tile(self, view: BattleView) -> Tile:
        return min([view.me.tile, *view.reachable()], key=lambda tile: _off_centre(view, tile))


class Pouncer(Camper):
    """It also leaves the middle for any enemy that it can strike in this turn."""

    def tile(self, view: BattleView) -> Tile:
        for enemy in sorted(view.enemies, key=lambda enemy: enemy.health + enemy.barrier):
            plan = plan_for(view, enemy.tile)
            if not plan.refusal:
                return plan.route[-1]
        return self.post(view)

    def post(self, view: BattleView) -> Tile:
        return super().tile(view)


class Lurker(Pouncer):
    """It waits as near the middle as it can without being in anybody's reach."""

    def post(self, view: BattleView) -> Tile:
        tiles = sorted([view.me.tile, *view.reachable()], key=lambda tile: _off_centre(view, tile))
        safe = (tile for tile in tiles if tile in view.arena and not threats(view, tile))
        return next(safe, tiles[0])


def _off_centre(view: BattleView, tile: Tile) -> float:
    return math.dist(tile, ((view.board.width - 1) / 2, (view.board.height - 1) / 2))


CAREFUL: dict[str, Callable[[int], SquadController]] = {
    "camper": Camper,
    "pouncer": Pouncer,
    "lurker": Lurker,
}
