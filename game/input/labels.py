"""What is printed on this keyboard's keys and on each pad's buttons."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.input import controls
from game.input.controls import SIGN, DeviceKind, label
from game.input.maps import Bindings, clashes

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
    """A make of pad, which decides its labels. Two of one model share even their GUID."""

    kind: DeviceKind
    name: str
    guid: str

    def label(self, control: str) -> str:
        found = (labels for word, labels in _LABELS_BY_WORD.items() if word in self.name.lower())
        labels: dict[str, str] = next(found, {})
        return labels.get(control.removeprefix("pad:")) or controls.label(control)


# The keys that type something, by their names on a US keyboard.
_ROWS = (
    ("grave", *"1234567890", "minus", "equals"),
    (*"qwertyuiop", "leftbracket", "rightbracket"),
    (*"asdfghjkl", "semicolon", "apostrophe"),
    (*"zxcvbnm", "comma", "period", "slash"),
)
# For each sign: the characters that a key with it may type, and its place on a US keyboard.
_SIGNS = {"minus": ("-", "minus"), "plus": ("+=", "equals")}
_SHOWN_AS = {"-": "−", "ß": "ß"}


class Layout:
    """A keyboard's layout, which decides each key's label and where the signs lie."""

    def __init__(self, characters: Mapping[str, str] | None = None) -> None:
        """`characters` has what each key types, by the key's name. Without it, the layout is US."""
        characters = characters or {}
        # A Greek or a Cyrillic keyboard has the US letters on its keys as well.
        self._characters = dict(characters) if "a" in characters.values() else {}

    def label(self, control: str) -> str:
        name = control.removeprefix("key:")
        if not self._characters or name.isdigit():
            return label(control)
        if character := self._characters.get(name):
            is_plus = name == self._key_with("plus")
            return "+" if is_plus else _SHOWN_AS.get(character, character.upper())
        for row in _ROWS:
            if name in row:  # an accent's key, which types nothing by itself
                place = row.index(name)
                side, neighbour = ("Right", row[place - 1]) if place else ("Left", "1")
                return f"{side} of {self.label(f'key:{neighbour}')}"
        return label(control)

    def with_signs_placed(self, bindings: Bindings) -> Bindings:
        """Replace each `sign:` by the key that bears it here or, if taken, by its US place."""
        placed = dict(bindings)

        def key(action: str, control: str) -> str:
            prefix, _, sign = control.partition(":")
            if prefix != SIGN or sign not in _SIGNS:
                return control
            here = self._key_with(sign)
            free = here and not clashes(placed, action, f"key:{here}")
            return f"key:{here if free else _SIGNS[sign][1]}"

        for action, found in bindings.items():
            placed[action] = tuple(key(action, control) for control in found)
        return placed

    def _key_with(self, sign: str) -> str | None:
        keys = {character: name for name, character in self._characters.items()}
        return next((keys[each] for each in _SIGNS[sign][0] if each in keys), None)
