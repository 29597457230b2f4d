"""What the practice room measures: frame advantage and combos."""

from typing import NamedTuple

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import NEUTRAL, InputBuffer, InputFrame
from game.fighter.match import Match
from game.fighter.view import Event

LONGEST_WAIT = 10 * TICKS_PER_SECOND
GET_UP = InputFrame(y=1)


class Advantage(NamedTuple):
    ticks: int  # by which the player can act before the dummy; negative if after
    cause: str  # the name of the move, which may be the parry


class Combo(NamedTuple):
    attacker: int
    moves: tuple[str, ...]
    damage: int


class Readings:
    def __init__(self) -> None:
        self.advantage: Advantage | None = None
        self.combo: Combo | None = None
        self.best_damage = 0  # of the player's combos

    def note(self, match: Match, event: Event) -> None:
        """Call with each event of a tick, before the next tick."""
        if event.kind == "parry":
            self.advantage = Advantage(frame_advantage(match), "parry")
        elif event.kind == "hit":
            attacker = 1 - event.side
            move, combo = match.fighters[attacker].last_hit, self.combo
            if not combo or combo.attacker != attacker or match.fighters[event.side].combo == 1:
                combo = Combo(attacker, (), 0)
            self.combo = Combo(attacker, (*combo.moves, move), combo.damage + int(event.power))
            self.advantage = Advantage(frame_advantage(match), move)
            if attacker == 0:
                self.best_damage = max(self.best_damage, self.combo.damage)


def frame_advantage(match: Match) -> int:
    """How much sooner the first fighter can act than the second, found by playing on in a copy.

    Nobody cancels a move or techs, and whoever is knocked down gets up as soon as they can.
    """
    future = match.copy()
    future.shots.clear()
    for fighter in future.fighters:
        fighter.input = InputBuffer()
    free_on: dict[int, int] = {}
    for tick in range(LONGEST_WAIT):
        frozen = [fighter.hitstop for fighter in future.fighters]
        future.step(*(GET_UP if fighter.down else NEUTRAL for fighter in future.fighters))
        for side, fighter in enumerate(future.fighters):
            if not (frozen[side] or fighter.stun or fighter.move):
                free_on.setdefault(side, tick)
        if len(free_on) == 2:
            break
    return free_on.get(1, LONGEST_WAIT) - free_on.get(0, LONGEST_WAIT)
