"""What was seen and pressed on each tick, as a table of 16-bit numbers with a row a tick."""

import array
import functools
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.fighter.inputs import ALL_BUTTONS, Button, InputFrame
from game.fighter.stage import Stage
from game.fighter.view import LONG_AGO, FighterView, FightView, ShotView, State

Rows = NDArray[np.int16]

# These are the ghost file's format: changing any of them needs a new version and a migration.
POSITION, SPEED = 500, 200  # steps to the unit, and to the unit a second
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
}
COLUMNS = {name: i for i, name in enumerate(LIMITS)}
_ME, _OPPONENT, _SHOTS = COLUMNS["me.x"], COLUMNS["opponent.x"], COLUMNS["shot0.x"]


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
        """Unscaled: divide by POSITION or SPEED."""
        return self.rows[:, COLUMNS[name]]

    @property
    def inputs(self) -> Rows:
        """x, y and buttons for each tick."""
        return self.rows[:, 1:_ME]

    def clip(self, ticks: range) -> "Recording":
        return Recording(self.stage, self.moves, self.rows[ticks.start : ticks.stop])

    def without(self, ticks: range) -> "Recording":
        """The gap shows in `round_tick`, so no model takes its two sides for one stretch."""
        rows = np.concatenate((self.rows[: ticks.start], self.rows[ticks.stop :]))
        return Recording(self.stage, self.moves, rows)

    def frame(self, tick: int) -> InputFrame:
        return frame_of(*self.rows[tick, 1:_ME].tolist())

    def view(self, tick: int) -> FightView:
        row: list[int] = self.rows[tick].tolist()
        slots = (row[i : i + len(_SHOT)] for i in range(_SHOTS, len(row), len(_SHOT)))
        shots = tuple(
            ShotView(x / POSITION, y / POSITION, vx / SPEED, bool(mine))
            for x, y, vx, mine in slots
            if vx
        )
        me, opponent = self._fighter(row[_ME:_OPPONENT]), self._fighter(row[_OPPONENT:_SHOTS])
        return FightView(tick, me, opponent, self.stage, shots, round_tick=row[0])

    def check(self) -> None:
        """Raise ValueError if a number is one that no fight could have produced."""
        limits = LIMITS | dict.fromkeys(("me.move", "opponent.move"), (0, len(self.moves)))
        found = zip(self.rows.min(axis=0), self.rows.max(axis=0), strict=True)
        for (name, (lowest, highest)), (least, most) in zip(limits.items(), found, strict=True):
            if least < lowest or most > highest:
                raise ValueError(f"`{name}` is outside {lowest} to {highest}")

    def _fighter(self, row: list[int]) -> FighterView:
        x, y, vx, vy, facing, health, grounded, on_wall, air_jumps, dash_ready, *rest = row
        stunned, move, move_tick, attacking, state, frozen, untouchable, *counts = rest
        combo, since_hurt, since_hit, since_jump, since_landing = counts
        return FighterView(
            x / POSITION, y / POSITION, vx / SPEED, vy / SPEED, facing or 1, health,
            bool(grounded), bool(on_wall), air_jumps, bool(dash_ready), bool(stunned),
            self.moves[move - 1] if move else None, move_tick, bool(attacking), STATES[state],
            bool(frozen), bool(untouchable), combo, since_hurt, since_hit, since_jump,
            since_landing,
        )  # fmt: skip


class Recorder:
    """Collects one fighter's views and inputs on one stage."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._numbers = array.array("h")
        self._moves: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._numbers) // len(COLUMNS)

    def record(self, view: FightView, frame: InputFrame) -> None:
        row = [view.round_tick % _LONGEST_ROUND, frame.x, frame.y, frame.buttons]
        row += self._fighter(view.me) + self._fighter(view.opponent)
        for shot in view.shots[:SHOT_SLOTS]:
            row += round(shot.x * POSITION), round(shot.y * POSITION), round(shot.vx * SPEED)
            row.append(shot.mine)
        self._numbers.extend(row + [0] * (len(COLUMNS) - len(row)))

    def recording(self, start: int = 0, stop: int | None = None) -> Recording:
        """A copy of these ticks, by default of all so far."""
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


@functools.cache
def frame_of(x: int, y: int, buttons: int) -> InputFrame:
    return InputFrame(x, y, Button(buttons))
