"""Guesses at the next moments, from one's own body and an opponent seen `delay` ticks ago."""

import math

from game.fighter import feel
from game.fighter.feel import DT
from game.fighter.moves import THRUST_LEAD, FighterMove
from game.fighter.stage import Stage
from game.fighter.view import FighterView, FightView

RUN_GUESS = 0.7  # people guess where a runner has got to, and allow for them stopping


def x_after(body: FighterView, ticks: int, stage: Stage) -> float:
    """Return where a fighter will be if it goes on as it is going."""
    if body.state == "dash":
        way = body.vx * 7 * DT
    elif body.grounded and body.state != "run":
        way = _slide(body.vx)
    else:
        way = body.vx * ticks * DT * RUN_GUESS
    limit = stage.right - feel.HALF_WIDTH
    x = body.x + way
    return limit if x > limit else -limit if x < -limit else x


def height_after(body: FighterView, ticks: int, stage: Stage) -> float:
    """Return where a fighter's feet will be if it does nothing."""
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


def reach(move: FighterMove) -> float:
    """Return about the widest gap between two standing fighters at which this move lands."""
    if move.shot or not move.hitbox:
        return math.inf
    return move.hitbox.x + move.hitbox.width / 2 + feel.HALF_WIDTH + _advance(0, True, move)


def reaches(move: FighterMove, me: FighterView, seen: FightView, delay: int) -> bool:
    """Say whether this move, pressed now, would land if both went on as they are going."""
    foe = seen.opponent
    stage = seen.stage
    box = move.hitbox
    ticks = move.startup + 1
    if not box or (foe.down and not move.hits_downed):
        return False
    offset = x_after(foe, delay, stage) - me.x
    toward = 1 if offset > 0 else -1 if offset < 0 else me.facing
    gap = (x_after(foe, delay + ticks, stage) - me.x) * toward
    if me.grounded and foe.grounded:
        gap = max(gap, 2 * feel.HALF_WIDTH)
    gap -= _advance(me.vx * toward, me.grounded, move)
    if abs(gap - box.x) > box.width / 2 + feel.HALF_WIDTH:
        return False
    bottom = height_after(foe, delay + ticks, stage)
    y = height_after(me, ticks, stage) + box.y
    return y - box.height / 2 < bottom + feel.HEIGHT and y + box.height / 2 > bottom


def reached_by(move: FighterMove, ticks: int, me: FighterView, seen: FightView, delay: int) -> bool:
    """Say whether we are about within the reach of this move, if it strikes in so many ticks."""
    if not move.hitbox or move.shot:
        return False
    foe = seen.opponent
    stage = seen.stage
    box = move.hitbox
    within = reach(move) + 0.4
    if move.thrust and move.thrust[1] < 0:  # a dive comes a long way down
        return abs(x_after(foe, delay, stage) - me.x) < within + 0.6 and foe.y > me.y
    y = height_after(foe, delay + ticks, stage) + box.y - me.y
    level = -box.height / 2 - 0.3 < y < feel.HEIGHT + box.height / 2 + 0.5
    return level and abs(x_after(foe, delay + ticks, stage) - me.x) < within


def shot_arrives_in(me: FighterView, seen: FightView, delay: int) -> float:
    """Return the ticks until the opponent's shot arrives, going by where it was seen."""
    soonest = math.inf
    for shot in seen.shots:
        if not shot.mine and -0.3 < shot.y - me.y < feel.HEIGHT + 0.3:
            ticks = (me.x - shot.x) / shot.vx / DT - delay
            if 0 < ticks < soonest:
                soonest = ticks
    return soonest


def _slide(speed: float) -> float:
    return speed * abs(speed) / (2 * feel.GROUND_FRICTION)


def _advance(speed: float, grounded: bool, move: FighterMove) -> float:
    """Return how far forward a fighter gets before its move has struck."""
    thrust = move.thrust[0] * (THRUST_LEAD + 1) * DT if move.thrust else 0.0
    return thrust + (_slide(speed) if grounded else speed * move.startup * DT)
