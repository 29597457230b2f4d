"""Works out what the rules would have reported between two recorded views, for a replay."""

from collections.abc import Iterator

from game.fighter import THRUST_LEAD, feel, move_named
from game.fighter.view import Event, FighterView, FightView, Kind
from game.ghost.recording.columns import is_guarding

CHEST = 0.9


def events_between(last: FightView, view: FightView) -> Iterator[Event]:
    """Yield the events of one tick, which are all that the rules reported but a slip."""
    if len(last.shots) == 2 and not view.shots:
        a, b = last.shots
        if abs(a.x - b.x) < 1:
            yield Event("clash", 0, (a.x + b.x) / 2, (a.y + b.y) / 2)
    for side, (was, now) in enumerate(((last.me, view.me), (last.opponent, view.opponent))):
        x = now.x
        y = now.y
        facing = now.facing
        lost = was.health - now.health
        for kind, power in (*_own_doing(was, now), *_falling(was, now)):
            yield Event(kind, side, x, y, facing, power)
        if now.since_hurt == 0:
            blow = side, x + 0.2 * facing, y + CHEST, -facing, lost
            yield Event("hit", *blow)
            if (move := move_named(was.move)) and move.phase(was.move_tick + 1) == "recovery":
                yield Event("punish", *blow)
            if not now.health:
                yield Event("knockout", *blow)
            elif now.combo >= feel.COMBO_LIMIT:
                yield Event("break free", side, x, y, facing)
        elif is_guarding(was) and now.state != "move" and not now.stunned:
            yield Event("parry", side, x + 0.3 * facing, y + CHEST, facing)
        elif lost > 0:
            yield Event("stall", side, x, y, facing, lost)


def _own_doing(was: FighterView, now: FighterView) -> Iterator[tuple[Kind, float]]:
    if now.since_jump == 0:
        yield _kind_of_jump(was, now), 0
    if now.since_landing == 0:
        yield "land", -was.vy
    began_to_dash = now.state == "dash" and was.state != "dash"
    if began_to_dash or (was.dash_ready and not now.dash_ready):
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


def _kind_of_jump(was: FighterView, now: FighterView) -> Kind:
    if now.air_jumps < was.air_jumps:
        return "air jump"
    took_off = now.since_jump < was.since_jump
    return "wall jump" if took_off and was.on_wall and not was.grounded else "jump"
