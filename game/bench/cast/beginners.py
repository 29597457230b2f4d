"""Scripts that stand in for someone's first minutes. None parries, dashes, techs or aims."""

import random
from collections.abc import Callable

from game.bots.roster import Dummy
from game.fighter.inputs import HEAVY, JUMP, LIGHT, NO_BUTTONS, SHOT, Button, InputFrame
from game.fighter.runner import FighterController
from game.fighter.sight import LateSight
from game.fighter.view import FightView

REACTION_TICKS = 20
PRESS_TICKS = 5


class _Beginner:
    """Sees a third of a second late, and does one thing at a time."""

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
