"""What is printed on this keyboard's keys. They are bound by position, so on AZERTY W says Z."""

from collections.abc import Mapping

from game.input.controls import SIGN, label
from game.input.maps import Bindings, clashes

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
        """Each `sign:` becomes the key that bears it here or, if that is taken, its US place."""
        placed = dict(bindings)

        def key(action: str, control: str) -> str:
            prefix, _, sign = control.partition(":")
            if prefix != SIGN or sign not in _SIGNS:
                return control
            here = self._key_with(sign)
            free = here and not clashes(placed, action, f"key:{here}")
            return f"key:{here if free else _SIGNS[sign][1]}"

        for action, controls in bindings.items():
            placed[action] = tuple(key(action, control) for control in controls)
        return placed

    def _key_with(self, sign: str) -> str | None:
        keys = {character: name for name, character in self._characters.items()}
        return next((keys[each] for each in _SIGNS[sign][0] if each in keys), None)
