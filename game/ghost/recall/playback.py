"""Twelve times a second: pick one of the moments most like this one, and play what came next."""

import math
import random
from collections import deque

from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.view import FightView
from game.ghost.footage import frame_of
from game.ghost.recall.decision import Recollection
from game.ghost.recall.features import describe
from game.ghost.recall.memory import Memory, P
from game.ghost.recall.senses import Senses
from game.ghost.reel import Reel

KNOWN_WITHIN = 2.0


class RecallGhost:
    def __init__(self, reel: Reel, seed: int) -> None:
        self.memory = Memory()
        for footage in reel:
            self.memory.study(footage)
        self.known = self.unknown = 0
        self.decision: Recollection | None = None
        self.last_frame = NEUTRAL  # whoever overrules the ghost says here what was really pressed
        self._reel = reel
        self._random = random.Random(seed)
        self._senses = Senses()
        self._clip: deque[InputFrame] = deque()

    def decide(self, view: FightView) -> InputFrame:
        self._senses.feel(self.last_frame)
        if not self._senses.look(view):
            self._clip.clear()
        if not self._clip:
            self._clip.extend(self._choose())
        self.last_frame = self._clip.popleft()
        return self.last_frame

    def _choose(self) -> list[InputFrame]:
        now = describe(self._senses.situation())
        sequel = self.decision.tick + P["clip"] if self.decision else -1
        matches = self.memory.nearest(now, sequel)
        known = bool(matches) and matches[0].distance < KNOWN_WITHIN
        self.known += known
        self.unknown += not known
        if not matches:
            return [NEUTRAL] * P["clip"]
        temp = P["temp"] + P["rel"] * matches[0].distance
        weights = {m.tick: math.exp((matches[0].cost - m.cost) / temp) for m in matches}
        (tick,) = self._random.choices(list(weights), list(weights.values()))
        self.decision = Recollection(known, tick, weights, now.toward, self.memory, self._reel)
        return self._splice(tick, self.memory.toward(tick) * now.toward)

    def _splice(self, tick: int, mirror: int) -> list[InputFrame]:
        """The clip, joined to what is held now so that it has the presses that the player made."""
        clip = self.memory.clip(tick)
        held_then, held_now = self.memory.held(tick), int(self._senses.held.buttons)
        stale = held_then & ~held_now  # pressed before the clip began: not ours to press
        frames = []
        if again := int(clip[0].buttons) & ~held_then & held_now:
            frames.append(frame_of(clip[0].x * mirror, clip[0].y, held_now & ~again))
        for frame in clip:
            stale &= int(frame.buttons)
            frames.append(frame_of(frame.x * mirror, frame.y, int(frame.buttons) & ~stale))
        return frames
