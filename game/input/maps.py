"""Maps bind actions to controls. The defaults are the files in `assets/input/`."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from game.input.controls import CONTROL_PATTERN, DeviceKind, belongs_to
from game.store.folders import ASSETS
from game.store.schema import read_toml

Control = Annotated[str, Meta(pattern="(?i)" + CONTROL_PATTERN)]
Controls = Annotated[tuple[Control, ...], Meta(max_length=32)]
Bindings = dict[str, tuple[str, ...]]  # "map.action" → its controls

PAIR_LAYOUTS = ("fighter_left", "fighter_right")


def default_bindings() -> Bindings:
    bindings: Bindings = {}
    for path in sorted((ASSETS / "input").glob("[!.]*.toml")):
        actions = read_toml(path, dict[str, Controls])
        bindings |= _lowered({f"{path.stem}.{name}": found for name, found in actions.items()})
    return bindings


def with_changes(changes: Mapping[str, tuple[str, ...]]) -> Bindings:
    """The defaults, overridden by the player's settings."""
    defaults = default_bindings()
    return defaults | {name: found for name, found in _lowered(changes).items() if name in defaults}


def for_one_of_a_pair(bindings: Bindings, number: int) -> Bindings:
    """The fighter map with this player's half of the keyboard. Pads stay as they are."""
    own = dict(bindings)
    for action in actions_of(bindings, "fighter"):
        keys = bindings[action.replace("fighter", PAIR_LAYOUTS[number], 1)]
        own[action] = keys + tuple(c for c in bindings[action] if not belongs_to(c, "key"))
    return own


def actions_of(bindings: Bindings, *maps: str) -> list[str]:
    return [action for action in bindings if action.partition(".")[0] in maps]


def clash(bindings: Bindings, action: str, control: str) -> str | None:
    """Another action, live at the same time, that already has this control."""
    own = action.partition(".")[0]
    if own == "fight":
        rivals = ["fight", "fighter", *PAIR_LAYOUTS]
    elif own in PAIR_LAYOUTS:
        rivals = ["fight", *PAIR_LAYOUTS]
    else:
        rivals = [own, "fight"] if own == "fighter" else [own]
    others = actions_of(bindings, "window", *rivals)
    return next((other for other in others if other != action and control in bindings[other]), None)


def rebind(bindings: Bindings, action: str, control: str, kind: DeviceKind) -> Bindings:
    """The changes that make `control` the action's first on its device. Clashes get the old one."""
    old = next((c for c in bindings[action] if belongs_to(c, kind)), None)
    changes = {action: (control, *(c for c in bindings[action] if c not in (old, control)))}
    while other := clash(bindings | changes, action, control):
        swapped = (old if c == control else c for c in bindings[other])
        changes[other] = tuple(c for c in swapped if c and c != control)
    return changes


def _lowered(bindings: Mapping[str, tuple[str, ...]]) -> Bindings:
    return {name.lower(): tuple(c.lower() for c in found) for name, found in bindings.items()}
