"""What was seen and pressed on each tick, as a table of 16-bit numbers with a row a tick."""

import array
import struct
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.fighter import TICKS_PER_SECOND, WALL_JUMPS, FightRunner, Stage
from game.fighter.inputs import ALL_BUTTONS, InputFrame, frame_of
from game.fighter.view import LONG_AGO, FighterView, FightView, ShotView, State

Rows = NDArray[np.int16]

# These are the ghost file's format: changing any of them needs a new version and a migration.
POSITION, SPEED = 500, 200  # steps to the unit, and to the unit a second
SHARE = 60  # steps from 0 to 1
STATES: tuple[State, ...] = (
    "stand", "run", "crouch", "squat", "air", "slide", "dash", "move", "stun", "out",
)  # fmt: skip
_ANY, _FLAG, _SIGN, _COUNT = (-32767, 32767), (0, 1), (-1, 1), (0, LONG_AGO)
_X, _Y = (-20 * POSITION, 20 * POSITION), (0, 20 * POSITION)
_FIGHTER = {
    "x": _X, "y": _Y, "vx": _ANY, "vy": _ANY, "facing": _SIGN, "health": (0, 1000),
    "grounded": _FLAG, "on_wall": _FLAG, "air_jumps": _COUNT, "dash_ready": _FLAG,
    "stunned": _FLAG, "move": _COUNT, "move_tick": (0, 1000), "attacking": _FLAG,
    "state": (0, len(STATES) - 1), "frozen": _FLAG, "untouchable": _FLAG, "combo": _COUNT,
    "since_hurt": _COUNT, "since_hit": _COUNT, "since_jump": _COUNT, "since_landing": _COUNT,
}  # fmt: skip
# Version 2 added these. Older takes are read with zeros in them, so zero means "as it was then".
_METERS = {
    "tumbling": _FLAG, "down": _FLAG, "stale": (0, SHARE), "charge": (0, SHARE), "charged": _FLAG,
    "wall_jumps_used": _COUNT, "stalling": (0, SHARE),
}  # fmt: skip
_SHOT = {"x": _ANY, "y": _ANY, "vx": _ANY, "mine": _FLAG}  # an empty slot has no speed
SHOT_SLOTS = 2
_LONGEST_ROUND = 32768  # ticks; a longer one is recorded as if it began again
LIMITS = {
    "round_tick": (0, _LONGEST_ROUND - 1),
    "input.x": _SIGN,
    "input.y": _SIGN,
    "input.buttons": (0, int(ALL_BUTTONS)),
    **{f"{who}.{name}": span for who in ("me", "opponent") for name, span in _FIGHTER.items()},
    **{f"shot{i}.{name}": span for i in range(SHOT_SLOTS) for name, span in _SHOT.items()},
    **{f"{who}.{name}": span for who in ("me", "opponent") for name, span in _METERS.items()},
    "opponent_input.x": _SIGN,
    "opponent_input.y": _SIGN,
    "opponent_input.buttons": (0, int(ALL_BUTTONS)),
    "opponent_input.known": _FLAG,
}
COLUMNS = {name: i for i, name in enumerate(LIMITS)}
_ME, _OPPONENT, _SHOTS = COLUMNS["me.x"], COLUMNS["opponent.x"], COLUMNS["shot0.x"]
_MY_METERS, _THEIR_METERS = COLUMNS["me.tumbling"], COLUMNS["opponent.tumbling"]
_THEIR_INPUT = COLUMNS["opponent_input.x"]
_ROW = struct.Struct(f"{len(COLUMNS)}h")  # several times quicker than `array.extend`


