"""Players that share no code with the sparring bots, and a ghost that is blind to the game."""

import random
from collections.abc import Callable, Iterator

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import NEUTRAL, NO_BUTTONS, Button, InputFrame
from game.fighter.runner import FighterController
from game.fighter.view import FightView
from game.ghost.recording.recording import Recording


class Pest:
    """Walks in and jabs by the clock."""

    def __init__(self, seed: int) -> None:
        pass

    def decide(self, view: FightView) -> InputFrame:
        toward = 1 if view.opponent.x > view.me.x else -1
        return InputFrame(toward, 0, Button.LIGHT if view.tick % 20 == 0 else NO_BUTTONS)


class Patient:
    """Stands still for a second or three, then does one thing."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._frames: Iterator[InputFrame] = iter(())

    def decide(self, view: FightView) -> InputFrame:
        frame = next(self._frames, None)
        if frame is None:
            gap = abs(view.opponent.x - view.me.x)
            if gap < 2:
                deed = [InputFrame(0, self._random.choice((0, -1)), Button.HEAVY)] * 4
            elif gap < 4:
                deed = [InputFrame(-view.toward)] * 20
            else:
                deed = [InputFrame(buttons=Button.SHOT)] * 4
            self._frames = iter(deed + [NEUTRAL] * self._random.randint(50, 170))
        return frame or NEUTRAL


class Reflex:
    """A few rules with no memory and no reaction time, and a die for each tick."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def decide(self, view: FightView) -> InputFrame:
        me, foe, roll = view.me, view.opponent, self._random.random()
        gap = abs(foe.x - me.x)
        if gap > 4.5:
            return InputFrame(view.toward, 0, Button.DASH if roll < 0.05 else NO_BUTTONS)
        if gap > 2.5:
            return InputFrame(0, 0, Button.SHOT if roll < 0.04 else NO_BUTTONS)
        if foe.y > me.y + 1:
            return InputFrame(0, 1, Button.HEAVY if roll < 0.1 else NO_BUTTONS)
        if gap > 1.3:
            return InputFrame(-view.toward, 0, Button.JUMP if roll < 0.03 else NO_BUTTONS)
        return InputFrame(0, -1, Button.LIGHT if roll < 0.15 else NO_BUTTONS)


class Flailer:
    """Holds anything at all for a moment, with a slight drift toward the opponent."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._frame = NEUTRAL

    def decide(self, view: FightView) -> InputFrame:
        if self._random.random() < 1 / 8:
            choice = self._random.choice
            buttons = choice((*Button, *[NO_BUTTONS] * 8))
            x = choice((-1, 0, 1, view.toward))
            self._frame = InputFrame(x, choice((-1, 0, 0, 0, 1)), buttons)
        return self._frame


class Dancer:
    """Steps in and out to a beat, and darts in with a short hop after every few steps."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._toward, self._gap = 1, 5.0
        self._frames = self._dance()

    def decide(self, view: FightView) -> InputFrame:
        self._toward, self._gap = view.toward, abs(view.opponent.x - view.me.x)
        return next(self._frames)

    def _dance(self) -> Iterator[InputFrame]:
        while True:
            for _ in range(self._random.randint(1, 3)):
                yield from self._hold(16 if self._gap > 3.5 else 7, 1)
                yield from self._hold(11, -1)
            yield from self._hold(4, 1, Button.JUMP)
            yield from self._hold(5, 1)
            yield from self._hold(7, 1, Button.DASH if self._gap > 2.5 else NO_BUTTONS)
            yield from self._hold(5, 0, Button.LIGHT if self._gap < 2.5 else Button.SHOT)
            yield from self._hold(14, 0)

    def _hold(self, ticks: int, way: int, buttons: Button = NO_BUTTONS) -> list[InputFrame]:
        return [InputFrame(way * self._toward, 0, buttons)] * (ticks + self._random.randint(-2, 2))


STRANGERS: dict[str, Callable[[int], FighterController]] = {
    "pest": Pest,
    "patient": Patient,
    "reflex": Reflex,
    "flailer": Flailer,
    "dancer": Dancer,
}


class BlindClips:
    """The baseline: random 2 s clips of a recording. All it knows is which side its opponent is."""

    CLIP_TICKS = 2 * TICKS_PER_SECOND

    def __init__(self, recording: Recording, seed: int) -> None:
        self._recording = recording
        self._random = random.Random(seed)
        self._ticks: Iterator[int] = iter(())
        self._mirror = 1

    def decide(self, view: FightView) -> InputFrame:
        tick = next(self._ticks, None)
        if tick is None:
            tick = self._random.randrange(len(self._recording) - self.CLIP_TICKS)
            self._ticks = iter(range(tick + 1, tick + self.CLIP_TICKS))
            self._mirror = self._recording.view(tick).toward * view.toward
        frame = self._recording.frame(tick)
        return InputFrame(frame.x * self._mirror, frame.y, frame.buttons)
