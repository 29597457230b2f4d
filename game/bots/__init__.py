"""Scripted fighters. `BOTS` has each by name, from the easiest to the hardest."""

from game.bots.bot import Bot
from game.bots.expert import EXPERT, Expert
from game.bots.styles import NOVICE, STYLES
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.view import FightView
from game.store.errors import UserError

BOTS = {"novice": NOVICE, **STYLES, "expert": EXPERT}


def make_bot(name: str, seed: int) -> Bot:
    style = BOTS.get(name.lower())
    if style is None:
        raise UserError(f"no bot is named {name}; there are {', '.join(BOTS)}")
    return Expert(seed) if style is EXPERT else Bot(style, seed)


class Dummy:
    """A controller that presses nothing."""

    def decide(self, view: FightView) -> InputFrame:
        return NEUTRAL
