"""Controls are named parts of a device, such as `key:w`, `pad:a`, `stick:left` or `joy:3`."""

import math
import re
from typing import Literal

DeviceKind = Literal["key", "pad", "joy"]  # a keyboard, a recognised pad, an unknown joystick

KEYBOARD = -1  # as a device number; a pad's is its instance id
SIGN = "sign"  # `sign:plus` is the key with + on it, wherever this keyboard has that
CONTROL_PATTERN = r"^(key|sign|pad|stick|joy):[a-z0-9_+-]{1,24}$"

# What the devices can send, as patterns. A key that has no name goes by its scancode.
_KEY = (
    "[a-z0-9]|f[1-9]|f1[0-5]|code[0-9]+|left|right|up|down|space|return|escape|tab|backspace"
    "|[lr](alt|ctrl|shift|super)|capslock|numlockclear|scrollock|menu|mode"
    "|insert|delete|home|end|pageup|pagedown|printscreen|sysreq|pause|clear|help|power|ac_back"
    "|apostrophe|backslash|comma|equals|grave|leftbracket|rightbracket|minus|period|semicolon|slash"
    "|kp_([0-9]|divide|enter|equals|minus|multiply|period|plus)"
    "|nonusbackslash|nonushash|euro|currencysubunit|(international|lang)[1-9]|unknown"
)
_NAMES = {
    "key": _KEY,
    SIGN: "plus|minus",
    "pad": "[abxy]|[lr][bts]|back|start|left|right|up|down|button[0-9]+",
    "stick": "left|right|up|down",
    "joy": "[0-9]+|axis[0-9]+[+-]",
}

DEAD_ZONE = 0.35  # unless the settings give another
RELEASE_MARGIN = 0.07  # inside the dead zone, so that a stick resting on the edge does not chatter
# The share of a push that must lie along an axis. Up and down take more: they change an attack.
SIDEWAYS = 0.38
UPRIGHT = 0.55

_LABELS = {
    "left": "←", "right": "→", "up": "↑", "down": "↓", "return": "Enter", "escape": "Esc",
    "pageup": "PgUp", "pagedown": "PgDn", "comma": ",", "period": ".", "slash": "/",
    "semicolon": ";", "apostrophe": "'", "minus": "−", "equals": "+", "leftbracket": "[",
    "rightbracket": "]", "backslash": "\\", "grave": "`", "capslock": "Caps Lock",
    "lctrl": "Left Ctrl", "rctrl": "Right Ctrl", "lalt": "Left Alt", "ralt": "Right Alt",
    "lshift": "Left Shift", "rshift": "Right Shift", "plus": "+", "multiply": "×", "divide": "/",
    "lalt+return": "Alt+Enter", "ralt+return": "Right Alt+Enter",
}  # fmt: skip


def exists(control: str) -> bool:
    """Say whether any device has a control of this name."""
    prefix, _, name = control.partition(":")
    return prefix in _NAMES and re.fullmatch(_NAMES[prefix], name) is not None


def is_chord(control: str) -> bool:
    """Say whether this is a held key and a pressed one, such as `key:lalt+return`."""
    return re.fullmatch(rf"key:({_KEY})\+({_KEY})", control) is not None


def belongs_to(control: str, kind: DeviceKind) -> bool:
    prefix, _, name = control.partition(":")
    if prefix == "stick" or (prefix == "pad" and name in ("left", "right", "up", "down")):
        return kind != "key"  # an unknown joystick's first stick and its hat go by these names too
    return prefix == kind


def is_button(control: str) -> bool:
    """Say whether this is a button, which cannot drift as a stick or an axis can."""
    return not control.startswith(("stick:", "joy:axis"))


def label(control: str) -> str:
    prefix, _, name = control.partition(":")
    if prefix == "joy":
        return f"Button {int(name) + 1}" if name.isdigit() else name.capitalize()
    if name.startswith("kp_"):
        return f"Num {label(f'key:{name[3:]}')}"
    return _LABELS.get(name) or (name.upper() if len(name) <= 2 else name.capitalize())


def stick_controls(x: float, y: float, was_pushed: bool, dead_zone: float = DEAD_ZONE) -> set[str]:
    """Return the directions that a stick holds, with y up.

    The dead zone is a circle, not a cross.
    """
    push = math.hypot(x, y)
    if push < (dead_zone - RELEASE_MARGIN if was_pushed else dead_zone):
        return set()
    held = set()
    if abs(x) > SIDEWAYS * push:
        held.add("stick:right" if x > 0 else "stick:left")
    if abs(y) > UPRIGHT * push:
        held.add("stick:up" if y > 0 else "stick:down")
    return held
