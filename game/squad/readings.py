"""The numbers that a unit can read off the influence maps. A state is made of nothing else.

Damage and influence are divided by the life of whoever stands on the tile, so 1 means "deadly"
for every class and at every stage of a battle.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.squad.influence import Maps, life, life_percent
from game.squad.operational import can_move
from game.tactics.units import Unit

Read = Callable[[Maps, Unit, Unit], float]  # the maps, the unit, its target


class Reading(NamedTuple):
    label: str
    read: Read


def _danger(maps: Maps, unit: Unit, enemy: Unit) -> float:
    return maps.influence(enemy.team, unit.tile) / life(unit)


def _safety(maps: Maps, unit: Unit) -> float:
    return maps.influence(unit.team, unit.tile, without=unit) / life(unit)


def _damage(maps: Maps, unit: Unit, target: Unit) -> float:
    return maps.damage(unit, target.tile) / life(target)


def _life_share(maps: Maps, unit: Unit, target: Unit) -> float:
    ours, theirs = (sum(map(life, maps.teams[each.team])) for each in (unit, target))
    return ours / (ours + theirs)


def _incoming(maps: Maps, unit: Unit, target: Unit) -> float:
    return sum([maps.damage(enemy, unit.tile) for enemy in maps.teams[target.team]]) / life(unit)


ARTICLE = {
    "can_move": Reading("Can move", lambda maps, me, target: can_move(maps, me)),
    "own_health": Reading("Own health", lambda maps, me, target: life_percent(me)),
    "damage_on_target": Reading("Damage on target", _damage),
    "own_danger": Reading("Own danger", _danger),
    "own_safety": Reading("Own safety", lambda maps, me, target: _safety(maps, me)),
    "target_danger": Reading("Target's danger", lambda maps, me, target: _danger(maps, target, me)),
    "target_safety": Reading("Target's safety", lambda maps, me, target: _safety(maps, target)),
}

READINGS = ARTICLE | {
    "life_share": Reading("Team's share of life", _life_share),
    "incoming_damage": Reading("Incoming damage", _incoming),
    "damage_from_target": Reading(
        "Damage from target", lambda maps, me, target: _damage(maps, target, me)
    ),
    "own_points": Reading("Action points", lambda maps, me, target: me.points),
    "allies": Reading("Allies left", lambda maps, me, target: len(maps.teams[me.team]) - 1),
}
