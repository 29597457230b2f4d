"""The phases that a round goes through on screen, and how long each lasts."""

from typing import Literal

from game.fighter import Match

Phase = Literal["countdown", "fight", "round end", "over"]

COUNTDOWN_TICKS = 50
INTRODUCTION_TICKS = 210  # in place of the first countdown, when a saved ghost fights
SLOW_MOTION_TICKS = 70  # at the start of a round's end
ROUND_END_TICKS = 150


def knocked_out(match: Match) -> bool:
    return any(fighter.health == 0 for fighter in match.fighters)
