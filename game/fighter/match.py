"""Rounds, the clock and the score: the rules' front door."""

import copy
from collections.abc import Sequence
from typing import NamedTuple

from game.fighter import combat, feel, movement
from game.fighter.body import Fighter
from game.fighter.inputs import NEUTRAL, InputBuffer, InputFrame
from game.fighter.moves import MoveSet, shipped_moves
from game.fighter.stage import Stage
from game.fighter.terrain import Terrain
from game.fighter.view import Event, FightView, ShotView


class Length(NamedTuple):
    """How many rounds win a match, and how long each may last."""

    rounds_to_win: int
    round_seconds: int


BEST_OF_THREE = Length(2, 60)
SPARE_ROUNDS = 2  # for draws; two fighters who never land a hit must not go on for ever


class Match:
    """Two fighters on a stage, with the clock and the score.

    Give `step` both inputs until `round_over`; then call `next_round`. While `truce` is set, the
    clock stands still and nobody grows stale. `round_tick` counts on.
    """

    def __init__(
        self, stage: Stage, length: Length = BEST_OF_THREE, moves: MoveSet | None = None
    ) -> None:
        self.length = length
        self.stage = stage
        self.moves = moves or shipped_moves()
        self.terrain = Terrain(stage)
        self.truce = False
        self.tick = 0
        self.round = 0
        self.wins = [0, 0]
        self.damage_dealt = [0, 0]
        self.next_round()

    def next_round(self) -> None:
        self._events: list[Event] = []
        self.fighters = (
            Fighter(0, -self.stage.start, 1, self._events),
            Fighter(1, self.stage.start, -1, self._events),
        )
        self.shots: list[combat.Shot] = []
        self.round += 1
        self.round_tick = 0
        self._truce_ticks = 0  # of this round
        self.round_over = False
        self.round_winner: int | None = None  # stays None in a draw

    def rematch(self) -> None:
        self.round = 0
        self.wins = [0, 0]
        self.damage_dealt = [0, 0]
        self.next_round()

    def copy(self) -> "Match":
        """Return a match that goes on exactly as this one would, sharing nothing that changes."""
        twin = copy.copy(self)
        twin.restore(self)
        return twin

    def restore(self, saved: "Match") -> None:
        """Go back to a `copy`, which can be used again."""
        vars(self).update(vars(saved))
        self._events = []
        self.fighters = (saved.fighters[0].copy(self._events), saved.fighters[1].copy(self._events))
        self.shots = [copy.copy(shot) for shot in saved.shots]
        self.wins = list(saved.wins)
        self.damage_dealt = list(saved.damage_dealt)

    def restart_from(self, saved: "Match") -> None:
        """Go back to a `copy` as if a round began there, while `tick` counts on.

        Controllers take a round's first tick as the sign to drop what they were doing.
        """
        tick = self.tick
        self.restore(saved)
        self.tick = tick
        self.round_tick = 0

    def resume_from(
        self, fighters: Sequence[Fighter], shots: Sequence[combat.Shot], round_tick: int
    ) -> None:
        """Go on from a state that was worked out elsewhere, such as from a recording."""
        self.fighters = (fighters[0].copy(self._events), fighters[1].copy(self._events))
        self.shots = list(shots)
        self.round_tick = round_tick

    def place(self, side: int, x: float) -> None:
        self.fighters[side].x = x

    def set_health(self, side: int, health: int) -> None:
        self.fighters[side].health = health

    def clear_shots_and_presses(self) -> None:
        """Remove every shot and buffered press, so that only the moves under way play out."""
        self.shots.clear()
        for fighter in self.fighters:
            fighter.input = InputBuffer()

    @property
    def over(self) -> bool:
        needed = self.length.rounds_to_win
        last_round = self.round >= 2 * needed - 1 + SPARE_ROUNDS
        return self.round_over and (max(self.wins) >= needed or last_round)

    @property
    def winner(self) -> int | None:
        """The side that won the match. It is None until the match is over, and in a draw."""
        first, second = self.wins
        if not self.over or first == second:
            return None
        return 0 if first > second else 1

    @property
    def ticks_left(self) -> int:
        fought = self.round_tick - self._truce_ticks
        return self.length.round_seconds * feel.TICKS_PER_SECOND - fought

    def views(self) -> tuple[FightView, FightView]:
        a, b = self.fighters[0].view(), self.fighters[1].view()
        shots = (self._shots_seen_by(0), self._shots_seen_by(1)) if self.shots else ((), ())
        return (
            FightView(self.tick, a, b, self.stage, shots[0], self.round_tick),
            FightView(self.tick, b, a, self.stage, shots[1], self.round_tick),
        )

    def step(self, first: InputFrame, second: InputFrame) -> tuple[Event, ...]:
        """Run one tick. After the round, the fighters only come to rest."""
        a, b = self.fighters
        if self.round_over:
            first = second = NEUTRAL
        gap = b.x - a.x  # read once, so that neither gains by moving first
        toward = 1 if gap > 0 else -1 if gap < 0 else 0
        movement.update(a, first, toward or a.facing, self.moves, self.terrain)
        movement.update(b, second, -toward or b.facing, self.moves, self.terrain)
        if a.y == b.y:
            movement.jostle(a, b, self.terrain)
        if not self.round_over:
            self._fight(a, b)
        events = tuple(self._events)
        self._events.clear()
        return events

    def _fight(self, a: Fighter, b: Fighter) -> None:
        if a.move or b.move or self.shots:
            health = a.health, b.health
            combat.fly(self.shots, self.fighters, self.stage)
            combat.exchange_blows(self.fighters, self.shots)
            self.damage_dealt[0] += health[1] - b.health
            self.damage_dealt[1] += health[0] - a.health
        _judge_stalling(a, b)
        if self.truce:
            self._truce_ticks += 1
            a.wear = 0
            b.wear = 0
        self.tick += 1
        self.round_tick += 1
        if not (a.health and b.health) or self.ticks_left <= 0:
            self.round_over = True
            self.shots.clear()
            if a.health != b.health:
                self.round_winner = 0 if a.health > b.health else 1
                self.wins[self.round_winner] += 1

    def _shots_seen_by(self, side: int) -> tuple[ShotView, ...]:
        return tuple(ShotView(s.x, s.y, s.vx, s.owner == side) for s in self.shots)


def _judge_stalling(a: Fighter, b: Fighter) -> None:
    """Take health from a leader who flees or hangs on a wall. The next hit clears the count."""
    if a.health == b.health:
        a.fled = b.fled = 0
        return
    leader, chaser = (a, b) if a.health > b.health else (b, a)
    chaser.fled = 0
    on_a_wall = leader.wall and not leader.grounded
    waiting_above = chaser.grounded and chaser.y > leader.y  # the way up may lead away from them
    if leader.stun or waiting_above or not (on_a_wall or leader.vx * (leader.x - chaser.x) > 0):
        return
    leader.fled += 1
    if leader.fled >= feel.STALL_TICKS:
        leader.fled -= feel.STALL_AGAIN
        would_draw = leader.health - chaser.health == feel.STALL_DAMAGE
        penalty = feel.STALL_DAMAGE + 1 if would_draw else feel.STALL_DAMAGE
        lost = min(penalty, leader.health - 1)  # it never knocks out
        leader.health -= lost
        leader.report("stall", lost)
