"""What can be told from two views in a row: changes worth a sign, and a recording's events."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.fighter import feel
from game.fighter.moves import THRUST_LEAD, move_named
from game.fighter.view import Event, FighterView, FightView, Kind

CHEST = 0.9
NOTICEABLY_STALE = 0.4
STALL_WARNING = 0.6  # of the way to a penalty


class Cue(NamedTuple):
    """Like an event, but of no account to the rules."""

    kind: Literal["dash back", "ceiling", "stale", "stall warning"]
    side: int
    x: float
    y: float
    direction: int = 0
    power: float = 0


def cues_between(before: FightView, now: FightView) -> Iterator[Cue]:
    highest = now.stage.height - feel.HEIGHT - 0.01
    for side, was, fighter in _pairs(before, now):
        if fighter.dash_ready and not was.dash_ready and fighter.health:
            yield Cue("dash back", side, fighter.x, fighter.y)
        if fighter.y > highest >= was.y:
            yield Cue("ceiling", side, fighter.x, now.stage.height)
        if fighter.stale > NOTICEABLY_STALE >= was.stale:
            yield Cue("stale", side, fighter.x, fighter.y)
        if fighter.stalling > STALL_WARNING >= was.stalling:
            yield Cue("stall warning", side, fighter.x, fighter.y)


def events_between(before: FightView, now: FightView) -> Iterator[Event]:
    """A recording holds views alone, so its events are worked out again: all but a slip."""
    if len(before.shots) == 2 and not now.shots:
        a, b = before.shots
        if abs(a.x - b.x) < 1:
            yield Event("clash", 0, (a.x + b.x) / 2, (a.y + b.y) / 2)
    for side, was, fighter in _pairs(before, now):
        x, y, facing = fighter.x, fighter.y, fighter.facing
        for kind, power in (*_own_doing(was, fighter), *_falling(was, fighter)):
            yield Event(kind, side, x, y, facing, power)
        if fighter.since_hurt == 0:
            blow = side, x + 0.2 * facing, y + CHEST, -facing, was.health - fighter.health
            yield Event("hit", *blow)
            if _recovering(was):
                yield Event("punish", *blow)
            if not fighter.health:
                yield Event("knockout", *blow)
            elif fighter.combo >= feel.COMBO_LIMIT:
                yield Event("break free", side, x, y, facing)
        elif _parried(was, fighter):
            yield Event("parry", side, x + 0.3 * facing, y + CHEST, facing)
        elif fighter.health < was.health:
            yield Event("stall", side, x, y, facing, was.health - fighter.health)


def _pairs(before: FightView, now: FightView) -> list[tuple[int, FighterView, FighterView]]:
    return [(0, before.me, now.me), (1, before.opponent, now.opponent)]


def _own_doing(was: FighterView, now: FighterView) -> Iterator[tuple[Kind, float]]:
    if now.since_jump == 0:
        from_wall = was.on_wall and not was.grounded
        yield (
            "air jump" if now.air_jumps < was.air_jumps else "wall jump" if from_wall else "jump",
            0,
        )
    if now.since_landing == 0:
        yield "land", -was.vy
    if (was.dash_ready and not now.dash_ready) or now.state == "dash" != was.state:
        yield "dash", 0
    if (move := move_named(now.move)) and now.move_tick != was.move_tick:
        if now.move_tick == max(1, move.startup - THRUST_LEAD):
            yield "swing", move.damage
        if move.shot and now.move_tick == move.startup:
            yield "shot", 0
    if now.charge == 1 > was.charge:
        yield "charge", 0


def _falling(was: FighterView, now: FighterView) -> Iterator[tuple[Kind, float]]:
    if now.down and not was.down:
        yield "knockdown", 0
    elif was.down and not now.down and now.since_hurt:
        yield "get up", 0
    elif was.tumbling and not now.tumbling and now.untouchable and now.state != "dash":
        yield "tech", 0
    elif was.stunned and now.stunned and now.since_hurt:
        if now.on_wall and was.vx * now.vx < 0:
            yield "bounce", abs(was.vx)
        elif was.vy < 0 < now.vy:
            yield "bounce", -was.vy


def _recovering(fighter: FighterView) -> bool:
    move = move_named(fighter.move)
    return move is not None and move.phase(fighter.move_tick + 1) == "recovery"


def _parried(was: FighterView, now: FighterView) -> bool:
    """A parry that works ends before its time."""
    guard = move_named(was.move)
    if not guard or guard.is_attack or now.move:
        return False
    return guard.phase(was.move_tick + 1) == "active"
