"""What a scripted fighter knows: its own body now, and its opponent as it was 200 ms ago."""

import random

from game.fighter import REACTION_TICKS, FighterMove, LateSight, foresight, shipped_moves
from game.fighter.stage import Platform, Stage
from game.fighter.view import FighterView, FightView


class Perception:
    """A bot's senses: the fight as it has seen it, and the distances that its plans ask about."""

    me: FighterView
    opponent: FighterView
    stage: Stage

    def __init__(self, rng: random.Random, reaction_ticks: int = REACTION_TICKS) -> None:
        self.random = rng
        self.moves = shipped_moves().by_name
        self.delay = reaction_ticks
        self._sight = LateSight(reaction_ticks)
        self._last_move: str | None = None
        self._shot_was_near = False
        self._offset: float | None = None
        self.new_move = self.new_shot = False  # noticed on this very tick

    def look(self, view: FightView) -> None:
        self.seen = late = self._sight.look(view)
        self.me = view.me
        self.opponent = late.opponent
        self.stage = view.stage
        self.tick = view.tick
        self._offset = None

        move = late.opponent.move
        self.new_move = move is not None and move != self._last_move
        self._last_move = move
        shot_is_near = bool(late.shots) and self.shot_arrives_in < 15
        self.new_shot = shot_is_near and not self._shot_was_near
        self._shot_was_near = shot_is_near

    @property
    def offset(self) -> float:
        """The signed distance from us to where the opponent has probably got to."""
        if self._offset is None:
            self._offset = foresight.x_after(self.opponent, self.delay, self.stage) - self.me.x
        return self._offset

    @property
    def toward(self) -> int:
        offset = self.offset
        return 1 if offset > 0 else -1 if offset < 0 else self.me.facing

    @property
    def gap(self) -> float:
        return abs(self.offset)

    @property
    def rise(self) -> float:
        """How far above us the opponent is."""
        return foresight.height_after(self.opponent, self.delay, self.stage) - self.me.y

    @property
    def room_behind(self) -> float:
        return self.stage.right + self.me.x * self.toward

    @property
    def perched(self) -> bool:
        """The opponent is above us and may stay there: on a platform, or at a wall."""
        foe = self.opponent
        at_wall = abs(foe.x) > self.stage.right - 1.5 and not foe.stunned
        return (foe.grounded or at_wall) and foe.y - self.me.y > 1.6

    @property
    def their_move(self) -> FighterMove | None:
        return self.moves.get(self.opponent.move or "")

    @property
    def opening(self) -> int:
        """The ticks from now for which the opponent can do nothing."""
        move = self.their_move
        if not move or self.opponent.move_tick + self.delay < move.startup + move.active:
            return 0
        return max(0, move.ticks - self.opponent.move_tick - self.delay)

    @property
    def shot_arrives_in(self) -> float:
        return foresight.shot_arrives_in(self.me, self.seen, self.delay)

    @property
    def nearest_platform(self) -> Platform | None:
        """The nearest of the platforms that one jump reaches."""
        me = self.me
        above = (p for p in self.stage.platforms if 0 < p.y - me.y < 2.4)
        return min(above, key=lambda platform: abs(platform.x - me.x), default=None)

    def reaches(self, name: str) -> bool:
        move = self.moves.get(name)
        return move is not None and foresight.reaches(move, self.me, self.seen, self.delay)

    def reached_by(self, move: FighterMove, ticks: int) -> bool:
        return foresight.reached_by(move, ticks, self.me, self.seen, self.delay)
