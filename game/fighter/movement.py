"""One fighter's tick, in the order that it runs."""

import math

from game.fighter import actions, feel
from game.fighter.body import Fighter
from game.fighter.feel import DT
from game.fighter.inputs import JUMP, InputFrame
from game.fighter.moves import THRUST_LEAD, FighterMove, MoveSet
from game.fighter.terrain import Terrain
from game.fighter.view import LONG_AGO


def update(
    fighter: Fighter, frame: InputFrame, toward: int, moves: MoveSet, terrain: Terrain
) -> None:
    if frame is not fighter.input.frame and JUMP in fighter.input.read(frame) and fighter.tumbling:
        actions.try_tech(fighter)
    _count_up(fighter)
    if fighter.hitstop:
        fighter.hitstop -= 1
        return
    if fighter.down:
        actions.lie(fighter)
    _count_down(fighter)

    if fighter.stun:
        _reel(fighter, frame)
    else:
        if fighter.move and frame.y and fighter.move_tick < fighter.aim_grace:
            actions.aim_late(fighter, fighter.move, moves)
        if fighter.move:
            _continue_move(fighter, fighter.move)
        if fighter.input.presses:
            actions.act(fighter, moves, toward)
        _steer(fighter, frame, toward)
    at_rest = not (fighter.vx or fighter.vy or fighter.y or frame.y or fighter.down_held)
    if not (at_rest and fighter.grounded):
        _fall(fighter, frame)
        _travel(fighter, frame, terrain)
    if fighter.y >= feel.CHARGE_HEIGHT and not fighter.stun:
        fighter.add_charge(1)
    if fighter.input.presses:
        fighter.input.age()


def jostle(a: Fighter, b: Fighter, terrain: Terrain) -> None:
    """Push apart two fighters who overlap on one floor. A dash or a jump gets past."""
    gap = b.x - a.x
    overlap = 2 * feel.HALF_WIDTH - abs(gap)
    if overlap <= 0 or not (a.grounded and b.grounded) or a.dash or b.dash:
        return
    apart = gap or a.facing - b.facing
    if apart:
        push = math.copysign(min(overlap / 2, feel.JOSTLE_SPEED * DT), apart)
        for fighter, dx in ((a, -push), (b, push)):
            swept = terrain.sweep(fighter.x, fighter.y, dx, 0)
            fighter.x = swept.x
            fighter.wall = swept.wall


def _count_up(fighter: Fighter) -> None:
    if fighter.since_hurt < LONG_AGO:
        fighter.since_hurt += 1
    if fighter.since_hit < LONG_AGO:
        fighter.since_hit += 1
    if fighter.since_jump < LONG_AGO:
        fighter.since_jump += 1
    if fighter.since_landing < LONG_AGO:
        fighter.since_landing += 1


def _count_down(fighter: Fighter) -> None:
    if fighter.coyote:
        fighter.coyote -= 1
    if fighter.wall_lock:
        fighter.wall_lock -= 1
    if fighter.dash_cooldown:
        fighter.dash_cooldown -= 1
    if fighter.untouchable:
        fighter.untouchable -= 1
    if fighter.tech_lock:
        fighter.tech_lock -= 1
    if fighter.wear:
        fighter.wear -= 1
    _count_down_to_a_change(fighter)


def _count_down_to_a_change(fighter: Fighter) -> None:
    if fighter.dash:
        fighter.dash -= 1
        if not fighter.dash:
            fighter.vx = fighter.facing * feel.DASH_EXIT_SPEED
    if fighter.squat:
        fighter.squat -= 1
        if not fighter.squat:
            actions.take_off(fighter, feel.JUMP_SPEED)
            fighter.report("jump")
    if fighter.stun and fighter.health > 0:
        fighter.stun -= 1
        if not fighter.stun:
            fighter.recover()


def _reel(fighter: Fighter, frame: InputFrame) -> None:
    if fighter.launched:
        fighter.launched = False
        _bend_launch(fighter, frame)
    slowing = feel.STUN_FRICTION if fighter.grounded else feel.STUN_DRAG
    fighter.vx = _approach(fighter.vx, 0, slowing * DT)


def _bend_launch(fighter: Fighter, frame: InputFrame) -> None:
    """Apply directional influence: the stick turns a launch, most when held across it."""
    vx, vy = fighter.vx, fighter.vy
    if vy and (frame.x or frame.y):
        across = (vx * frame.y - vy * frame.x) / (math.hypot(vx, vy) * math.hypot(frame.x, frame.y))
        turn = math.radians(feel.INFLUENCE_DEGREES) * across
        fighter.vx = vx * math.cos(turn) - vy * math.sin(turn)
        fighter.vy = vx * math.sin(turn) + vy * math.cos(turn)


