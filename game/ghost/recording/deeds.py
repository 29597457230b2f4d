"""What a spectator would say that a fighter did, and when: jumps, dashes and moves."""

import numpy as np

from game.ghost.recording.columns import BodyColumns, Mask, before


class Deeds:
    """Each is a mask over an unbroken stretch, true on the tick that the deed first shows."""

    def __init__(self, fighter: BodyColumns) -> None:
        took_off = fighter.since_jump < before(fighter.since_jump)
        self.air_jump: Mask = fighter.air_jumps < before(fighter.air_jumps)
        off_a_wall = before(fighter.on_wall & ~fighter.grounded)
        self.wall_jump: Mask = took_off & off_a_wall & ~self.air_jump
        self.jump: Mask = took_off & ~self.air_jump & ~self.wall_jump
        self.dash = begins(fighter.state == "dash")
        self.landing = begins(fighter.grounded)
        self.hurt: Mask = fighter.since_hurt < before(fighter.since_hurt)
        self.hit: Mask = fighter.since_hit < before(fighter.since_hit)
        again = fighter.move_tick < before(fighter.move_tick)
        self.move: Mask = (fighter.move != "") & ((fighter.move != before(fighter.move)) | again)
        self.attack: Mask = self.move & fighter.attacking
        self.parry: Mask = self.move & ~fighter.attacking


def begins(holds: Mask) -> Mask:
    began: Mask = holds & ~before(holds)
    return began


def followed(cue: Mask, deed: Mask, soonest: int, latest: int) -> int:
    """How many of the cues had the deed from `soonest` to `latest` ticks after them."""
    ticks, deeds = np.flatnonzero(cue), np.flatnonzero(deed)
    first = np.searchsorted(deeds, ticks + soonest)
    return int((np.searchsorted(deeds, ticks + latest, side="right") > first).sum())
