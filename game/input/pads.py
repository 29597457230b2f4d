"""What sort of pad one is, and what is printed on its buttons."""

from dataclasses import dataclass

from game.input import controls
from game.input.controls import DeviceKind

# Buttons are bound by position, under an Xbox pad's names: `a` is always the lowest.
_PLAYSTATION = {
    "a": "Cross", "b": "Circle", "x": "Square", "y": "Triangle", "lb": "L1", "rb": "R1",
    "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3", "back": "Share", "start": "Options",
}  # fmt: skip
_NINTENDO = {
    "a": "B", "b": "A", "x": "Y", "y": "X", "lb": "L", "rb": "R",
    "lt": "ZL", "rt": "ZR", "back": "−", "start": "+",
}  # fmt: skip
# The first word found in a pad's name decides. pygame does not pass on SDL's own controller type.
_LABELS_BY_WORD = {
    "ps3": _PLAYSTATION | {"back": "Select", "start": "Start"},
    **dict.fromkeys(("ps5", "dualsense"), _PLAYSTATION | {"back": "Create"}),
    **dict.fromkeys(("ps4", "dualshock", "playstation"), _PLAYSTATION),
    **dict.fromkeys(("switch", "joy-con"), _NINTENDO),
}


@dataclass(frozen=True)
class PadModel:
    """Two pads of one model cannot be told apart, even by their GUID."""

    kind: DeviceKind
    name: str
    guid: str

    def label(self, control: str) -> str:
        found = (labels for word, labels in _LABELS_BY_WORD.items() if word in self.name.lower())
        labels: dict[str, str] = next(found, {})
        return labels.get(control.removeprefix("pad:")) or controls.label(control)
