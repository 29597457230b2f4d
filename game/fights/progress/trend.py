"""Whether a fault has really become rarer or commoner, or only seems so by luck."""

from math import comb
from typing import Literal

from game.fights.progress.record import Rate

Trend = Literal["Less often", "More often", "No clear change", "Too few to tell"]

FEWEST_CHANCES = 4
# This is stricter than the usual 5%, since a fault becomes a tip in a match in which it happened
# to be common, and is then looked at after every match.
BY_LUCK = 0.01


def trend(before: Rate, after: Rate) -> Trend:
    if after.of < FEWEST_CHANCES:
        return "Too few to tell"
    if _chance_of_fall(before, after) < BY_LUCK:
        return "Less often"
    if _chance_of_fall(after, before) < BY_LUCK:
        return "More often"
    return "No clear change"


def _chance_of_fall(before: Rate, after: Rate) -> float:
    """Return how often an unchanged player's count would fall so far, by Fisher's exact test."""
    later = min(after.count, after.of)
    faults = min(before.count, before.of) + later
    ways = sum(comb(after.of, k) * comb(before.of, faults - k) for k in range(later + 1))
    return ways / comb(before.of + after.of, faults)
