"""Views, recordings and files for the ghost tests, made with the real rules."""

import functools
import json

from msgspec.structs import replace

from game.bench.ghost.likeness import player, record
from game.fighter.inputs import InputFrame
from game.fighter.match import Match
from game.fighter.stage import load_stage
from game.ghost.library import lookup
from game.ghost.library.file import FORMAT, Ghost
from game.ghost.recording.recording import Recorder

STAGE = load_stage()
_START = Match(STAGE).views()[0]


def view(tick=0, opponent=None, **me):
    """I stand at 0 and they stand at 2, unless these fields say otherwise."""
    return replace(
        _START,
        tick=tick,
        round_tick=tick,
        me=replace(_START.me, **{"x": 0.0, **me}),
        opponent=replace(_START.opponent, **{"x": 2.0, **(opponent or {})}),
    )


def staged(frames, **fields):
    """Recording of these inputs, made while nobody moved."""
    recorder = Recorder(STAGE)
    for tick, frame in enumerate(frames):
        recorder.record(view(tick, **fields), frame)
    return recorder.recording()


@functools.cache
def recording_of(name, seconds=60, seed=0):
    return record(player(name, seed), player("sparring", seed + 100), seconds)[0]


def ghost_of(name, seconds=60, seed=0):
    return Ghost.of(recording_of(name, seconds, seed))


def saved(name, ghost=None):
    path = lookup.path_for(name)
    FORMAT.write(path, ghost or ghost_of("jumper", 2))
    return path


class Scripted:
    """A controller from a function of the view."""

    def __init__(self, decide=lambda view: InputFrame()):
        self.decide = decide


def choice(weight, actions=(), **axes):
    numbers = {"0" if axis == "x" else "2": tilt for axis, tilt in axes.items()}
    frame = {"actionIDAxes": numbers, "actionIDs": list(actions)}
    return {"normalizedWeight": weight, "frameInput": frame}


def ghostfile(path, table):
    """A file in the format of the original game."""
    path.write_text(json.dumps({"ghost": table}, indent=2), encoding="utf-8")
    return path
