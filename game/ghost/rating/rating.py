"""What the network is shown, and the shipped one. Like recall, it sees the opponent late."""

import functools
import io
import zipfile
from pathlib import Path

import numpy as np

from game.ai.network import Array, Network
from game.fighter import shipped_moves
from game.ghost.rating.actions import ClipAction
from game.ghost.recording import Number
from game.ghost.senses import Body, Percept, size, threat, ticks_left
from game.store import ASSETS, FileError
from game.store.earlier import write_keeping_earlier

FILE = ASSETS / "rating.npz"
HIDDEN = 128, 64
HEALTH_A_POINT = 10  # the network counts in tens, which keeps its numbers near 1

_FLAG, _MOVES = (0, 1), tuple(range(14))
# Each reading is shown as overlapping triangles, one at each of these values.
_PEAKS = {
    "gap": (0, 0.7, 1.1, 1.5, 2, 2.6, 3.4, 4.5, 7, 12),
    "rise": (-3, -1.6, -0.7, 0, 0.7, 1.6, 3),
    "their speed": (-12, -6, 0, 6, 12),
    "their climb": (-12, 0, 12),
    "their move": _MOVES,
    "their move's age": (0, 4, 9, 16, 30),
    "their move's end": (0, 12, 20, 30, 45),
    "they stand": _FLAG,
    "they reel": _FLAG,
    "they lie": _FLAG,
    "they dash": _FLAG,
    "they are safe": _FLAG,
    "shot": (0, 0.35, 0.47, 0.6, 0.8),
    "room behind": (0, 1.5, 6),
    "room ahead": (0, 2.5, 6),
    "height": (0, 0.7, 2, 4),
    "speed": (-12, -6, 0, 6, 12),
    "climb": (-14, -5, 0, 5, 14),
    "move": _MOVES,
    "since hit": (0, 4, 12, 25, 50),
    "since hurt": (0, 25, 60),
    "grounded": _FLAG,
    "air jump": _FLAG,
    "dash ready": _FLAG,
    "dashing": _FLAG,
    "frozen": _FLAG,
    "tumbling": _FLAG,
    "down": _FLAG,
    "stale": _FLAG,
    "charge": _FLAG,
    "facing": _FLAG,
}
_LARGE = 1e9  # the outer triangles stay level beyond their peaks
_READING, _LEFT, _PEAK, _RIGHT = np.transpose([
    (number, *(-_LARGE, *peaks, _LARGE)[i : i + 3])
    for number, peaks in enumerate(_PEAKS.values())
    for i in range(peaks is _FLAG, len(peaks))
])  # fmt: skip
_READING = _READING.astype(int)


def readings(senses: Percept) -> list[Number]:
    """Return what the network is shown, in the order of `_PEAKS`."""
    me, foe = senses.me, senses.foe
    toward = senses.toward
    wall = senses.stage.right
    return [
        senses.gap, senses.rise, foe.vx * toward, foe.vy,
        _move_number(foe), foe.move_tick, ticks_left(foe),
        foe.grounded, foe.stunned, foe.down, foe.state == "dash", foe.untouchable,
        sum(threat(shot, me) * (size(shot.y - me.y - 0.7) < 1) for shot in senses.shots),
        wall + me.x * toward, wall - me.x * toward, me.y, me.vx * toward, me.vy,
        _move_number(me), me.since_hit, me.since_hurt,
        me.grounded, me.air_jumps > 0, me.dash_ready, me.state == "dash", me.frozen,
        me.tumbling, me.down, me.stale, me.charge, me.facing == toward,
    ]  # fmt: skip


def inputs(read: Array) -> Array:
    """Turn one row of readings, or many, into the network's inputs."""
    x = read[..., _READING]
    rising = (x - _LEFT) / (_PEAK - _LEFT)
    falling = (_RIGHT - x) / (_RIGHT - _PEAK)
    return np.asarray(np.maximum(0, np.minimum(rising, falling)))


def _move_number(fighter: Body) -> int:
    names = list(shipped_moves().by_name)
    return names.index(str(fighter.move)) + 1 if fighter.move else 0


def regrets(network: Network, read: Array) -> Array:
    """Return the health by which each action's Q is below the best."""
    ratings = HEALTH_A_POINT * network.of(inputs(read))
    # Rounded, so that processors which differ in the last digit still play the same fight.
    return np.asarray(np.round(ratings.max(axis=-1, keepdims=True) - ratings, 2))


def blank_network(seed: int = 0) -> Network:
    return Network.blank((len(_PEAK), *HIDDEN), len(ClipAction), seed)


def write_network(path: Path, network: Network) -> Path | None:
    """Write a network, and return where the file that it replaces is kept."""
    np.savez(file := io.BytesIO(), *(layer.astype(np.float16) for layer in network.layers))
    return write_keeping_earlier(path, file.getvalue())


@functools.cache
def shipped_network() -> Network:
    return read_network(FILE)


def read_network(path: Path) -> Network:
    try:
        with np.load(path, allow_pickle=False) as arrays:
            layers = [layer.astype(float) for layer in arrays.values()]
    except (OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
        raise FileError(path, "cannot be read; `ghost rating` makes a new one") from error
    if [layer.shape for layer in layers] != [layer.shape for layer in blank_network().layers]:
        raise FileError(path, "is of another network; `ghost rating` makes a new one")
    return Network(layers)
