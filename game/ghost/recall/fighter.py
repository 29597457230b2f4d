"""Twelve times a second: pick one of the moments most like this one, and play what came next."""

import random
from collections import defaultdict, deque
from collections.abc import Callable
from typing import NamedTuple

from game.ai.recall_ghost import CLIP_TICKS, NEIGHBOURS, chances
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.view import FightView
from game.ghost.classic.inputs import Input
from game.ghost.classic.snapshot import snapshot
from game.ghost.recall.memory import Candidate, Memory
from game.ghost.recall.senses import Percept, Senses
from game.ghost.recording.history import History
from game.ghost.recording.recording import frame_of

KNOWN_WITHIN = 3.0  # squared distance: as if the stick alone were different
PATIENCE = 6 * TICKS_PER_SECOND  # on one spot, with no hit given or taken
SPOT = 1.5  # units either way
ESCAPE_TICKS = 2 * TICKS_PER_SECOND  # after which it tries the other way


class Recollection(NamedTuple):
    view: FightView
    candidates: list[Candidate]
    copied: Candidate

    @property
    def snapshot(self) -> int:
        return snapshot(self.view)

    @property
    def chosen(self) -> Input:
        return self.copied.input

    @property
    def options(self) -> dict[Input, float]:
        """The chance that each input had."""
        weights = chances([candidate.cost for candidate in self.candidates])
        options: dict[Input, float] = defaultdict(float)
        for candidate, weight in zip(self.candidates, weights, strict=True):
            options[candidate.input] += weight / sum(weights)
        return options


class RecallFighter:
    """Set `steer` to have a say: it is given `count` candidates, and returns those to pick from.

    It may change their costs, add another memory's, or return just one. `decision` has the pick.
    """

    def __init__(self, history: History, seed: int) -> None:
        self.memory = Memory(history)
        self.count = NEIGHBOURS
        self.steer: Callable[[Percept, list[Candidate]], list[Candidate]] | None = None
        self.known = self.unknown = 0
        self.decision: Recollection | None = None
        self.last_frame = NEUTRAL  # whoever overrules the ghost says here what was really pressed
        self._random = random.Random(seed)
        self._senses = Senses()
        self._rut = Rut()
        self._clip: deque[InputFrame] = deque()

    def decide(self, view: FightView) -> InputFrame:
        self._senses.feel(self.last_frame)
        if not self._senses.look(view):
            self._clip.clear()
        self._rut.watch(view, self._senses.seen)
        if not self._clip:
            self._clip.extend(self._choose(view))
        self.last_frame = self._clip.popleft()
        return self.last_frame

    def _choose(self, view: FightView) -> list[InputFrame]:
        senses = self._senses.percept()
        candidates = self.memory.propose(senses, self.count, self._rut.way_out)
        known = any(candidate.distance < KNOWN_WITHIN for candidate in candidates)
        self.known += known
        self.unknown += not known
        if self.steer:
            candidates = self.steer(senses, candidates)
        if not candidates:
            return [NEUTRAL] * CLIP_TICKS
        (copied,) = self._random.choices(candidates, chances([c.cost for c in candidates]))
        copied.source.wear_out(copied.tick)
        self.decision = Recollection(view, candidates, copied)
        return self._splice(copied)

    def _splice(self, copied: Candidate) -> list[InputFrame]:
        """The clip, joined to what is held now so that it has just the presses that it had then."""
        moments, mirror = copied.memory.moments, copied.mirror
        clip = moments.clip(copied.tick)
        held_then = int(moments.commands[copied.tick - 1].buttons) if copied.tick else 0
        held_now = int(self._senses.held.buttons)
        frames = []
        if to_press_again := int(clip[0].buttons) & ~held_then & held_now:
            frames.append(frame_of(clip[0].x * mirror, clip[0].y, held_now & ~to_press_again))
        pressed_earlier = held_then & ~held_now
        for frame in clip:
            pressed_earlier &= int(frame.buttons)
            buttons = int(frame.buttons) & ~pressed_earlier
            frames.append(frame_of(frame.x * mirror, frame.y, buttons))
        return frames


class Rut:
    """Notices a ghost that is getting nowhere, as it can against a new kind of opponent."""

    def __init__(self) -> None:
        self.way_out = 0  # the sign of x in which to leave, or 0 while all is well
        self._spot = 0.0
        self._ticks = 0

    def watch(self, view: FightView, seen: FightView) -> None:
        me = view.me
        self._ticks += 1
        progress = abs(me.x - self._spot) > SPOT or me.since_hit == 0 or me.since_hurt == 0
        if progress or view.round_tick == 0:
            self.way_out, self._spot, self._ticks = 0, me.x, 0
        elif self._ticks >= (ESCAPE_TICKS if self.way_out else PATIENCE):
            self.way_out, self._ticks = -self.way_out or seen.toward, 0
