"""Playing on from a tick of a recording, and how that compares with what happened then."""

import functools
from typing import NamedTuple

import numpy as np

from game.bots import Dummy
from game.coach.reenactment import Reenactment
from game.fighter.inputs import NEUTRAL, InputBuffer, InputFrame
from game.fighter.runner import FighterController, FightRunner, seen_by
from game.fighter.view import Event, FightView
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.recording.columns import Columns

# An attempt is scored over this many ticks, and then to the end of any combo that is going on.
SCORED_TICKS, LONGEST_SCORED = 66, 180


class DamageTotals(NamedTuple):
    """The damage that each side has done in a retry."""

    dealt: int = 0
    taken: int = 0

    @property
    def net(self) -> int:
        return self.dealt - self.taken


class Attempt:
    """`then` is the score of the recording, and `score` that of this attempt so far."""

    def __init__(self, reenactment: Reenactment, tick: int) -> None:
        self.start = tick
        self.round = reenactment.round_at(tick)
        self._saved, self.exact = self.round.match_at(tick)
        self.then = self._recorded_score(reenactment)
        self.restart()

    def restart(self, forget_presses: bool = False) -> None:
        """Go back to the moment.

        A press that the player had already made still comes out, unless it is forgotten.
        """
        self.match = self._saved.copy()
        self._runner = FightRunner(self.match, Dummy(), Dummy())
        self._me = self.match.fighters[self.round.side]
        self._opponent = self.match.fighters[1 - self.round.side]
        if forget_presses:
            self._me.input = InputBuffer()
        self.tick = self.start
        self.frames = NEUTRAL, NEUTRAL
        self.final_score: DamageTotals | None = None

    @property
    def score(self) -> DamageTotals:
        me = self._me
        opponent = self._opponent
        before = self._saved.fighters
        dealt = before[opponent.side].health - opponent.health
        return self.final_score or DamageTotals(dealt, before[me.side].health - me.health)

    @property
    def view(self) -> FightView:
        return self.match.views()[self.round.side]

    @property
    def can_repeat(self) -> bool:
        return self.tick in self.round.ticks

    def step(
        self, player: FighterController | None, opponent: FighterController | None = None
    ) -> tuple[Event, ...]:
        """Run one tick.

        With no `player`, the player stands still; with no `opponent`, its inputs repeat.

        In the events, the player is side 0.
        """
        side = self.round.side
        order = -1 if self.round.side else 1
        self._runner.seat(*(player or Dummy(), opponent or self)[::order])
        events = self._runner.tick()
        self.frames = self._runner.frames[side], self._runner.frames[1 - side]
        self.tick += 1
        if self.final_score is None and self._is_decided():
            self.final_score = self.score
        return seen_by(side, events)

    def decide(self, view: FightView) -> InputFrame:
        """Return what the opponent pressed then."""
        return self.round.frames(self.tick)[1] if self.can_repeat else NEUTRAL

    def _is_decided(self) -> bool:
        me = self._me
        opponent = self._opponent
        ticks = self.tick - self.start
        if ticks < SCORED_TICKS or self.match.round_over:
            return self.match.round_over
        in_combo = (me.combo and not me.down) or (opponent.combo and not opponent.down)
        return ticks >= LONGEST_SCORED or not in_combo

    def _recorded_score(self, reenactment: Reenactment) -> DamageTotals:
        stop = min(self.start + LONGEST_SCORED + 1, self.round.ticks.stop)
        seen = Columns(reenactment.recording, slice(self.start, stop))
        fighters = seen.me, seen.opponent
        over = ~np.any([(each.combo > 0) & ~each.down for each in fighters], axis=0)
        over[:SCORED_TICKS] = False
        ends_round = not over.any() and stop == self.round.ticks.stop
        end = int(over.argmax()) if over.any() else -1
        out = self.round.knocked_out if ends_round else (False, False)
        taken, dealt = (
            int(each.health[0] - (0 if is_out else each.health[end]))
            for each, is_out in zip(fighters, out, strict=True)
        )
        return DamageTotals(dealt, taken)


GHOST_ROUNDS = 2  # on each side of the one that is being played


class Retry:
    """A recorded moment that is played again, with other inputs for the player."""

    def __init__(self, reenactment: Reenactment, tick: int, seed: int) -> None:
        self.start = tick
        self.attempt = Attempt(reenactment, tick)
        self.against_ghost = False  # from the start; it also steps in when the recording ends
        self.tries = self.better = 0
        self._reenactment = reenactment
        self._seed = seed
        self._counted = True

    def begin(self, tick: int, counted: bool = True) -> None:
        """Go back to the start, or a little earlier for someone whose hands are quick."""
        if tick != self.attempt.start:
            self.attempt = Attempt(self._reenactment, tick)
        self.attempt.restart(forget_presses=True)
        self._counted = counted

    @property
    def ghost_plays(self) -> bool:
        return self.against_ghost or not self.attempt.can_repeat

    def step(self, player: FighterController) -> tuple[Event, ...]:
        attempt = self.attempt
        was_open = self.attempt.final_score is None
        events = attempt.step(player, self.ghost if self.ghost_plays else None)
        if was_open and attempt.final_score and self._counted:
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