def _continue_move(fighter: Fighter, move: FighterMove) -> None:
    fighter.move_tick += 1
    if fighter.move_tick >= move.ticks:
        fighter.move = None
        fighter.move_tick = 0
    elif fighter.move_tick == max(1, move.startup - THRUST_LEAD):
        fighter.report("swing", move.damage)
        if move.thrust:
            forward, up = move.thrust
            fighter.vx = fighter.facing * max(forward, fighter.vx * fighter.facing)
            fighter.vy = up or fighter.vy
            fighter.rising = False


def _steer(fighter: Fighter, frame: InputFrame, toward: int) -> None:
    if fighter.dash:
        fighter.vx = fighter.facing * feel.DASH_SPEED
        return
    if fighter.wall_lock:
        return
    stick = 0 if fighter.move and fighter.grounded else frame.x
    if fighter.grounded:
        rate = feel.RUN_ACCELERATION if stick else feel.GROUND_FRICTION
    else:
        rate = feel.AIR_ACCELERATION if stick else feel.AIR_FRICTION
    fighter.vx = _approach(fighter.vx, stick * feel.RUN_SPEED, rate * DT)
    if not fighter.move:
        fighter.facing = stick or (toward if fighter.grounded else fighter.facing)


def _fall(fighter: Fighter, frame: InputFrame) -> None:
    if fighter.dash:
        fighter.vy = 0.0
        return
    gravity = feel.STUN_GRAVITY if fighter.stun else feel.GRAVITY
    if not (fighter.grounded or fighter.stun):
        holding_jump = fighter.input.holds(JUMP)
        if fighter.rising and not holding_jump:
            fighter.vy = min(fighter.vy, feel.SHORT_JUMP_SPEED)
            fighter.rising = False
        if holding_jump and abs(fighter.vy) < feel.APEX_SPEED:
            gravity /= 2
        if fighter.sliding and not fighter.move:
            fighter.vy = -feel.WALL_SLIDE_SPEED
            return
        if frame.y < 0 and fighter.vy < 0 and not fighter.move:
            fighter.vy = -feel.FAST_FALL_SPEED
    if fighter.vy > -feel.FALL_SPEED:
        fighter.vy = max(fighter.vy - gravity * DT, -feel.FALL_SPEED)


def _travel(fighter: Fighter, frame: InputFrame, terrain: Terrain) -> None:
    dropping = frame.y < 0 and not (fighter.move or fighter.stun)
    fighter.down_held = fighter.down_held + 1 if dropping else 0
    drop = fighter.down_held >= feel.DROP_HOLD
    swept = terrain.sweep(fighter.x, fighter.y, fighter.vx * DT, fighter.vy * DT, drop)
    fighter.x, fighter.y = swept.x, swept.y
    fighter.wall = swept.wall
    grounded = swept.grounded
    if fighter.wall * fighter.vx > 0:
        _meet_wall(fighter)
    if swept.ceiling:
        fighter.vy = 0.0
    if grounded and fighter.stun and fighter.vy < -feel.FLOOR_BOUNCE_SPEED:
        _bounce(fighter, fighter.vy)
        fighter.vy *= -feel.BOUNCE_KEEPS
        grounded = False
    elif grounded:
        if fighter.tumbling or not fighter.grounded:
            _land(fighter)
        fighter.vy = 0.0
    elif fighter.grounded and not (fighter.stun or dropping):
        fighter.coyote = feel.COYOTE_TIME + 1  # it counts down before the next press is read
    fighter.grounded = grounded
    if fighter.down and not grounded:  # it has slid off a ledge
        fighter.recover()


def _meet_wall(fighter: Fighter) -> None:
    if fighter.tumbling and fighter.wall_jumps and actions.techs(fighter):
        actions.wall_jump(fighter)
    elif fighter.stun and abs(fighter.vx) > feel.BOUNCE_SPEED:
        _bounce(fighter, fighter.vx)
        fighter.vx *= -feel.BOUNCE_KEEPS
        fighter.vy = max(fighter.vy, feel.BOUNCE_LIFT)
    else:
        fighter.vx = 0.0


def _bounce(fighter: Fighter, speed: float) -> None:
    fighter.report("bounce", abs(speed))
    if not (fighter.bounced or fighter.untouchable):
        fighter.bounced = True
        fighter.stun += feel.BOUNCE_STUN


def _land(fighter: Fighter) -> None:
    fighter.report("land", -fighter.vy)
    if fighter.tumbling and not actions.techs(fighter):
        actions.knock_down(fighter)
    fighter.air_jumps = feel.AIR_JUMPS
    fighter.wall_jumps = feel.WALL_JUMPS
    fighter.since_landing = fighter.coyote = 0
    fighter.rising = False
    move = fighter.move
    if move and move.where == "air":
        fighter.move_tick = max(fighter.move_tick, move.ticks - min(move.landing, move.recovery))


def _approach(value: float, goal: float, step: float) -> float:
    if value < goal - step:
        return value + step
    return value - step if value > goal + step else float(goal)
