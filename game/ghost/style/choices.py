"""What a player chose to do: every jump, dash and move but those that only continue another."""

from typing import NamedTuple

import numpy as np

from game.fighter.moves import move_named
from game.ghost.recording.columns import Columns, before
from game.ghost.style.deeds import Deeds, begins

MOVEMENTS = ("jump", "air jump", "wall jump", "dash in", "dash away")


class Choice(NamedTuple):
    tick: int  # on which it first shows
    action: str  # one of MOVEMENTS, or a move's name
    grounded: bool


def choices(stretch: Columns) -> list[Choice]:
    me, deeds = stretch.me, Deeds(stretch.me)
    inward = me.facing * (stretch.opponent.x - me.x) > 0
    actions = np.full(len(inward), "", dtype=object)
    actions[begins(me.state == "squat")] = "jump"
    actions[deeds.air_jump] = "air jump"
    actions[deeds.wall_jump] = "wall jump"
    actions[deeds.dash & inward] = "dash in"
    actions[deeds.dash & ~inward] = "dash away"
    actions[deeds.move] = me.move[deeds.move]
    last_move, last_tick, grounded = before(me.move), before(me.move_tick), before(me.grounded)
    return [
        Choice(tick, str(actions[tick]), bool(grounded[tick]))
        for tick in np.flatnonzero(actions != "").tolist()
        if not _follows_up(actions[tick], last_move[tick], last_tick[tick])
    ]


def action_words(action: str) -> str:
    """What goes after "you"."""
    return action if action in (*MOVEMENTS, "parry") else f"use the {action}"


def _follows_up(action: str, last_move: str, its_tick: int) -> bool:
    """The next link of a chain, or something that the last move may be cut short into."""
    move, last = move_named(action), move_named(last_move)
    if move and move.follows:
        return True
    cancel = "jump" if action.endswith("jump") else action
    return last is not None and cancel in last.on_hit and its_tick < last.ticks - 1
