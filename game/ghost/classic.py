"""The classic ghost in a fight: a state is one 32-bit number, and an input is relative.

12 samples a second go in, and 4 choices a second come out.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.ai.classic_ghost import ClassicGhost
from game.fighter import TICKS_PER_SECOND, FightView, shipped_moves
from game.fighter.inputs import ALL_BUTTONS, ATTACKS, NEUTRAL, NO_BUTTONS, Button, InputFrame
from game.ghost.recording import Recording, attended_spans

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
    """Return a byte for an attack's name, the same in every process, unlike Python's `hash`."""
    return zlib.crc32(name.encode()) & 0xFF


def offsets(view: FightView) -> tuple[float, float, float, float]:
    """Return where the opponent is from here, and where it will be in a quarter of a second."""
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
    """Describe a snapshot in a few phrases.

    The most telling come first. The original game's fourth X range means something else.
    """
    x, y, next_x, next_y = (snapshot >> bit & 0b11 for bit in (2, 4, 6, 8))
    words = [_RANGES[x], "grounded" if snapshot >> 10 & 1 else "in the air"]
    if snapshot & 1:
        byte = snapshot >> 17 & 0xFF
        moves = shipped_moves().by_name
        words.append(next((name for name in moves if attack_hash(name) == byte), "attacking"))
    if next_x != x:
        where = "to the right" if imported and next_x == BEHIND else _RANGES[next_x]
        words.append(f"next: {where}")
    if y:
        words.append(_HEIGHTS[y])
    if next_y != y:
        words.append(f"next: {_HEIGHTS[next_y]}")
    return words + [word for bit, word in _FLAGS.items() if snapshot >> bit & 1]


MAX_ROWS = 30_000
# Bits 17 to 24 hash that game's animation names, and those above 25 were experiments.
SHARED_BITS = (1 << 17) - 1 | 1 << 25
NEXT_X, NEXT_Y = 0b11 << 6, 0b11 << 8

Sign = Annotated[int, Meta(ge=-1, le=1)]


class Row(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """One weighted input of an imported table, with the snapshot that it belongs to."""

    state: Annotated[int, Meta(ge=0, le=SHARED_BITS)]
    toward: Sign
    y: Sign
    buttons: Annotated[int, Meta(ge=0, le=int(ALL_BUTTONS))]
    weight: Annotated[float, Meta(gt=0, le=MAX_ROWS)]


ImportedRows = Annotated[tuple[Row, ...], Meta(max_length=MAX_ROWS)]


def imported_key(rows: ImportedRows) -> Callable[[FightView], int]:
    """Return the key by which an imported table is looked up.

    Where a file has a fourth projected range, it means to the right, or higher up.
    """
    right, up = (any(row.state & field == field for row in rows) for field in (NEXT_X, NEXT_Y))

    def key(view: FightView) -> int:
        _, _, dx, dy = offsets(view)
        fourth = NEXT_X * (right and dx > 0) | NEXT_Y * (up and dy > 0)
        return snapshot(view) & SHARED_BITS | fourth

    return key


class Input(NamedTuple):
    """A sampled input, with the stick as toward or away."""

    toward: int  # 1 is toward the opponent and -1 is away, whichever side they are on
    y: int
    buttons: Button


def sampled(frames: Sequence[InputFrame], toward: int) -> Input:
    """Merge several ticks into one input, so that not even the quickest tap is lost."""
    x = y = buttons = 0
    for frame in frames:
        x = frame.x or x
        y = frame.y or y
        buttons = buttons | int(frame.buttons)
    return Input(x * toward, y, Button(buttons))


def input_words(choice: Input) -> str:
    """Describe an input, as in "Dash away" or "Up heavy"."""
    toward, y, buttons = choice
    pressed = " + ".join(str(button.name).lower() for button in Button if button in buttons)
    aim = {1: "up", 0: "", -1: "down"}[y]
    way = {1: "toward", 0: "", -1: "away"}[toward]
    if not pressed:
        pressed = "run" if way else "" if aim else "wait"
    return " ".join(filter(None, (aim, pressed, way))).capitalize()


SAMPLE_TICKS = TICKS_PER_SECOND // 12
DECISION_TICKS = TICKS_PER_SECOND // 4
STRETCH_STATES = 6

Table = ClassicGhost[FightView, int, Input]


class Lookup(NamedTuple):
    """One choice from the classic table, kept so that a panel can show it."""

    snapshot: int
    known: bool
    options: dict[Input, float]
    chosen: Input


class ClassicFighter:
    """Plays a fighter from the article's table of snapshots and inputs."""

    def __init__(self, seed: int, tweaks: Tweaks = ARTICLE, rows: ImportedRows = ()) -> None:
        """Imported `rows` came stretched and keyed: of the tweaks, attack-toward is left."""
        self.tweaks = tweaks
        self.table = Table(imported_key(rows) if rows else partial(snapshot, tweaks=tweaks), seed)
        for row in rows:
            self.table.group(row.state, Input(row.toward, row.y, Button(row.buttons)), row.weight)
        self.decision: Lookup | None = None
        self._ticks_left = 0
        self._held = self._player_held = NO_BUTTONS
        self._stretching: dict[Button, int] = {}  # attack → the states that it has yet to cover
        self._next_tick = 0
        self._sampling: list[tuple[FightView, InputFrame]] = []

    known = property(lambda self: self.table.known)
    unknown = property(lambda self: self.table.unknown)

    def decide(self, view: FightView) -> InputFrame:
        let_go = NO_BUTTONS
        if self._ticks_left == 0:
            self._ticks_left = DECISION_TICKS
            key = self.table.key(view)
            options = self.table.options(key)
            chosen = self.table.choose(options)
            self.decision = chosen and Lookup(key, key in self.table.groups, options, chosen)
            let_go = self._held  # for a tick, or the same button again would not be a press
        self._ticks_left -= 1
        if self.decision is None:
            return NEUTRAL

        toward, y, buttons = self.decision.chosen
        if buttons & ATTACKS and self.tweaks.attack_toward:
            toward = 1
        self._held = buttons & ~let_go
        return InputFrame(toward * view.toward, y, self._held)

    def study(self, recording: Recording) -> None:
        for _ in self.studying(recording):
            pass

    def studying(self, recording: Recording) -> Iterator[None]:
        """Learn a recording, a sample at each step, so that the work can be spread out."""
        for span in attended_spans(recording):
            for start in span[::SAMPLE_TICKS]:
                ticks = range(start, min(start + SAMPLE_TICKS, span.stop))
                self._sample(recording.view(start), [recording.frame(tick) for tick in ticks])
                yield

    def learn(self, view: FightView, frame: InputFrame) -> None:
        """Learn one tick, with the same result as `study`."""
        if self._sampling and view.round_tick != self._sampling[-1][0].round_tick + 1:
            self._finish_sample()
        self._sampling.append((view, frame))
        if len(self._sampling) == SAMPLE_TICKS:
            self._finish_sample()

    def _finish_sample(self) -> None:
        self._sample(self._sampling[0][0], [frame for _, frame in self._sampling])
        self._sampling = []

    def _sample(self, view: FightView, frames: Sequence[InputFrame]) -> None:
        """A snapshot, and the inputs of the 1/12 second that followed it."""
        if view.round_tick != self._next_tick:  # a new round or take owes nothing to the last
            self._stretching = {}
            self._player_held = NO_BUTTONS
        self._next_tick = view.round_tick + len(frames)
        toward, y, buttons = sampled(frames, view.toward)
        if self.tweaks.attack_stretch:
            buttons |= self._stretch(frames)
        self.table.learn(view, Input(toward, y, buttons))

    def _stretch(self, frames: Sequence[InputFrame]) -> Button:
        """The attacks pressed in the 6 states before this one."""
        stretched = Button(sum(self._stretching))
        self._stretching = {a: left - 1 for a, left in self._stretching.items() if left > 1}
        for frame in frames:
            if frame.buttons != self._player_held:
                for attack in frame.buttons & ~self._player_held & ATTACKS:
                    self._stretching[attack] = STRETCH_STATES
                self._player_held = frame.buttons
        return stretched
