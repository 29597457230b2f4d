"""What the ghost has seen its player do: moments to search, and the inputs that followed them."""

import array
from collections import deque

import numpy as np

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.view import FightView
from game.ghost.recall.chapters import Chapters
from game.ghost.recall.features import Description, describe
from game.ghost.recall.senses import Senses, situations
from game.ghost.recall.shelf import Shelf
from game.ghost.recording.attention import attended_spans
from game.ghost.recording.columns import Ticks
from game.ghost.recording.recording import Recording, frame_of

CLIP_TICKS = TICKS_PER_SECOND // 12
STRIDE = 2  # ticks from one moment to the next


class Memory:
    """Ticks are counted over all the ghost's recordings; this one holds those from `start` on."""

    def __init__(self, start: int = 0) -> None:
        self._start = self._end = start
        self._inputs = array.array("b")  # for each tick: x, y and buttons
        self._shelves: dict[int, Shelf] = {}
        self.chapters = Chapters()
        self._senses = Senses()
        self._stretch_began = start
        self._unfinished: deque[tuple[int, Description]] = deque()  # their clips are still to come

    def study(self, recording: Recording) -> None:
        self._inputs.frombytes(recording.inputs.astype(np.int8).tobytes())
        for span in attended_spans(recording):
            if len(span) >= CLIP_TICKS:
                ticks = np.arange(0, len(span) - CLIP_TICKS + 1, STRIDE)
                moments = describe(situations(recording.clip(span), ticks))
                self._shelve(self._end + span.start + ticks, moments)
        self._end += len(recording)

    def learn(self, view: FightView, frame: InputFrame) -> None:
        """The same as `study`, a tick at a time."""
        if not self._senses.look(view):
            self._stretch_began = self._end
            self._unfinished.clear()
        if (self._end - self._stretch_began) % STRIDE == 0:
            self._unfinished.append((self._end, describe(self._senses.situation())))
        self._senses.feel(frame)
        self._inputs.extend((frame.x, frame.y, frame.buttons))
        self._end += 1
        if self._unfinished and self._unfinished[0][0] + CLIP_TICKS == self._end:
            tick, (point, toward, stance) = self._unfinished.popleft()
            moment = Description(point[:, None], np.array([toward]), np.array([stance]))
            self._shelve(np.array([tick]), moment)

    def shelf(self, stance: int) -> Shelf | None:
        """A stance that the player was never in has to make do with another."""
        if not self._shelves:
            return None
        return self._shelves.get(stance) or self._shelves[min(self._shelves)]

    def frame(self, tick: int) -> InputFrame:
        at = 3 * (tick - self._start)
        return frame_of(*self._inputs[at : at + 3]) if at >= 0 else NEUTRAL

    def clip(self, tick: int) -> list[InputFrame]:
        """What the player did next."""
        return [self.frame(each) for each in range(tick, tick + CLIP_TICKS)]

    def _shelve(self, ticks: Ticks, moments: Description) -> None:
        x, _, buttons = np.frombuffer(self._inputs, np.int8).reshape(-1, 3).T
        at = ticks - self._start
        pressed = (buttons[at + 1] | buttons[at + STRIDE]) & ~buttons[at]  # by the next moment
        chapters = self.chapters.add(pressed)
        labels = np.array((ticks, chapters, moments.toward, x[at + CLIP_TICKS - 1]), np.intp)
        for stance in set(moments.stance.tolist()):
            if stance not in self._shelves:
                self._shelves[stance] = Shelf(len(moments.point))
            alike = moments.stance == stance
            self._shelves[stance].add(moments.point[:, alike], labels[:, alike])
