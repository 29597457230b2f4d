"""The numbers that a unit can read off the influence maps. A state is made of nothing else.

Damage and influence are divided by the life of whoever stands on the tile, so 1 means "deadly"
for every class and at every stage of a battle.
"""

from collections.abc import Callable
from math import fsum
from typing import NamedTuple

from game.squad.layers.operational import can_move
from game.squad.maps.fast_maps import Maps, life, life_percent
from game.tactics.units import Unit


def damage_on_target(maps: Maps, me: Unit, target: Unit) -> float:
    return maps.damage(me, target.tile) / life(target)


def own_danger(maps: Maps, me: Unit, target: Unit) -> float:
    return maps.influence(target.team, me.tile) / life(me)


def own_safety(maps: Maps, me: Unit, target: Unit) -> float:
    return maps.influence(me.team, me.tile, me) / life(me)


def target_danger(maps: Maps, me: Unit, target: Unit) -> float:
    return own_danger(maps, target, me)


def target_safety(maps: Maps, me: Unit, target: Unit) -> float:
    return own_safety(maps, target, me)


def life_share(maps: Maps, me: Unit, target: Unit) -> float:
    # Not sum(), whose rounding differs between versions of Python.
    ours = fsum(map(life, maps.teams[me.team]))
    return ours / (ours + fsum(map(life, maps.teams[target.team])))


def incoming_damage(maps: Maps, me: Unit, target: Unit) -> float:
    return maps.team_damage(target.team, me.tile) / life(me)


def damage_from_target(maps: Maps, me: Unit, target: Unit) -> float:
    return damage_on_target(maps, target, me)


class Reading(NamedTuple):
    label: str
    read: Callable[[Maps, Unit, Unit], float]  # the maps, the unit, its target


READINGS = {
    # The article's seven
    "can_move": Reading("Can move", lambda maps, me, target: can_move(maps, me)),
    "own_health": Reading("Own health", lambda maps, me, target: life_percent(me)),
    "damage_on_target": Reading("Damage on target", damage_on_target),
    "own_danger": Reading("Own danger", own_danger),
    "own_safety": Reading("Own safety", own_safety),
    "target_danger": Reading("Target's danger", target_danger),
    "target_safety": Reading("Target's safety", target_safety),
    # Ours
    "life_share": Reading("Team's share of life", life_share),
    "incoming_damage": Reading("Incoming damage", incoming_damage),
    "damage_from_target": Reading("Damage from target", damage_from_target),
    "own_points": Reading("Action points", lambda maps, me, target: me.points),
    "toughness": Reading("Toughness", lambda maps, me, target: life(me) / life_percent(me)),
    "allies": Reading("Allies left", lambda maps, me, target: len(maps.teams[me.team]) - 1),
    "enemies": Reading("Enemies left", lambda maps, me, target: len(maps.teams[target.team])),
}
