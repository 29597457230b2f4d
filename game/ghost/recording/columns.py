"""A recording under a view's own names, with an array of ticks wherever a view has one number."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ghost.recording.recording import POSITION, SHARE, SHOT_SLOTS, SPEED, STATES, Recording

Ticks = NDArray[np.intp]
Mask = NDArray[np.bool_]

_SCALES = {"x": POSITION, "y": POSITION, "vx": SPEED, "vy": SPEED}
_SCALES |= dict.fromkeys(("stale", "charge", "stalling"), SHARE)
_FLAGS = frozenset(
    ("grounded", "on_wall", "dash_ready", "stunned", "attacking", "frozen", "untouchable", "mine")
) | {"tumbling", "down", "charged"}


class BodyColumns:
    """One fighter or shot: `me.x` is in world units, `me.grounded` is a mask, and so on."""

    def __init__(self, recording: Recording, who: str, ticks: Ticks | slice) -> None:
        self._recording, self._who, self._ticks = recording, who, ticks

    def __getattr__(self, name: str) -> NDArray[Any]:
        column: NDArray[Any]
        column = self._recording.column(f"{self._who}.{name}")[self._ticks]
        if name == "state":
            column = np.array(STATES)[column]
        elif name == "move":
            column = np.array(("", *self._recording.moves))[column]
        else:
            column = column != 0 if name in _FLAGS else column / _SCALES.get(name, 1)
        setattr(self, name, column)  # so that it is worked out only once
        return column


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


def ticks_since(happened: Mask, never: int) -> Ticks:
    """For each tick, how long ago the mask was last true, and `never` at most."""
    ticks = np.arange(len(happened))
    last = np.maximum.accumulate(np.where(happened, ticks, -never))
    since: Ticks = np.minimum(ticks - last, never)
    return since
