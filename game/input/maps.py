"""Maps bind actions to controls. The defaults are the files in `assets/input/`."""

import functools
from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from game.input.actions import ACTIONS
from game.input.controls import CONTROL_PATTERN, DeviceKind, belongs_to, exists, is_chord
from game.store import ASSETS, FileError, name_key
from game.store.reading import read_toml

# Stored settings need only this shape, so that a control that has gone never costs the rest.
Control = Annotated[str, Meta(pattern="(?i)" + CONTROL_PATTERN)]
Controls = Annotated[tuple[Control, ...], Meta(max_length=32)]
_Words = Annotated[tuple[str, ...], Meta(max_length=32)]
Bindings = dict[str, tuple[str, ...]]  # "map.action" → its controls

PAIR_LAYOUTS = ("fighter_left", "fighter_right")
_LIVE_TOGETHER = (  # maps, or single actions
    {"fight", "fighter"},
    {"fight", *PAIR_LAYOUTS},
    {"retry", "fighter", "fight.pause"},
    {"practice", "fighter", "fight.pause"},
)
_SPARE_KEYS = [f"key:f{number}" for number in range(2, 10)]
_GIVE_WAY_TO_ORDERS = {
    "tactics.pause",
    "tactics.step",
    "tactics.next",
    "tactics.faster",
    "tactics.details",
}
_GIVE_WAY_TO_EDITING = _GIVE_WAY_TO_ORDERS | {"tactics.slower", "tactics.leave", "tactics.what_if"}


def default_bindings() -> Bindings:
    return dict(_read_defaults())


@functools.cache
def _read_defaults() -> Bindings:
    bindings: Bindings = {}
    for name in ACTIONS:
        bindings |= _read_map(name)
    return bindings


def _read_map(name: str) -> Bindings:
    """Read one map's file, which must list all of its actions, and only controls that exist."""
    path = ASSETS / "input" / f"{name}.toml"
    bindings: Bindings = {}
    for word, controls in read_toml(path, dict[str, _Words]).items():
        action = name_key(word)
        if action not in ACTIONS[name]:
            raise FileError(path, f"`{word}` is not one of its actions: {', '.join(ACTIONS[name])}")
        if f"{name}.{action}" in bindings:
            raise FileError(path, f"`{action}` is given twice, in different letter case")
        bindings[f"{name}.{action}"] = tuple(control.lower() for control in controls)
        for control in bindings[f"{name}.{action}"]:
            if not exists(control) and not (name == "window" and is_chord(control)):
                raise FileError(path, f"there is no control `{control}` - at `{word}`")
    for action in ACTIONS[name]:
        if f"{name}.{action}" not in bindings:
            raise FileError(path, f"`{action}` is missing; `{action} = []` leaves it unbound")
    return bindings


def with_changes(changes: Mapping[str, tuple[str, ...]]) -> Bindings:
    """Return the defaults, overridden by the player's settings.

    Settings may be older than an action, and have given its keys to something else. They keep them.
    """
    defaults = default_bindings()
    chosen = {name: found for name, found in _lowered(changes).items() if name in defaults}
    bindings = defaults | chosen
    for action in defaults:
        if action not in chosen:
            bindings[action] = _giving_way(bindings, action, chosen)
    return bindings


def _giving_way(bindings: Bindings, action: str, chosen: Bindings) -> tuple[str, ...]:
    """Return an action's controls, less those chosen for others.

    A spare key stands in for its last one.
    """
    # Of two keys that are joined by `+`, it is the held one that must be free.
    kept = tuple(c for c in bindings[action] if not clashes(chosen, action, c.partition("+")[0]))
    had_key, has_key = (any(belongs_to(c, "key") for c in cs) for cs in (bindings[action], kept))
    if has_key or not had_key:
        return kept
    spare = [key for key in _SPARE_KEYS if not clashes(bindings, action, key)]
    return (*spare[:1], *kept)


def for_one_of_a_pair(bindings: Bindings, number: int) -> Bindings:
    """Return the fighter map with this player's half of the keyboard. Pads stay as they are."""
    own = dict(bindings)
    for action in actions_of(bindings, "fighter"):
        keys = bindings[action.replace("fighter", PAIR_LAYOUTS[number], 1)]
        own[action] = keys + tuple(c for c in bindings[action] if not belongs_to(c, "key"))
    return own


def actions_of(bindings: Bindings, *maps: str) -> list[str]:
    prefixes = tuple(f"{name}." for name in maps)
    return [action for action in bindings if action.startswith(prefixes)]


def clashes(bindings: Bindings, action: str, control: str) -> list[str]:
    """Return the other actions, live at the same time, that already have this control."""
    return [
        other
        for other, found in bindings.items()
        if control in found and other != action and _live_together(action, other)
    ]


def rebind(bindings: Bindings, action: str, control: str, kind: DeviceKind) -> Bindings:
    """Return the changes that make `control` the action's first on its device.

    An action of the same map that had it gets the old control in exchange. One of another map only
    loses it: a tool must not turn up under a finger that expects an attack.
    """
    old = next((c for c in bindings[action] if belongs_to(c, kind)), None)
    changes = {action: (control, *(c for c in bindings[action] if c not in (old, control)))}
    for other in clashes(bindings, action, control):
        free = old and not clashes(bindings | changes, other, old)
        given = old if free and _map_of(other) == _map_of(action) else None
        changes[other] = tuple(
            filter(None, (given if c == control else c for c in bindings[other]))
        )
    return changes


def up_beside(action: str) -> str | None:
    """Return the Up of the same layout if this action is a jump, since they may share a control."""
    layout, _, word = action.partition(".")
    return f"{layout}.up" if word == "jump" else None


def share(bindings: Bindings, action: str, other: str, control: str) -> Bindings:
    """Return the changes that add `control` to an action while the other keeps it too."""
    return {action: tuple(dict.fromkeys((*bindings[action], control))), other: bindings[other]}


def _live_together(first: str, second: str) -> bool:
    maps = {_map_of(first), _map_of(second)}
    if maps == {"tactics", "orders"}:
        return not {first, second} & _GIVE_WAY_TO_ORDERS
    if maps == {"tactics", "editing"}:
        return not {first, second} & _GIVE_WAY_TO_EDITING
    grouped = (all({a, _map_of(a)} & group for a in (first, second)) for group in _LIVE_TOGETHER)
    return len(maps) == 1 or "window" in maps or any(grouped)


def _map_of(action: str) -> str:
    return action.partition(".")[0]


def _lowered(bindings: Mapping[str, tuple[str, ...]]) -> Bindings:
    return {name.lower(): tuple(c.lower() for c in found) for name, found in bindings.items()}
