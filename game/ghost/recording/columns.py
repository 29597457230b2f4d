"""A recording with an array of ticks wherever a view has one number, and what happened in it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from game.fighter import THRUST_LEAD, feel, move_named, shipped_moves
from game.fighter.view import Event, FighterView, FightView, Kind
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


def before(values: NDArray[Any]) -> NDArray[Any]:
    """Each tick's previous value. The first tick has none, and keeps its own."""
    return np.concatenate((values[:1], values[:-1]))


def and_not(this: Flag, that: Flag) -> Flag:
    """Return `this and not that`, for single flags and for masks alike."""
    return this > that


def ticks_since(happened: Mask, never: int) -> Ticks:
    """For each tick, how long ago the mask was last true, and `never` at most."""
    ticks = np.arange(len(happened))
    last = np.maximum.accumulate(np.where(happened, ticks, -never))
    since: Ticks = np.minimum(ticks - last, never)
    return since


CHEST = 0.9


class Deeds:
    """What a spectator would say happened, from views alone: flags for one tick, or masks for
    columns. `a > b` reads "a and not b" for both."""

    def __init__(self, now: Any, was: Any = None) -> None:
        was = was or _Before(now)
        took_off, moving = now.since_jump < was.since_jump, now.state == "move"
        self.air_jump: Mask = now.air_jumps < was.air_jumps
        self.wall_jump: Mask = (took_off & (was.on_wall > was.grounded)) > self.air_jump
        self.jump: Mask = took_off > (self.air_jump | self.wall_jump)
        self.dash: Mask = (now.state == "dash") > (was.state == "dash")
        self.landing: Mask = now.grounded > was.grounded
        self.hurt: Mask = now.since_hurt < was.since_hurt
        self.hit: Mask = now.since_hit < was.since_hit
        self.lost = was.health - now.health
        self.move: Mask = moving & ((now.move != was.move) | (now.move_tick < was.move_tick))
        self.attack: Mask = self.move & now.attacking
        self.parry: Mask = self.move > now.attacking
        # A parry that works ends before its time, unlike one that runs its course or is hit.
        guards = [m.startup + m.active for m in shipped_moves().by_name.values() if not m.is_attack]
        guarding = ((was.state == "move") > was.attacking) & (was.move_tick < max([0, *guards]))
        self.parried: Mask = guarding > (moving | now.stunned)


class _Before:
    def __init__(self, columns: BodyColumns) -> None:
        self._columns = columns

    def __getattr__(self, name: str) -> Any:
        return before(getattr(self._columns, name))


def begins(holds: Mask) -> Mask:
    began: Mask = holds & ~before(holds)
    return began


def followed(cue: Mask, deed: Mask, soonest: int, latest: int) -> int:
    """How many of the cues had the deed from `soonest` to `latest` ticks after them."""
    ticks, deeds = np.flatnonzero(cue), np.flatnonzero(deed)
    first = np.searchsorted(deeds, ticks + soonest)
    return int((np.searchsorted(deeds, ticks + latest, side="right") > first).sum())


def events_between(last: FightView, view: FightView) -> Iterator[Event]:
    """What the rules would have reported: all but a slip."""
    if len(last.shots) == 2 and not view.shots:
        a, b = last.shots
        if abs(a.x - b.x) < 1:
            yield Event("clash", 0, (a.x + b.x) / 2, (a.y + b.y) / 2)
    for side, (was, now) in enumerate(((last.me, view.me), (last.opponent, view.opponent))):
        x, y, facing, deeds = now.x, now.y, now.facing, Deeds(now, was)
        for kind, power in (*_own_doing(was, now, deeds), *_falling(was, now)):
            yield Event(kind, side, x, y, facing, power)
        if now.since_hurt == 0:
            blow = side, x + 0.2 * facing, y + CHEST, -facing, deeds.lost
            yield Event("hit", *blow)
            if (move := move_named(was.move)) and move.phase(was.move_tick + 1) == "recovery":
                yield Event("punish", *blow)
            if not now.health:
                yield Event("knockout", *blow)
            elif now.combo >= feel.COMBO_LIMIT:
                yield Event("break free", side, x, y, facing)
        elif deeds.parried:
            yield Event("parry", side, x + 0.3 * facing, y + CHEST, facing)
        elif deeds.lost > 0:
            yield Event("stall", side, x, y, facing, deeds.lost)


def _own_doing(was: FighterView, now: FighterView, deeds: Deeds) -> Iterator[tuple[Kind, float]]:
    if now.since_jump == 0:
        yield "air jump" if deeds.air_jump else "wall jump" if deeds.wall_jump else "jump", 0
    if now.since_landing == 0:
        yield "land", -was.vy
    if deeds.dash or was.dash_ready > now.dash_ready:
        yield "dash", 0
    if (move := move_named(now.move)) and now.move_tick != was.move_tick:
        if now.move_tick == max(1, move.startup - THRUST_LEAD):
            yield "swing", move.damage
        if move.shot and now.move_tick == move.startup:
            yield "shot", 0
    if now.charge == 1 > was.charge:
        yield "charge", 0


def _falling(was: FighterView, now: FighterView) -> Iterator[tuple[Kind, float]]:
    if now.down and not was.down:
        yield "knockdown", 0
    elif was.down and not now.down and now.since_hurt:
        yield "get up", 0
    elif was.tumbling and not now.tumbling and now.untouchable and now.state != "dash":
        yield "tech", 0
    elif was.stunned and now.stunned and now.since_hurt:
        if now.on_wall and was.vx * now.vx < 0:
            yield "bounce", abs(was.vx)
        elif was.vy < 0 < now.vy:
            yield "bounce", -was.vy
