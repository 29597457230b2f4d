"""The classic ghost's terms: a state as one 32-bit number, and an input that is relative."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import ALL_BUTTONS, Button, InputFrame
from game.fighter.moves import shipped_moves
from game.fighter.view import FightView

CLOSE, MEDIUM, FAR, BEHIND = 0b00, 0b01, 0b10, 0b11
PROJECTION_SECONDS = 0.25
JUST = TICKS_PER_SECOND // 4


@dataclass(frozen=True)
class Tweaks:
    """The article's tweaks and its future steps, as switches. The defaults are the article's."""

    attack_stretch: bool = True  # without it the ghost is reluctant to attack
    attack_toward: bool = True  # without it the ghost sometimes attacks the wrong way
    behind: bool = False  # the projected X range's spare value means "behind me"
    memory_bits: bool = False  # bits 26 and 27: just jumped, just landed


ARTICLE = Tweaks()


def distance_to_range(distance: float) -> int:
    distance = abs(distance)
    return CLOSE if distance < 1 else MEDIUM if distance < 4 else FAR


def attack_hash(name: str) -> int:
    """One byte, the same in every process, which Python's own `hash` is not."""
    return zlib.crc32(name.encode()) & 0xFF


def offsets(view: FightView) -> tuple[float, float, float, float]:
    """Where the opponent is from here, and where it will be in a quarter of a second."""
    me, opponent = view.me, view.opponent
    dx, dy = opponent.x - me.x, opponent.y - me.y
    projected_dx = dx + (opponent.vx - me.vx) * PROJECTION_SECONDS
    projected_dy = dy + (opponent.vy - me.vy) * PROJECTION_SECONDS
    return dx, dy, projected_dx, projected_dy


def snapshot(view: FightView, tweaks: Tweaks = ARTICLE) -> int:
    me, opponent = view.me, view.opponent
    dx, dy, projected_dx, projected_dy = offsets(view)
    behind = tweaks.behind and projected_dx * me.facing < 0
    bits = (
        me.attacking << 0
        | opponent.attacking << 1
        | distance_to_range(dx) << 2
        | distance_to_range(dy) << 4
        | (BEHIND if behind else distance_to_range(projected_dx)) << 6
        | distance_to_range(projected_dy) << 8
        | me.grounded << 10
        | me.stunned << 11
        | (me.since_hurt < JUST) << 12
        | opponent.stunned << 13
        | (me.air_jumps > 0) << 14
        | me.dash_ready << 15
        | me.on_wall << 16
        | (attack_hash(me.move) if me.move and me.attacking else 0) << 17
        | (me.since_hit < JUST) << 25
    )
    if tweaks.memory_bits:
        bits |= (me.since_jump < JUST) << 26 | (me.since_landing < JUST) << 27
    return bits


_RANGES = ("close", "mid range", "far", "behind")
_HEIGHTS = ("level", "height gap", "big height gap", "overhead")
_FLAGS = {
    1: "foe attacks", 11: "stunned", 12: "just hurt", 13: "foe stunned", 25: "just hit",
    16: "at a wall", 26: "just jumped", 27: "just landed", 14: "airjump left", 15: "dash ready",
}  # fmt: skip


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


MAX_ROWS = 30_000
# Bits 17 to 24 hash that game's animation names, and those above 25 were experiments.
SHARED_BITS = (1 << 17) - 1 | 1 << 25
NEXT_X, NEXT_Y = 0b11 << 6, 0b11 << 8

Sign = Annotated[int, Meta(ge=-1, le=1)]


class Row(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    state: Annotated[int, Meta(ge=0, le=SHARED_BITS)]
    toward: Sign
    y: Sign
    buttons: Annotated[int, Meta(ge=0, le=int(ALL_BUTTONS))]
    weight: Annotated[float, Meta(gt=0, le=MAX_ROWS)]


ImportedRows = Annotated[tuple[Row, ...], Meta(max_length=MAX_ROWS)]


def imported_key(rows: ImportedRows) -> Callable[[FightView], int]:
    """Where a file has a fourth projected range, it means to the right, or higher up."""
    right, up = (any(row.state & field == field for row in rows) for field in (NEXT_X, NEXT_Y))

    def key(view: FightView) -> int:
        _, _, dx, dy = offsets(view)
        fourth = NEXT_X * (right and dx > 0) | NEXT_Y * (up and dy > 0)
        return snapshot(view) & SHARED_BITS | fourth

    return key


class Input(NamedTuple):
    toward: int  # 1 is toward the opponent and -1 is away, whichever side they are on
    y: int
    buttons: Button


def sampled(frames: Sequence[InputFrame], toward: int) -> Input:
    """Several ticks as one input. Every tick counts, so that not even the quickest tap is lost."""
    x = y = buttons = 0
    for frame in frames:
        x, y, buttons = frame.x or x, frame.y or y, buttons | int(frame.buttons)
    return Input(x * toward, y, Button(buttons))


def input_words(choice: Input) -> str:
    """Such as "Dash away" or "Up heavy"."""
    toward, y, buttons = choice
    pressed = " + ".join(str(button.name).lower() for button in Button if button in buttons)
    aim = {1: "up", 0: "", -1: "down"}[y]
    way = {1: "toward", 0: "", -1: "away"}[toward]
    if not pressed:
        pressed = "run" if way else "" if aim else "wait"
    return " ".join(filter(None, (aim, pressed, way))).capitalize()
