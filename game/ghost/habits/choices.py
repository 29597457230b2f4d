"""Reads what a player chose to do from a recording: each jump, dash, move and telling step."""

import functools
from typing import NamedTuple

import numpy as np

from game.fighter import Button, shipped_moves
from game.fighter.moves import JUMP_CANCEL, move_named
from game.ghost.recording import Columns, Deeds, Flag, Mask, Recording, and_not, before, begins
from game.ghost.senses import Body

MOVEMENTS = ("jump", "air jump", "wall jump", "dash in", "dash away")
STEPS = {"back off": 10, "crouch": 4}  # and the ticks for which one must last, to have been meant
LOOK_AHEAD = max(STEPS.values())
LONGEST_WAIT = 24  # ticks from a press until it shows, through the buffer and hitstop


class Choice(NamedTuple):
    """Something that a player began."""

    tick: int  # on which it first shows
    action: str  # one of `actions()`
    grounded: bool


@functools.cache
def actions() -> tuple[str, ...]:
    """Return everything that can be chosen. A chain's later links come with its first."""
    moves = [move.name for move in shipped_moves().by_name.values() if not move.follows]
    return (*MOVEMENTS, *moves, *STEPS)


def choices(stretch: Columns) -> list[Choice]:
    """Return the jumps, dashes and moves, without those that only carry on a combo."""
    me = stretch.me
    deeds = Deeds(stretch.me)
    inward = me.facing * (stretch.opponent.x - me.x) > 0
    began = np.full(len(inward), "", dtype=object)
    began[begins(me.state == "squat")] = "jump"
    began[deeds.air_jump] = "air jump"
    began[deeds.wall_jump] = "wall jump"
    began[deeds.dash & inward] = "dash in"
    began[deeds.dash & ~inward] = "dash away"
    began[deeds.move] = me.move[deeds.move]
    last_move = before(me.move)
    last_tick = before(me.move_tick)
    grounded = before(me.grounded)
    return [
        Choice(tick, str(began[tick]), bool(grounded[tick]))
        for tick in np.flatnonzero(began != "").tolist()
        if not _follows_up(began[tick], last_move[tick], last_tick[tick])
    ]


def steps(stretch: Columns) -> list[Choice]:
    """Return what was done with the stick alone, and lasted."""
    me = stretch.me
    backs_off = (me.state == "run") & (me.facing * (stretch.opponent.x - me.x) < 0)
    found = []
    for action, holds in (("back off", backs_off), ("crouch", me.state == "crouch")):
        for tick in np.flatnonzero(begins(holds)).tolist():
            if holds[tick : tick + STEPS[action]].sum() == STEPS[action]:
                found.append(Choice(tick, action, grounded=True))
    return found


def press_of(choice: Choice, stretch: Recording) -> int:
    """Return the tick of the input that made a choice."""
    if choice.action in STEPS:
        return choice.tick - 1
    move = move_named(choice.action)
    name = move.button if move else "jump" if choice.action.endswith("jump") else "dash"
    first = max(0, choice.tick - LONGEST_WAIT)
    held: Mask = stretch.column("input.buttons")[first : choice.tick] & Button[name.upper()] != 0
    return first + int(np.flatnonzero(begins(held)).max(initial=0))


def is_free(me: Body) -> Flag:
    """Say whether a fighter is in the middle of nothing."""
    return and_not(True, me.stunned | (me.state == "move") | (me.state == "dash"))


def is_possible(action: str, me: Body) -> Flag:
    """Say whether a fighter is where this action can be begun, once it is free."""
    move = move_named(action)
    if move and move.where == "any":
        return True
    if action.startswith("dash"):
        return me.dash_ready
    if action == "wall jump":
        return and_not(me.on_wall, me.grounded)
    if action == "air jump":
        return and_not(me.air_jumps > 0, me.grounded)
    return me.grounded != bool(move and move.where == "air")


def action_words(action: str) -> str:
    """Return what goes after "you"."""
    move = move_named(action)
    if move and move.shot:
        return "shoot"
    return f"use the {action}" if move and move.is_attack else action


def _follows_up(action: str, last_move: str, its_tick: int) -> bool:
    """Say whether this is a chain's next link, or something that the last move was cut into."""
    move = move_named(action)
    last = move_named(last_move)
    if move and move.follows:
        return True
    cancel = JUMP_CANCEL if action.endswith("jump") else action
    return last is not None and cancel in last.on_hit and its_tick < last.ticks - 1
