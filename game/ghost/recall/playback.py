"""Twelve times a second: pick one of the moments most like this one, and play what came next."""

import math
import random
from collections import deque

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.view import FightView
from game.ghost.recall.decision import Recollection
from game.ghost.recall.features import describe
from game.ghost.recall.memory import CLIP_TICKS, Memory
from game.ghost.recall.rut import Rut
from game.ghost.recall.senses import Senses
from game.ghost.recording.history import History
from game.ghost.recording.recording import frame_of

STUDIED_TICKS = 15 * 60 * TICKS_PER_SECOND  # of the latest play, which is enough to fill a memory
SPREAD = 0.18  # a match that costs this much more than the best is e times less likely
KNOWN_WITHIN = 3.0  # squared distance: as if the stick alone were different


class RecallGhost:
    def __init__(self, history: History, seed: int) -> None:
        start, recordings = history.latest(STUDIED_TICKS)
        self.memory = Memory(start)
        for recording in recordings:
            self.memory.study(recording)
        self.known = self.unknown = 0
        self.decision: Recollection | None = None
        self.last_frame = NEUTRAL  # whoever overrules the ghost says here what was really pressed
        self._history = history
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
            self._clip.extend(self._choose())
        self.last_frame = self._clip.popleft()
        return self.last_frame

    def _choose(self) -> list[InputFrame]:
        point, toward, stance = describe(self._senses.situation())
        shelf = self.memory.shelf(stance)
        if shelf is None:
            self.unknown += 1
            return [NEUTRAL] * CLIP_TICKS
        matches = shelf.nearest(
            point, self.memory.chapters.costs, must_move=bool(self._rut.way_out)
        )
        weights = {match: math.exp((matches[0].cost - match.cost) / SPREAD) for match in matches}
        (copied,) = self._random.choices(matches, list(weights.values()))
        shelf.wear_out(copied.tick, CLIP_TICKS)

        known = any(match.distance < KNOWN_WITHIN for match in matches)
        self.known += known
        self.unknown += not known
        mirrors = {m: m.heading * self._rut.way_out or m.toward * toward for m in matches}
        self.decision = Recollection(known, copied, weights, mirrors, self.memory, self._history)
        return self._splice(copied.tick, mirrors[copied])

    def _splice(self, tick: int, mirror: int) -> list[InputFrame]:
        """The clip, joined to what is held now so that it has just the presses that it had then."""
        clip = self.memory.clip(tick)
        held_then = int(self.memory.frame(tick - 1).buttons)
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
