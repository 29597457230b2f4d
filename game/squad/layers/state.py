"""A unit's state: numbers that it reads off the influence maps, each cut into a few levels.

Damage and influence are divided by the life of whoever stands on the tile, so 1 means "deadly"
for every class and at every stage of a battle. An abstraction picks the readings and the cuts.
"""

import functools
import itertools
import math
from bisect import bisect_left
from collections.abc import Callable
from math import fsum
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from game.squad.layers.operational import ATTACK, ENGAGE, OUTRANGE, Action, can_move, destination
from game.squad.layers.orders import Order
from game.squad.layers.words import COUNTS
from game.squad.maps import Maps, life, life_percent
from game.store import ASSETS, data_files, find, name_key
from game.store.reading import read_toml
from game.tactics import Unit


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


def ambush_on(action: Action, maps: Maps, me: Unit, target: Unit) -> float:
    """Return the share of its life that reaction shots would take on the action's walk."""
    if not maps.watchers(target.team):
        return 0
    if action is ATTACK and not maps.damage(me, target.tile):
        return 0
    return maps.ambush_on_way(me, destination(maps, me, Order(target), action)) / life(me)


class Reading(NamedTuple):
    """One number that a unit can read off the maps, with its label."""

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
    # Ours, from the ambush map
    "ambush_on_attack": Reading("Ambush on Attack", functools.partial(ambush_on, ATTACK)),
    "ambush_on_engage": Reading("Ambush on Engage", functools.partial(ambush_on, ENGAGE)),
    "ambush_on_outrange": Reading("Ambush on Outrange", functools.partial(ambush_on, OUTRANGE)),
    "watchers": Reading("Enemies watching", lambda maps, me, foe: len(maps.watchers(foe.team))),
}


ABSTRACTIONS = ASSETS / "abstractions"
MAX_CUTS = 9

State: TypeAlias = tuple[int, ...]  # one level for each value
Cuts = Annotated[tuple[float, ...], Meta(min_length=1, max_length=MAX_CUTS)]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """One part of a state: a reading, and the cuts that turn it into a level."""

    reading: str
    cuts: Cuts  # a reading's level is the number of cuts that it exceeds

    def __post_init__(self) -> None:
        force_setattr(self, "reading", name_key(self.reading))
        if self.reading not in READINGS:
            raise ValueError(f"`reading` is {self.reading!r:.40}, not one of {', '.join(READINGS)}")
        if any(low >= high for low, high in itertools.pairwise(self.cuts)):
            raise ValueError("`cuts` must rise from each to the next")

    @property
    def label(self) -> str:
        return READINGS[self.reading].label

    @property
    def levels(self) -> int:
        return len(self.cuts) + 1

    def level(self, reading: float) -> int:
        return bisect_left(self.cuts, reading)

    def level_name(self, level: int) -> str:
        if self.reading in COUNTS:
            return self._counts_in(level)
        lowest = "very small" if self.cuts[0] > 0 else "nothing"
        names = {2: ("no", "yes"), 4: (lowest, "small", "medium", "large")}.get(self.levels)
        return names[level] if names else f"level {level}"

    def _counts_in(self, level: int) -> str:
        least = max(0, self.cuts[level - 1] // 1 + 1) if level else 0
        if level == len(self.cuts):
            return f"{least:g} or more"
        most = self.cuts[level] // 1
        if least == most:
            return f"{most:g}"
        return f"{least:g} to {most:g}" if least else f"up to {most:g}"


class Abstraction(Struct, frozen=True, forbid_unknown_fields=True):
    """The values that make up a state, and so all that a learner can tell apart."""

    values: Annotated[tuple[Value, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if len(set(self.names)) < len(self.values):
            raise ValueError("`values` holds the same reading twice")

    @property
    def names(self) -> list[str]:
        return [value.reading for value in self.values]

    @property
    def size(self) -> int:
        return math.prod(value.levels for value in self.values)


def abstraction_names() -> list[str]:
    return [path.stem for path in data_files(ABSTRACTIONS, ".toml")]


def load_abstraction(name: str) -> Abstraction:
    """Read an abstraction, given a shipped one's name or a file's path."""
    return read_toml(find("abstraction", name, data_files(ABSTRACTIONS, ".toml")), Abstraction)


@functools.cache
def article_abstraction() -> Abstraction:
    return load_abstraction("article")
