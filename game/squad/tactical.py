"""The tactical layer: the goal becomes an order for one unit."""

from typing import NamedTuple

from game.squad.influence import Maps, life
from game.squad.strategic import Goal
from game.tactics.units import Unit


class Order(NamedTuple):
    target: Unit  # the enemy that all four actions are relative to
    protect: Unit | None = None  # the ally that the target endangers

    def __str__(self) -> str:
        if self.protect:
            return f"Protect the {self.protect.kind.name} from {self.target.name}"
        return f"Target {self.target.name}"


def give_order(maps: Maps, goal: Goal, unit: Unit, may_protect: bool = True) -> Order:
    enemies = maps.teams[1 - unit.team]
    if goal.fell and maps.damage(unit, goal.fell.tile) >= life(goal.fell):
        return Order(goal.fell)
    if goal.keep and may_protect:
        threats = [enemy for enemy in enemies if maps.damage(enemy, goal.keep.tile)]
        if threats:
            return Order(_best_target(maps, unit, threats), protect=goal.keep)
    if goal.fell and maps.damage(unit, goal.fell.tile):
        return Order(goal.fell)
    return Order(_best_target(maps, unit, enemies))


def _best_target(maps: Maps, unit: Unit, enemies: list[Unit]) -> Unit:
    """The enemy that would lose the largest share of its life; failing that, the nearest."""
    best, largest = None, 0.0
    for enemy in enemies:
        if (damage := maps.damage(unit, enemy.tile)) and damage / life(enemy) > largest:
            best, largest = enemy, damage / life(enemy)
    if best:
        return best
    bit = maps.board.bit
    standing = {bit[enemy.tile]: enemy for enemy in enemies}
    nearest = maps.nearest(sum(standing), bit[unit.tile])
    return standing[bit[maps.board.pick(nearest, unit.team)]]
