"""A recording with an array of ticks wherever a view has one number, and what happened in it."""

from typing import TYPE_CHECKING, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.fighter import feel, shipped_moves
from game.fighter.view import FighterView
from game.ghost.recording.recording import (
    POSITION,
    SHARE,
    SHOT_SLOTS,
    SPEED,
    STATES,
    Recording,
    Rows,
)

Ticks = NDArray[np.intp]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]
Scalar = TypeVar("Scalar", bound=np.generic)
# One tick's value in a fight, or an array of many ticks' when a recording is studied.
Flag = bool | Mask
Number = float | NDArray[np.floating] | NDArray[np.integer] | Mask

_SCALES = {"x": POSITION, "y": POSITION, "vx": SPEED, "vy": SPEED}
_SCALES |= dict.fromkeys(("stale", "charge", "stalling"), SHARE)
_FLAGS = frozenset(
    ("grounded", "on_wall", "dash_ready", "stunned", "attacking", "frozen", "untouchable", "mine")
) | {"tumbling", "down", "charged"}


class BodyColumns:
    """One fighter or shot, with a FighterView's names and an array of ticks for each."""

    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    facing: Floats
    health: Floats
    grounded: Mask
    on_wall: Mask
    air_jumps: Floats
    dash_ready: Mask
    stunned: Mask
    move: NDArray[np.str_]  # empty for none
    move_tick: Floats
    attacking: Mask
    state: NDArray[np.str_]
    frozen: Mask
    untouchable: Mask
    combo: Floats
    since_hurt: Floats
    since_hit: Floats
    since_jump: Floats
    since_landing: Floats
    tumbling: Mask
    down: Mask
    stale: Floats
    charge: Floats
    charged: Mask
    stalling: Floats
    mine: Mask  # of a shot

    def __init__(self, recording: Recording, who: str, ticks: Ticks | slice) -> None:
        self._recording = recording
        self._who = who
        self._ticks = ticks

    if not TYPE_CHECKING:  # so that a misspelt name is a type error

        def __getattr__(self, name):
            """Work out a column when it is first asked for, and keep it."""
            setattr(self, name, column := self._read(name))
            return column

    def _read(self, name: str) -> NDArray[np.generic]:
        if name == "move":
            return np.array(("", *self._recording.moves))[self._settled_moves()[self._ticks]]
        column = self._recording.column(f"{self._who}.{name}")[self._ticks]
        if name == "state":
            return np.array(STATES)[column]
        return column != 0 if name in _FLAGS else column / _SCALES.get(name, 1)

    def _settled_moves(self) -> Rows:
        """Return each tick's move. One that was aimed late has its later name from the start."""
        moves = self._recording.column(f"{self._who}.move").copy()
        ages = self._recording.column(f"{self._who}.move_tick")
        for age in range(feel.AIM_GRACE, 0, -1):
            goes_on = np.flatnonzero((ages[1:] == age) & (ages[:-1] == age - 1))
            moves[goes_on] = moves[goes_on + 1]
        return moves


class Columns:
    """Arithmetic that is written for a FightView works on these too, for all the ticks at once."""

    def __init__(self, recording: Recording, ticks: Ticks | slice = slice(None)) -> None:
        self.stage = recording.stage
        self.me = BodyColumns(recording, "me", ticks)
        self.opponent = BodyColumns(recording, "opponent", ticks)
        self.shots = tuple(BodyColumns(recording, f"shot{i}", ticks) for i in range(SHOT_SLOTS))


def before(values: NDArray[Scalar]) -> NDArray[Scalar]:
    """Return each tick's previous value. The first tick has none, and keeps its own."""
    return np.concatenate((values[:1], values[:-1]))


def and_not(this: Flag, that: Flag) -> Flag:
    """Return `this and not that`, for single flags and for masks alike."""
    return this > that


def ticks_since(happened: Mask, never: int) -> Ticks:
    """Return how long ago the mask was last true at each tick, and `never` at most."""
    ticks = np.arange(len(happened))
    last = np.maximum.accumulate(np.where(happened, ticks, -never))
    since: Ticks = np.minimum(ticks - last, never)
    return since


class Deeds:
    """What a spectator would say a fighter began on each tick, going by its views alone."""

    def __init__(self, now: BodyColumns) -> None:
        took_off = now.since_jump < before(now.since_jump)
        moving = now.state == "move"
        self.air_jump = now.air_jumps < before(now.air_jumps)
        self.wall_jump = took_off & before(now.on_wall & ~now.grounded) & ~self.air_jump
        self.jump = took_off & ~self.air_jump & ~self.wall_jump
        self.dash = begins(now.state == "dash")
        self.landing = begins(now.grounded)
        self.hurt = now.since_hurt < before(now.since_hurt)
        self.hit = now.since_hit < before(now.since_hit)
        self.lost = before(now.health) - now.health
        is_new = (now.move != before(now.move)) | (now.move_tick < before(now.move_tick))
        self.move: Mask = moving & is_new
        self.attack = self.move & now.attacking
        self.parry = self.move & ~now.attacking
        self.parried: Mask = before(np.asarray(is_guarding(now))) & ~moving & ~now.stunned


def is_guarding(fighter: FighterView | BodyColumns) -> Flag:
    """Say whether a parry is still active. One that works ends now, before its time."""
    guards = [m.startup + m.active for m in shipped_moves().by_name.values() if not m.is_attack]
    is_parrying = and_not(fighter.state == "move", fighter.attacking)
    return is_parrying & (fighter.move_tick < max(guards, default=0))


def begins(holds: Mask) -> Mask:
    began: Mask = holds & ~before(holds)
    return began


def followed(cue: Mask, deed: Mask, soonest: int, latest: int) -> int:
    """Count the cues that had the deed from `soonest` to `latest` ticks after them."""
    ticks = np.flatnonzero(cue)
    deeds = np.flatnonzero(deed)
    first = np.searchsorted(deeds, ticks + soonest)
    return int((np.searchsorted(deeds, ticks + latest, side="right") > first).sum())
