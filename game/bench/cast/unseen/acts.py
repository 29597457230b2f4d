"""The short runs of input from which these players build their play."""

from typing import NamedTuple

from game.fighter.inputs import (
    DASH,
    HEAVY,
    JUMP,
    LIGHT,
    NO_BUTTONS,
    PARRY,
    SHOT,
    Button,
    InputFrame,
)

Step = tuple[int, int, int, Button]  # ticks, stick toward, stick up, buttons


class Act(NamedTuple):
    """A run of input, and the move, jump or dash with which it begins, if any."""

    move: str | None
    steps: tuple[Step, ...]


def rest(ticks: int, toward: int = 0) -> Step:
    """Return a step in which no button is held."""
    return ticks, toward, 0, NO_BUTTONS


def frames_of(step: Step, toward: int) -> list[InputFrame]:
    """Return the step's input for an opponent who stands on the side `toward`."""
    ticks, x, y, buttons = step
    return [InputFrame(x * toward, y, buttons)] * ticks


TAP = (4, 0, 0, LIGHT)
ACTS = {
    "wait": Act(None, (rest(24),)),
    "walk": Act(None, (rest(16, 1),)),
    "back": Act(None, (rest(19, -1),)),
    "duck": Act(None, ((24, 0, -1, NO_BUTTONS),)),
    "poke": Act("jab", ((4, 1, 0, LIGHT), rest(12))),
    "chain": Act("jab", ((4, 1, 0, LIGHT), rest(6), TAP, rest(8), TAP, rest(22))),
    "sweep": Act("sweep", ((5, 1, -1, LIGHT), rest(24))),
    "smash": Act("smash", ((6, 1, 0, HEAVY), rest(38))),
    "uppercut": Act("uppercut", ((6, 0, 1, HEAVY), rest(30))),
    "quake": Act("quake", ((6, 0, -1, HEAVY), rest(38))),
    "shoot": Act("shot", ((4, 1, 0, SHOT), rest(32))),
    "parry": Act("parry", ((6, 0, 0, PARRY), rest(22))),
    "dash": Act("dash", ((5, 1, 0, DASH), rest(9, 1))),
    "lunge": Act("dash", ((5, 1, 0, DASH), rest(7, 1), TAP, rest(12))),
    "escape": Act("dash", ((5, -1, 0, DASH), rest(10))),
    "hop": Act("jump", ((4, 0, 0, JUMP), rest(26))),
    "hop_back": Act("jump", ((9, -1, 0, JUMP), rest(18, -1))),
    "leap": Act("jump", ((15, 1, 0, JUMP), rest(22, 1))),
    "kick": Act("jump", ((6, 1, 0, JUMP), rest(9, 1), (4, 1, 0, LIGHT), rest(16))),
    "spin": Act("jump", ((8, 1, 0, JUMP), rest(5, 1), (5, 1, 0, HEAVY), rest(28))),
    "dive": Act("jump", ((15, 1, 0, JUMP), rest(6, 1), (5, 0, -1, HEAVY), rest(32))),
}
