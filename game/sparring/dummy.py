"""A partner who only stands there."""

from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.view import FightView


class Dummy:
    def decide(self, view: FightView) -> InputFrame:
        return NEUTRAL
