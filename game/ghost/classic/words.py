"""Snapshots and inputs in plain words, for the brain panel and the exported table."""

from game.fighter.inputs import Button
from game.fighter.moves import shipped_moves
from game.ghost.classic.snapshot import BEHIND, attack_hash
from game.ghost.classic.table import Input

_RANGES = ("close", "mid range", "far", "behind")
_HEIGHTS = ("level", "height gap", "big height gap", "overhead")
_FLAGS = {
    1: "foe attacks",
    11: "stunned",
    12: "just hurt",
    13: "foe stunned",
    25: "just hit",
    16: "at a wall",
    26: "just jumped",
    27: "just landed",
    14: "airjump left",
    15: "dash ready",
}


def snapshot_words(snapshot: int, imported: bool = False) -> list[str]:
    """The most telling come first. The original game's fourth X range means something else."""
    x, y, next_x, next_y = (snapshot >> bit & 0b11 for bit in (2, 4, 6, 8))
    words = [_RANGES[x], "grounded" if snapshot >> 10 & 1 else "in the air"]
    if snapshot & 1:
        byte = snapshot >> 17 & 0xFF
        moves = shipped_moves().by_name
        words.append(next((name for name in moves if attack_hash(name) == byte), "attacking"))
    if next_x != x:
        words.append(f"soon {'to the right' if imported and next_x == BEHIND else _RANGES[next_x]}")
    if y:
        words.append(_HEIGHTS[y])
    if next_y != y:
        words.append(f"soon {_HEIGHTS[next_y]}")
    return words + [word for bit, word in _FLAGS.items() if snapshot >> bit & 1]


def input_words(choice: Input) -> str:
    """Such as "Dash away" or "Up heavy"."""
    toward, y, buttons = choice
    pressed = " + ".join(str(button.name).lower() for button in Button if button in buttons)
    aim = {1: "up", 0: "", -1: "down"}[y]
    way = {1: "toward", 0: "", -1: "away"}[toward]
    if not pressed:
        pressed = "run" if way else "" if aim else "wait"
    return " ".join(filter(None, (aim, pressed, way))).capitalize()
