"""Players that share no code with the bots, beginners, and a ghost that is blind to the game."""

import random
from collections.abc import Callable, Iterator

from game.bots import Dummy
from game.fighter import TICKS_PER_SECOND, FighterController, FightView, LateSight
from game.fighter.inputs import HEAVY, JUMP, LIGHT, NEUTRAL, NO_BUTTONS, SHOT, Button, InputFrame
from game.ghost.recording import Recording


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
        me = view.me
        foe = view.opponent
        roll = self._random.random()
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
        self._toward = 1
        self._gap = 5.0
        self._frames = self._dance()

    def decide(self, view: FightView) -> InputFrame:
        self._toward = view.toward
        self._gap = abs(view.opponent.x - view.me.x)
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


REACTION_TICKS = 20
PRESS_TICKS = 5


class _Beginner:
    """Sees a third of a second late, does one thing at a time, and never parries or dashes."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._sight = LateSight(REACTION_TICKS)
        self._frames: list[InputFrame] = []

    def decide(self, view: FightView) -> InputFrame:
        seen = self._sight.look(view)
        if not self._frames:
            offset = seen.opponent.x - view.me.x
            x, ticks, button = self._next(1 if offset > 0 else -1, abs(offset))
            self._frames = [InputFrame(x)] * ticks + [InputFrame(x, 0, button)] * PRESS_TICKS
        return self._frames.pop()

    def _next(self, toward: int, gap: float) -> tuple[int, int, Button]:
        """The stick, how long it stays there after the press, and the button."""
        raise NotImplementedError


class Dithering(_Beginner):
    """Walks up and presses things, but often stops to think or goes the wrong way."""

    def _next(self, toward: int, gap: float) -> tuple[int, int, Button]:
        rng = self._random
        if rng.random() < 0.3:
            return rng.choice((0, 0, 0, -toward)), rng.randint(10, 50), NO_BUTTONS
        if gap > 2:
            return toward, rng.randint(5, 19), rng.choice([NO_BUTTONS] * 6 + [JUMP, SHOT])
        button = rng.choice([LIGHT] * 5 + [HEAVY, HEAVY, JUMP, NO_BUTTONS])
        return rng.choice((0, toward)), rng.randint(5, 19), button


class Timid(_Beginner):
    """Hangs back, backs away when approached, and strikes only now and then."""

    def _next(self, toward: int, gap: float) -> tuple[int, int, Button]:
        rng = self._random
        if gap > 3:
            x = rng.choice((0, 0, 0, toward))
            return x, rng.randint(10, 30), rng.choice([NO_BUTTONS] * 7 + [SHOT])
        if gap < 1.6 and rng.random() < 0.4:
            return 0, rng.randint(10, 25), LIGHT
        return rng.choice((0, -toward)), rng.randint(10, 30), rng.choice([NO_BUTTONS] * 5 + [JUMP])


BEGINNERS: dict[str, Callable[[int], FighterController]] = {
    "dithering": Dithering,
    "timid": Timid,
    "motionless": lambda seed: Dummy(),  # still reading the key hints
}
