"""Each reading of the state as a person would say it, to follow "because"."""

from bisect import bisect_left
from typing import NamedTuple


class Scale(NamedTuple):
    """A reading gets the clause whose place is the number of limits that it exceeds."""

    limits: tuple[float, ...]
    clauses: tuple[str, ...]


def _danger(who: str) -> Scale:
    states = "is in no danger", "is in a little danger", "is in danger", "is in great danger"
    return Scale((0, 0.5, 1), tuple(f"{who} {state}" for state in states))


def _cover(who: str) -> Scale:
    amounts = "no", "little", "some", "strong"
    return Scale((0, 0.5, 1), tuple(f"{who} has {amount} backup" for amount in amounts))


def _ambush(doing: str) -> Scale:
    shots = "no ambush", "an ambush", "a heavy ambush", "a deadly ambush"
    return Scale((0, 0.6, 0.999), tuple(f"{doing} draws {shot}" for shot in shots))


def _harm(who: str, whom: str) -> Scale:
    harms = "cannot reach", "can only wound", "can badly hurt", "can fell"
    return Scale((0, 0.4, 0.999), tuple(f"{who} {harm} {whom}" for harm in harms))


SCALES = {
    "can_move": Scale((0,), ("it is boxed in", "")),  # being free to move is no news
    "own_health": Scale(
        (0.35, 0.7, 1.05),
        ("it is badly hurt", "it is hurt", "it is in fair shape", "it is in good shape"),
    ),
    "damage_on_target": _harm("it", "its target"),
    "own_danger": _danger("it"),
    "own_safety": _cover("it"),
    "target_danger": _danger("its target"),
    "target_safety": _cover("its target"),
    "life_share": Scale(
        (0.4, 0.49, 0.6),
        (
            "its team is far behind",
            "its team is behind",
            "its team is holding its own",
            "its team is well ahead",
        ),
    ),
    "incoming_damage": _harm("the enemy", "it"),
    "damage_from_target": _harm("its target", "it"),
    "toughness": Scale(
        (14, 18, 25), ("it is very frail", "it is frail", "it is sturdy", "it is very tough")
    ),
    "ambush_on_attack": _ambush("attacking"),
    "ambush_on_engage": _ambush("closing in"),
    "ambush_on_outrange": _ambush("keeping its distance"),
}

# The readings that count something, with the clauses for none, for one and for more.
COUNTS = {
    "own_points": ("it has no action points", "it has 1 action point", "it has {} action points"),
    "allies": ("it is alone", "it has one ally left", "it has {} allies left"),
    "enemies": ("no enemy is left", "one enemy is left", "{} enemies are left"),
    "watchers": ("no enemy lies in wait", "one enemy lies in wait", "{} enemies lie in wait"),
}


def clause(name: str, reading: float) -> str:
    """Word the reading itself, so that the clause is true however an abstraction cuts it."""
    if name in COUNTS:
        count = round(reading)
        return COUNTS[name][min(count, 2)].format(count)
    scale = SCALES[name]
    return scale.clauses[bisect_left(scale.limits, reading)]