class Recording:
    """A stretch of play, readable tick by tick or a column at a time."""

    def __init__(self, stage: Stage, moves: tuple[str, ...], rows: Rows) -> None:
        self.stage = stage
        self.moves = moves  # the `move` columns count from 1 into this; 0 is no move
        self.rows = rows

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[tuple[FightView, InputFrame]]:
        return ((self.view(tick), self.frame(tick)) for tick in range(len(self)))

    def column(self, name: str) -> Rows:
        """Return a column as it is stored. Divide it by POSITION or SPEED for world units."""
        return self.rows[:, COLUMNS[name]]

    @property
    def inputs(self) -> Rows:
        """x, y and buttons for each tick."""
        return self.rows[:, 1:_ME]

    @property
    def opponent_inputs(self) -> Rows | None:
        """The same for the other side, unless the recording is too old to have them."""
        return self.rows[:, _THEIR_INPUT:-1] if self.column("opponent_input.known").all() else None

    def without_opponent_inputs(self) -> "Recording":
        rows = self.rows.copy()
        rows[:, _THEIR_INPUT : COLUMNS["opponent_input.known"] + 1] = 0
        return Recording(self.stage, self.moves, rows)

    def swapped(self, opponent_inputs: Rows) -> "Recording":
        """Return the same ticks, as the opponent saw and played them."""
        other = {"me": "opponent", "opponent": "me", "opponent_input": "input"}
        names = [name.partition(".") for name in COLUMNS]
        sources = [COLUMNS.get(other.get(who, who) + dot + what, -1) for who, dot, what in names]
        rows = self.rows[:, sources]
        rows[:, 1:_ME] = opponent_inputs
        rows[:, -1] = 1
        for slot in range(SHOT_SLOTS):
            rows[:, COLUMNS[f"shot{slot}.mine"]] ^= self.column(f"shot{slot}.vx") != 0
        return Recording(self.stage, self.moves, rows)

    def clip(self, ticks: range) -> "Recording":
        return Recording(self.stage, self.moves, self.rows[ticks.start : ticks.stop])

    def without(self, ticks: range) -> "Recording":
        """Cut these ticks out. The gap shows in `round_tick`, so no model joins its two sides."""
        rows = np.concatenate((self.rows[: ticks.start], self.rows[ticks.stop :]))
        return Recording(self.stage, self.moves, rows)

    def frame(self, tick: int) -> InputFrame:
        return frame_of(*self.rows[tick, 1:_ME].tolist())

    def view(self, tick: int) -> FightView:
        row: list[int] = self.rows[tick].tolist()
        slots = (row[i : i + len(_SHOT)] for i in range(_SHOTS, _MY_METERS, len(_SHOT)))
        shots = tuple(
            ShotView(x / POSITION, y / POSITION, vx / SPEED, bool(mine))
            for x, y, vx, mine in slots
            if vx
        )
        me = self._fighter(row[_ME:_OPPONENT], row[_MY_METERS:_THEIR_METERS])
        opponent = self._fighter(row[_OPPONENT:_SHOTS], row[_THEIR_METERS:_THEIR_INPUT])
        return FightView(tick, me, opponent, self.stage, shots, round_tick=row[0])

    def check(self) -> None:
        """Raise ValueError if a number is one that no fight could have produced."""
        limits = LIMITS | dict.fromkeys(("me.move", "opponent.move"), (0, len(self.moves)))
        found = zip(self.rows.min(axis=0), self.rows.max(axis=0), strict=True)
        for (name, (lowest, highest)), (least, most) in zip(limits.items(), found, strict=True):
            if least < lowest or most > highest:
                raise ValueError(f"`{name}` is outside {lowest} to {highest}")

    def _fighter(self, row: list[int], meters: list[int]) -> FighterView:
        x, y, vx, vy, facing, health, grounded, on_wall, air_jumps, dash_ready, *rest = row
        stunned, move, move_tick, attacking, state, frozen, untouchable, combo, *since = rest
        hurt, hit, jump, landing = since
        tumbling, down, stale, charge, charged, wall_jumps_used, stalling = meters
        return FighterView(
            x / POSITION, y / POSITION, vx / SPEED, vy / SPEED, facing or 1, health,
            bool(grounded), bool(on_wall), air_jumps, bool(dash_ready), bool(stunned),
            self.moves[move - 1] if move else None, move_tick, bool(attacking), STATES[state],
            bool(frozen), bool(untouchable), combo, hurt, hit, jump, landing,
            bool(tumbling), bool(down), stale / SHARE, charge / SHARE, bool(charged),
            WALL_JUMPS - wall_jumps_used, stalling / SHARE,
        )  # fmt: skip


class Recorder:
    """Collects one fighter's views and inputs on one stage."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._numbers = array.array("h")
        self._moves: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._numbers) // len(COLUMNS)

    def record(self, view: FightView, frame: InputFrame, theirs: InputFrame | None = None) -> None:
        """Add a tick. With the opponent's input too, the fight can later be run again exactly."""
        row = [view.round_tick % _LONGEST_ROUND, frame.x, frame.y, frame.buttons]
        row += self._fighter(view.me) + self._fighter(view.opponent)
        for shot in view.shots[:SHOT_SLOTS]:
            row += round(shot.x * POSITION), round(shot.y * POSITION), round(shot.vx * SPEED)
            row.append(shot.mine)
        row += [0] * (_MY_METERS - len(row)) + _meters(view.me) + _meters(view.opponent)
        row += (theirs.x, theirs.y, theirs.buttons, True) if theirs else (0, 0, 0, False)
        self._numbers.frombytes(_ROW.pack(*row))

    def recording(self, start: int = 0, stop: int | None = None) -> Recording:
        """Return a copy of these ticks, by default of all so far."""
        numbers = self._numbers[
            start * len(COLUMNS) : None if stop is None else stop * len(COLUMNS)
        ]
        rows = np.frombuffer(numbers, dtype=np.int16).reshape(-1, len(COLUMNS))
        return Recording(self.stage, tuple(self._moves), rows)

    def _fighter(self, f: FighterView) -> list[int]:
        move = self._moves.setdefault(f.move, len(self._moves) + 1) if f.move else 0
        return [
            round(f.x * POSITION), round(f.y * POSITION), round(f.vx * SPEED), round(f.vy * SPEED),
            f.facing, f.health, f.grounded, f.on_wall, f.air_jumps, f.dash_ready, f.stunned, move,
            f.move_tick, f.attacking, STATES.index(f.state), f.frozen, f.untouchable, f.combo,
            f.since_hurt, f.since_hit, f.since_jump, f.since_landing,
        ]  # fmt: skip


def record(runner: FightRunner, seconds: float, side: int = 0) -> Recording:
    """Run a fight for so long, and return what one side saw and pressed."""
    recorder = Recorder(runner.match.stage)
    runner.watch_both(side, recorder.record)
    runner.run(round(seconds * TICKS_PER_SECOND))
    return recorder.recording()


def _meters(f: FighterView) -> list[int]:
    return [
        f.tumbling, f.down, round(f.stale * SHARE), round(f.charge * SHARE), f.charged,
        WALL_JUMPS - f.wall_jumps, round(f.stalling * SHARE),
    ]  # fmt: skip
