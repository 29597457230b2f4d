"""Controls are named parts of a device, such as `key:w`, `pad:a`, `stick:left` or `joy:3`."""

import math
from typing import Literal

DeviceKind = Literal["key", "pad", "joy"]  # a keyboard, a recognised pad, an unknown joystick

KEYBOARD = -1  # as a device number; a pad's is its instance id
SIGN = "sign"  # `sign:plus` is the key with + on it, wherever this keyboard has that
CONTROL_PATTERN = r"^(key|sign|pad|stick|joy):[a-z0-9_+-]{1,24}$"

DEAD_ZONE = 0.35
RELEASE_ZONE = 0.28  # a little smaller, so that a stick resting on the edge does not chatter
# The share of a push that must lie along an axis. Up and down take more: they change an attack.
SIDEWAYS, UPRIGHT = 0.38, 0.55

_LABELS = {
    "left": "←", "right": "→", "up": "↑", "down": "↓", "return": "Enter", "escape": "Esc",
    "pageup": "PgUp", "pagedown": "PgDn", "comma": ",", "period": ".", "slash": "/",
    "semicolon": ";", "apostrophe": "'", "minus": "−", "equals": "+", "leftbracket": "[",
    "rightbracket": "]", "backslash": "\\", "grave": "`", "capslock": "Caps Lock",
    "lctrl": "Left Ctrl", "rctrl": "Right Ctrl", "lalt": "Left Alt", "ralt": "Right Alt",
    "lshift": "Left Shift", "rshift": "Right Shift", "plus": "+", "multiply": "×", "divide": "/",
    "lalt+return": "Alt+Enter", "ralt+return": "Right Alt+Enter",
}  # fmt: skip


def belongs_to(control: str, kind: DeviceKind) -> bool:
    prefix, _, name = control.partition(":")
    if prefix == "stick" or (prefix == "pad" and name in ("left", "right", "up", "down")):
        return kind != "key"  # an unknown joystick's first stick and its hat go by these names too
    return prefix == kind


def is_button(control: str) -> bool:
    """Nothing but a finger presses one, whereas a stick or an axis can drift."""
    return not control.startswith(("stick:", "joy:axis"))


def label(control: str) -> str:
    prefix, _, name = control.partition(":")
    if prefix == "joy":
        return f"Button {int(name) + 1}" if name.isdigit() else name.capitalize()
    if name.startswith("kp_"):
        return f"Num {label(f'key:{name[3:]}')}"
    return _LABELS.get(name) or (name.upper() if len(name) <= 2 else name.capitalize())


def stick_controls(x: float, y: float, was_pushed: bool) -> set[str]:
    """The directions that a stick holds, with y up. The dead zone is a circle, not a cross."""
    push = math.hypot(x, y)
    if push < (RELEASE_ZONE if was_pushed else DEAD_ZONE):
        return set()
    held = set()
    if abs(x) > SIDEWAYS * push:
        held.add("stick:right" if x > 0 else "stick:left")
    if abs(y) > UPRIGHT * push:
        held.add("stick:up" if y > 0 else "stick:down")
    return held
