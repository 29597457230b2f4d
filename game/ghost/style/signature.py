"""A player's signature move: the one that did the most damage, and its finest moment."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from game.fighter.moves import move_named
from game.ghost.recording.columns import Columns, before
from game.ghost.recording.recording import Recording
from game.ghost.style.deeds import Deeds

SHOT_IN_FLIGHT = 8  # ticks after it is thrown, when a picture shows both it and its thrower


class Signature(NamedTuple):
    move: str
    damage: int
    recording: Recording
    tick: int  # at which to picture it


def signature_move(recordings: Iterable[Recording]) -> Signature | None:
    """None if nothing ever landed. `damage` is the move's total."""
    hits = [hit for recording in recordings for hit in _hits(recording)]
    totals: Counter[str] = Counter()
    for hit in hits:
        totals[hit.move] += hit.damage
    finest = max(hits, key=lambda hit: (totals[hit.move], hit.damage), default=None)
    return finest and finest._replace(damage=totals[finest.move])


def _hits(recording: Recording) -> Iterator[Signature]:
    columns = Columns(recording)
    me, deeds = columns.me, Deeds(columns.me)
    damage = before(columns.opponent.health) - columns.opponent.health
    thrown: tuple[str, int] | None = None
    for tick in np.flatnonzero(deeds.attack | deeds.hit).tolist():
        move = move_named(me.move[tick])
        if deeds.attack[tick] and move and move.shot:
            thrown = move.name, min(len(recording) - 1, tick + move.startup + SHOT_IN_FLIGHT)
        if deeds.hit[tick] and damage[tick] > 0:
            # A blow freezes whoever struck it, and a shot does not.
            struck = (str(me.move[tick]), tick) if me.frozen[tick] and me.move[tick] else thrown
            if struck:
                yield Signature(struck[0], int(damage[tick]), recording, struck[1])
