"""What a scripted fighter knows: its own body now, and its opponent as it was 200 ms ago."""

import random
from collections import deque

from game.fighter import feel
from game.fighter.feel import DT
from game.fighter.moves import THRUST_LEAD, FighterMove, shipped_moves
from game.fighter.stage import Platform, Stage
from game.fighter.view import FighterView, FightView

REACTION_TICKS = 12
RUN_GUESS = 0.7  # people guess where a runner has got to, and allow for them stopping
THREAT_GAP = 2.6


class Perception:
    me: FighterView
    opponent: FighterView
    stage: Stage

    def __init__(self, rng: random.Random, reaction_ticks: int = REACTION_TICKS) -> None:
        self.random = rng
        self.moves = shipped_moves().by_name
        self.delay = reaction_ticks
        self._views: deque[FightView] = deque(maxlen=reaction_ticks + 1)
        self._last_move: str | None = None
        self._shot_was_near = False
        self._offset: float | None = None
        self.new_move = self.new_shot = False  # noticed on this very tick

    def look(self, view: FightView) -> None:
        if view.round_tick == 0:
            self._views.clear()
        self._views.append(view)
        self.seen = late = self._views[0]
        self.me, self.opponent, self.stage = view.me, late.opponent, view.stage
        self.tick, self._offset = view.tick, None

        move = late.opponent.move
        self.new_move = move is not None and move != self._last_move
        self._last_move = move
        shot_is_near = bool(late.shots) and self.shot_arrives_in < 15
        self.new_shot = shot_is_near and not self._shot_was_near
        self._shot_was_near = shot_is_near

    @property
    def offset(self) -> float:
        """From us to where the opponent has probably got to."""
        if self._offset is None:
            self._offset = self._opponent_x(0) - self.me.x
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
        return height_after(self.opponent, self.delay, self.stage) - self.me.y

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
        """In ticks, going by where it was seen."""
        me, soonest = self.me, float("inf")
        for shot in self.seen.shots:
            if not shot.mine and -0.3 < shot.y - me.y < feel.HEIGHT + 0.3:
                ticks = (me.x - shot.x) / shot.vx / DT - self.delay
                if 0 < ticks < soonest:
                    soonest = ticks
        return soonest

    @property
    def nearest_platform(self) -> Platform | None:
        """Of those that one jump reaches."""
        me = self.me
        above = (p for p in self.stage.platforms if 0 < p.y - me.y < 2.4)
        return min(above, key=lambda platform: abs(platform.x - me.x), default=None)

    def reaches(self, name: str) -> bool:
        """Whether this move, pressed now, would land if both went on as they are going."""
        move = self.moves.get(name)
        if not move or not move.hitbox or (self.opponent.down and not move.hits_downed):
            return False
        me, box, ticks = self.me, move.hitbox, move.startup + 1
        gap = (self._opponent_x(ticks) - me.x) * self.toward
        if me.grounded and self.opponent.grounded:
            gap = max(gap, 2 * feel.HALF_WIDTH)
        gap -= _advance(me.vx * self.toward, me.grounded, move)
        if abs(gap - box.x) > box.width / 2 + feel.HALF_WIDTH:
            return False
        bottom = height_after(self.opponent, self.delay + ticks, self.stage)
        y = height_after(me, ticks, self.stage) + box.y
        return y - box.height / 2 < bottom + feel.HEIGHT and y + box.height / 2 > bottom

    def reached_by(self, move: FighterMove, ticks: int) -> bool:
        """Whether we are about within the reach of this move, if it strikes in so many ticks."""
        if not move.hitbox or move.shot:
            return False
        foe, box = self.opponent, move.hitbox
        reach = box.x + box.width / 2 + feel.HALF_WIDTH + _advance(0, True, move) + 0.4
        if move.thrust and move.thrust[1] < 0:  # a dive comes a long way down
            return self.gap < reach + 0.6 and foe.y > self.me.y
        y = height_after(foe, self.delay + ticks, self.stage) + box.y - self.me.y
        level = -box.height / 2 - 0.3 < y < feel.HEIGHT + box.height / 2 + 0.5
        return level and abs(self._opponent_x(ticks) - self.me.x) < reach

    def _opponent_x(self, ticks: int) -> float:
        """Where the opponent will be, so many ticks from now."""
        foe = self.opponent
        if foe.state == "dash":
            way = foe.vx * 7 * DT
        elif foe.grounded and foe.state != "run":
            way = _slide(foe.vx)
        else:
            way = foe.vx * (self.delay + ticks) * DT * RUN_GUESS
        limit = self.stage.right - feel.HALF_WIDTH
        x = foe.x + way
        return limit if x > limit else -limit if x < -limit else x


def height_after(body: FighterView, ticks: int, stage: Stage) -> float:
    """Where a fighter's feet will be if it does nothing."""
    if body.grounded or body.state == "dash":
        return body.y
    seconds = ticks * DT
    if body.state == "slide":
        return max(0.0, body.y + body.vy * seconds)
    gravity = feel.STUN_GRAVITY if body.stunned else feel.GRAVITY
    y = body.y + body.vy * seconds - gravity * seconds * seconds / 2
    return max(y, floor_under(body.x, body.y, stage))


def floor_under(x: float, y: float, stage: Stage) -> float:
    floor = 0.0
    for platform in stage.platforms:
        if floor < platform.y <= y and abs(x - platform.x) < platform.width / 2 + feel.HALF_WIDTH:
            floor = platform.y
    return floor


def _slide(speed: float) -> float:
    return speed * abs(speed) / (2 * feel.GROUND_FRICTION)


def _advance(speed: float, grounded: bool, move: FighterMove) -> float:
    """How far forward a fighter gets before its move has struck."""
    thrust = move.thrust[0] * (THRUST_LEAD + 1) * DT if move.thrust else 0.0
    return thrust + (_slide(speed) if grounded else speed * move.startup * DT)
