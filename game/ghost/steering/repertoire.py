"""Recorded moments by action, so that a ghost can do what recall has not just proposed."""

import functools
import itertools
from collections import defaultdict, deque
from typing import NamedTuple

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS, STRIDE
from game.fighter.inputs import Button
from game.ghost.library import starters
from game.ghost.library.file import read_ghost
from game.ghost.recall.memory import Candidate, Memory
from game.ghost.recall.senses import Percept
from game.ghost.recall.splicer import STEADY
from game.ghost.recording.attention import attended_spans
from game.ghost.recording.columns import Columns, before
from game.ghost.recording.take import History, Take
from game.ghost.steering.actions import STICK_ONLY, ClipAction, action_at
from game.ghost.steering.situation import GAPS, RANGES, Range
from game.store.errors import FileError

MOST_KEPT = 32  # moments of one action at one range: the latest
KEPT_UP_TICKS = 12  # a jump that is let go sooner is a short hop
SAMPLE_TICKS = 16  # of a starter every press is kept, and one moment in so many ticks besides


class ActionClip(NamedTuple):
    memory: Memory
    tick: int
    lender: str = ""  # the starter's name, unless it is the player's own

    def candidate(self, senses: Percept) -> Candidate:
        return self.memory.candidate(self.tick, senses)


class Repertoire:
    def __init__(self) -> None:
        self._examples: dict[tuple[bool, Range], dict[ClipAction, deque[ActionClip]]] = defaultdict(
            dict
        )

    def of(self, in_air: bool, range_: Range) -> dict[ClipAction, deque[ActionClip]]:
        return self._examples[in_air, range_]

    def add(self, in_air: bool, range_: Range, example: ActionClip) -> None:
        """Only a moment whose action begins at once is kept, and only if that is kept up."""
        memory, tick, _ = example
        action = action_at(memory, tick)
        ahead = memory.moments.commands[tick : tick + KEPT_UP_TICKS]
        kept_up = True
        if action == ClipAction.JUMP_IN:
            kept_up = all(frame.buttons & Button.JUMP for frame in ahead[STRIDE:])
        elif action in (*STICK_ONLY, ClipAction.DROP):
            kept_up = len(set(ahead[:STEADY])) == 1
        if kept_up and action == action_at(memory, tick, within=STRIDE):
            self.of(in_air, range_).setdefault(action, deque(maxlen=MOST_KEPT)).append(example)

    def fill_gaps(self) -> None:
        """Where an action was never taken, let a moment from another range stand in."""
        anywhere = {a: found for each in self._examples.values() for a, found in each.items()}
        for where in itertools.product((False, True), RANGES):
            self._examples[where] = anywhere | self._examples[where]


@functools.cache
def starter_repertoire() -> Repertoire:
    repertoire = Repertoire()
    for name, path in zip(starters.NAMES, starters.FILES, strict=True):
        try:
            takes = read_ghost(path).takes
        except FileError:  # the library says what is wrong with it
            continue
        for take in takes[-1:]:
            _lend(name, take, repertoire)
    repertoire.fill_gaps()
    return repertoire


def _lend(name: str, take: Take, repertoire: Repertoire) -> None:
    memory, recording = Memory(History([take])), take.unpack()
    columns, buttons = Columns(recording), recording.column("input.buttons")
    pressed = buttons & ~before(buttons) != 0
    bands = np.digitize(abs(columns.opponent.x - columns.me.x), GAPS)
    for span in attended_spans(recording):
        ticks = np.arange(span.start, span.stop - CLIP_TICKS, STRIDE)
        sampled = (ticks % SAMPLE_TICKS < STRIDE) & (columns.me.move[ticks] == "")
        wanted = (pressed[ticks] | pressed[ticks + 1] | sampled) & ~columns.me.stunned[ticks]
        for tick in ticks[wanted].tolist():
            in_air = not columns.me.grounded[tick]
            repertoire.add(in_air, RANGES[bands[tick]], ActionClip(memory, tick, name))
