"""A training opponent that waits on overwatch, so that a learner meets ambushes."""

from random import Random

from game.squad.layers.operational import ATTACK, OUTRANGE, destination, plan
from game.squad.layers.orders import Order, choose_goal, give_order
from game.squad.maps import Maps, life
from game.tactics import BattleView, Command, Move, Overwatch, PlanningSquad, Unit
from game.tactics.view import arena_in_round


class Sentry(PlanningSquad):
    """A squad that lies in wait. Its habits change each battle, so no one answer beats it."""

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._post = rng.choice(("middle", "middle", "home", "out of reach"))
        self._sallies = rng.random() < 0.7  # it leaves its post for a blow that does not fell
        self._wary = rng.random() < 0.5  # it walks into no reaction shot, except to fell

    def plan_turn(self, view: BattleView) -> list[Command]:
        maps = Maps(view)
        unit = view.me
        order = give_order(maps, choose_goal(view), unit, may_protect=False)
        if self._attacks(maps, unit, order):
            return plan(maps, unit, order, ATTACK)
        if self._post == "out of reach":
            return plan(maps, unit, order, OUTRANGE)
        return [*self._walk_to_post(maps, unit), Overwatch()]

    def _attacks(self, maps: Maps, unit: Unit, order: Order) -> bool:
        target = order.target
        damage = maps.damage(unit, target.tile)
        if not damage:
            return False
        if damage >= life(target) or maps.view.covers(unit, target.tile):
            return True
        if self._wary and maps.ambush_on_way(unit, destination(maps, unit, order, ATTACK)):
            return False
        return self._sallies

    def _walk_to_post(self, maps: Maps, unit: Unit) -> list[Command]:
        board = maps.board
        view = maps.view
        reach = maps.steps(unit)[-1]
        round_ahead = view.round + (board.width if self._post == "middle" else 1)
        post = arena_in_round(board, round_ahead).region
        if post & board.bit[unit.tile]:
            return []
        if self._wary and view.arena.region & board.bit[unit.tile]:
            for watcher in maps.watchers(unit.team.other):
                reach &= ~maps.watched(watcher) | board.bit[unit.tile]
        tile = board.pick(maps.nearest(maps.nearest(reach, post), board.bit[unit.tile]), unit.team)
        return [] if tile == unit.tile else [Move(tile)]
