"""What sets a player apart even when no habit does. Each trait is the player's own doing, unlike
the distance between the fighters, which is as much the opponent's."""

from collections import Counter
from typing import NamedTuple

from game.fighter import FAR, TICKS_PER_SECOND
from game.ghost.recording import Columns, Deeds

MINUTE = 60 * TICKS_PER_SECOND
FEWEST = {"ticks": 1, "attacks": 10, "steps": 100}  # that a share may be taken of


class Trait(NamedTuple):
    """A share or a rate that sets a player apart when it is well above the usual."""

    words: str
    counted: str
    out_of: str
    usual: float  # among the bots and the benchmarks' players
    spread: float  # how much more than that is plain to see
    unit: int = 1


TRAITS = (
    Trait("stands still {:.0%} of the time", "standing", "ticks", 0.06, 0.1),
    Trait("crouches {:.0%} of the time", "crouching", "ticks", 0.01, 0.03),
    Trait("jumps {:.0f} times a minute", "jumps", "ticks", 12, 12, MINUTE),
    Trait("dashes {:.0f} times a minute", "dashes", "ticks", 6, 9, MINUTE),
    Trait("parries {:.0f} times a minute", "parries", "ticks", 3, 5, MINUTE),
    Trait("attacks {:.0f} times a minute", "attacks", "ticks", 40, 25, MINUTE),
    Trait("starts {:.0%} of all attacks from far off", "far attacks", "attacks", 0.08, 0.14),
    Trait("takes {:.0%} of all steps forward", "advancing", "steps", 0.55, 0.22),
    Trait("takes {:.0%} of all steps backward", "retreating", "steps", 0.45, 0.18),
)


def count_deeds(stretch: Columns) -> Counter[str]:
    me = stretch.me
    deeds = Deeds(stretch.me)
    offset = stretch.opponent.x - stretch.me.x
    onward = me.vx * offset * (me.state == "run")
    masks = {
        "grounded": me.grounded,
        "standing": me.state == "stand",
        "crouching": me.state == "crouch",
        "jumps": deeds.jump | deeds.air_jump | deeds.wall_jump,
        "dashes": deeds.dash,
        "parries": deeds.parry,
        "attacks": deeds.attack,
        "far attacks": deeds.attack & (abs(offset) >= FAR),
        "steps": onward != 0,
        "advancing": onward > 0,
        "retreating": onward < 0,
    }
    return Counter({"ticks": len(offset)} | {name: int(mask.sum()) for name, mask in masks.items()})


def traits(counts: Counter[str]) -> list[str]:
    """Describe a player's traits: the two most unusual, and any others well above the usual."""
    found = []
    for trait in TRAITS:
        if counts[trait.out_of] >= FEWEST[trait.out_of]:
            value = trait.unit * counts[trait.counted] / counts[trait.out_of]
            found.append(((value - trait.usual) / trait.spread, trait.words.format(value)))
    found.sort(reverse=True)
    return [words for place, (excess, words) in enumerate(found) if excess > 0.6 or place < 2]
