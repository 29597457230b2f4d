"""One moment of a take, played again and again against an opponent that repeats or improvises."""

import functools

from game.coach.attempt import Attempt, Player
from game.coach.reenactment import Reenactment
from game.fighter.events import Event
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer

GHOST_ROUNDS = 2  # on each side of the one that is being played


class Retry:
    def __init__(self, reenactment: Reenactment, tick: int, seed: int) -> None:
        self.start = tick
        self.attempt = self._own = Attempt(reenactment, tick)
        self.against_ghost = False  # from the start; it also steps in when the recording ends
        self.tries = self.better = 0
        self._reenactment = reenactment
        self._seed = seed

    def restart(self) -> None:
        self.attempt = self._own
        self.attempt.restart()

    def demonstrate(self, tick: int) -> None:
        """Begin an attempt that is not the player's own, and so is not counted."""
        self.attempt = Attempt(self._reenactment, tick)
        self.attempt.restart(forget_presses=True)

    @property
    def ghost_plays(self) -> bool:
        return self.against_ghost or not self.attempt.can_repeat

    def step(self, player: Player) -> tuple[Event, ...]:
        attempt, was_open = self.attempt, self.attempt.final_score is None
        events = attempt.step(player, self.ghost if self.ghost_plays else None)
        if was_open and attempt.final_score and attempt is self._own:
            self.tries += 1
            self.better += attempt.final_score.net > attempt.then.net
        return events

    @functools.cached_property
    def ghost(self) -> GhostPlayer:
        """Made from the opponent's side of this same take, so any opponent can have one."""
        spans = self._reenactment.spans
        here = spans.index(self.attempt.round.ticks)
        near = spans[max(0, here - GHOST_ROUNDS) : here + GHOST_ROUNDS + 1]
        rounds = (self._reenactment.round_at(span.start) for span in near)
        return GhostPlayer(Ghost.of(*(each.from_the_other_side() for each in rounds)), self._seed)
