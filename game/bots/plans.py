"""Short things that a scripted fighter sets out to do, written as a person would press them."""

from collections.abc import Generator

from game.bots.perception import Perception
from game.bots.script import AWAY, DOWN, TOWARD, UP, Hold, Plan, Steps
from game.fighter import floor_under, height_after
from game.fighter.inputs import DASH, HEAVY, JUMP, LIGHT, NO_BUTTONS, PARRY, Button

GLANCE = 3  # ticks between two looks, while waiting for something
AIMS = {"any": 0, "up": UP, "down": DOWN}


def tap(button: Button, x: int = 0, y: int = 0, then: int = 6) -> Steps:
    yield Hold(4, x, y, button)
    yield Hold(then, x)


def press(senses: Perception, name: str) -> Steps:
    """Make a move, if the game's moves include it."""
    if move := senses.moves.get(name):
        yield Hold(3, 0, AIMS[move.aim], Button[move.button.upper()])


def recover(senses: Perception) -> Steps:
    """Wait for the move to end. People lean on the stick meanwhile."""
    lean = senses.random.choice((TOWARD, TOWARD, AWAY, 0)) if senses.me.grounded else 0
    while senses.me.move:
        yield Hold(GLANCE, lean)


def land(senses: Perception, x: int = 0, y: int = 0) -> Steps:
    for _ in range(20):
        if senses.me.grounded:
            return
        yield Hold(GLANCE, x, y)


def way_to(senses: Perception, x: float) -> int:
    """Return the stick that leads to a place on the stage."""
    return senses.toward * (1 if x > senses.me.x else -1)


def close_in(senses: Perception, move: str, patience: int) -> Steps:
    """Walk until the move would reach."""
    for _ in range(patience):
        if senses.reaches(move):
            return
        yield Hold(GLANCE, TOWARD)


# Getting about


def wait(senses: Perception) -> Steps:
    yield Hold(16)


def shuffle(senses: Perception, ticks: int = 18) -> Steps:
    """Step to and fro on the spot."""
    way = AWAY if senses.gap < 2.5 else senses.random.choice((TOWARD, AWAY))
    while ticks > 0:
        step = min(ticks, senses.random.randint(4, 10))
        yield Hold(step, way)
        ticks = ticks - step
        way = -way


def walk_in(senses: Perception) -> Steps:
    yield from close_in(senses, "sweep", patience=12)


def step_in(senses: Perception) -> Steps:
    yield Hold(9, TOWARD)
    yield Hold(9)


def back_off(senses: Perception) -> Steps:
    yield Hold(16, AWAY)


def dash_away(senses: Perception) -> Steps:
    yield from tap(DASH, AWAY, then=9)


def dash_past(senses: Perception) -> Steps:
    yield from tap(DASH, TOWARD, then=9)


def jump_over(senses: Perception) -> Steps:
    yield Hold(14, TOWARD, 0, JUMP)
    yield Hold(10, TOWARD)


def hop(senses: Perception) -> Steps:
    yield Hold(12, 0, 0, JUMP)
    yield from land(senses)


def double_jump(senses: Perception) -> Steps:
    yield Hold(15, TOWARD, 0, JUMP)
    yield Hold(4, TOWARD)
    yield Hold(14, TOWARD, 0, JUMP)


def wall_jump(senses: Perception) -> Steps:
    """Kick off the wall behind, and come down on them with the charge that it gives."""
    for _ in range(12):
        if senses.room_behind < 1.2:
            break
        yield Hold(GLANCE, AWAY)
    yield Hold(14, AWAY, 0, JUMP)
    yield Hold(GLANCE, AWAY)
    if senses.me.on_wall:
        yield Hold(12, TOWARD, 0, JUMP)
    yield from fall_on(senses)


def climb(senses: Perception) -> Steps:
    """Get on to the nearest platform, and stay for the charge."""
    platform = senses.nearest_platform
    if not platform:
        return
    for _ in range(20):
        if abs(platform.x - senses.me.x) < platform.width / 2 + 1:
            break
        yield Hold(GLANCE, way_to(senses, platform.x))
    for glance in range(16):
        if senses.me.grounded and glance > 2:
            break
        way = way_to(senses, platform.x) if abs(platform.x - senses.me.x) > 0.8 else 0
        yield Hold(GLANCE, way, 0, JUMP if glance < 7 else NO_BUTTONS)
    yield from charge_up(senses)


def charge_up(senses: Perception) -> Steps:
    me = senses.me
    while me.grounded and me.y and me.charge < 1 and (senses.gap > 1.6 or senses.rise < -1):
        yield Hold(GLANCE)
        me = senses.me


def hold_the_high_ground(senses: Perception) -> Steps:
    """Pace the platform until they come near."""
    middle = min(
        senses.stage.platforms, key=lambda p: abs(p.x - senses.me.x) + abs(p.y - senses.me.y)
    )
    for _ in range(6):
        if senses.gap < 2 and senses.me.charge == 1:
            break
        yield Hold(7, way_to(senses, middle.x))


def drop_down(senses: Perception) -> Steps:
    yield Hold(GLANCE, 0, DOWN, JUMP)
    yield Hold(5, TOWARD, DOWN)
    yield from fall_on(senses)


# Attacking


def _open_a_chain(senses: Perception) -> Generator[Hold, None, bool]:
    """Jab if they are near, follow a hit with the cross, and say whether the jab landed."""
    yield from close_in(senses, "jab", patience=6)
    if senses.gap > 2 or abs(senses.rise) > 1.5:
        return False
    yield from tap(LIGHT)
    if senses.me.since_hit >= 15:
        return False
    yield from tap(LIGHT, then=9)
    return True


def chain(senses: Perception) -> Steps:
    if (yield from _open_a_chain(senses)):
        yield from tap(LIGHT)
    yield from recover(senses)


def launch_combo(senses: Perception) -> Steps:
    if (yield from _open_a_chain(senses)):
        yield from tap(HEAVY, y=UP, then=12)
        yield Hold(13, TOWARD, 0, JUMP)
        yield from tap(LIGHT, TOWARD)
        yield from tap(HEAVY, TOWARD)
    yield from recover(senses)


def dash_attack(senses: Perception) -> Steps:
    if senses.gap > 2.6:
        yield from tap(DASH, TOWARD, then=GLANCE)
    yield from chain(senses)


def strike(name: str, patience: int = 6) -> Plan:
    def plan(senses: Perception) -> Steps:
        yield from close_in(senses, name, patience)
        if not patience or senses.gap < 1.6 or senses.reaches(name):
            yield from press(senses, name)
            yield from recover(senses)

    return plan


jab = strike("jab")
sweep = strike("sweep")
smash = strike("smash")
quake = strike("quake")
uppercut = strike("uppercut", patience=2)
flip = strike("flip kick", patience=0)
shoot = strike("shot", patience=0)


def fall_on(senses: Perception, moves: tuple[str, ...] = ("air kick", "spin kick")) -> Steps:
    """Drift at them, and make the first of these moves that would reach."""
    for _ in range(20):
        if senses.me.grounded:
            return
        if name := next(filter(senses.reaches, moves), None):
            yield from press(senses, name)
            yield Hold(8)
            if name == "air kick" and senses.me.since_hit < 10:
                yield from press(senses, "spin kick")
            yield from recover(senses)
            return
        yield Hold(GLANCE, TOWARD if senses.gap > 0.8 else 0)


def jump_in(name: str, rise: int) -> Plan:
    def plan(senses: Perception) -> Steps:
        yield Hold(rise, TOWARD if senses.gap > 1.5 else 0, 0, JUMP)
        yield from fall_on(senses, (name,))

    return plan


jump_kick = jump_in("air kick", rise=6)
jump_spin = jump_in("spin kick", rise=6)
jump_flip = jump_in("flip kick", rise=9)


def jump_dive(senses: Perception) -> Steps:
    yield Hold(18, TOWARD if senses.gap > 2 else 0, 0, JUMP)
    if senses.gap < 2.2 and senses.rise < -0.5:
        yield from press(senses, "dive")
        yield from recover(senses)


def jump_shot(senses: Perception) -> Steps:
    """Shoot from a full jump, which puts the shot level with someone on a platform."""
    yield Hold(12 if senses.rise > 1 else 6, 0, 0, JUMP)
    yield Hold(1 if senses.rise > 0.5 else 8, AWAY)
    yield from shoot(senses)


def hunt(senses: Perception) -> Steps:
    """Go up after someone on a platform or a wall, with as many jumps as it takes."""
    for _ in range(25):
        if senses.gap < 2 or not senses.perched:
            break
        yield Hold(GLANCE, TOWARD)
    held = NO_BUTTONS
    for glance in range(22):
        me = senses.me
        if me.grounded and glance > 2:
            return
        if not me.grounded and (name := next(filter(senses.reaches, _UPWARD), None)):
            yield from press(senses, name)
            yield from recover(senses)
            return
        jumps = (me.grounded and senses.rise > 1) or (me.vy < 1 and senses.rise > 1 and not held)
        held = JUMP if jumps or (held and (me.vy > 2 or glance < 2)) else NO_BUTTONS
        yield Hold(GLANCE, TOWARD if senses.gap > 0.7 else 0, 0, held)


_UPWARD = ("flip kick", "air kick")


# Defending


def parry(senses: Perception) -> Steps:
    """Parry, and make them pay if it works: only a parry that works freezes the fighter."""
    yield Hold(2, buttons=PARRY)
    while senses.me.move:
        yield Hold(2)
    if senses.me.frozen:
        yield Hold(9)
        yield from smash(senses) if senses.me.grounded else fall_on(senses)


def parry_on_arrival(senses: Perception) -> Steps:
    for _ in range(12):
        if senses.gap < 1.7:
            yield from parry(senses)
            return
        yield Hold(2)


def take_the_hit(senses: Perception, techs: bool) -> Steps:
    """Steer the launch, tech if it can, and get up one way or another."""
    lean = senses.random.choice((AWAY, AWAY, TOWARD, 0))
    while senses.me.stunned or senses.me.tumbling:
        me = senses.me
        if me.down:
            yield Hold(senses.random.randint(20, 32))
            yield from senses.random.choice((dash_away, dash_past, hop, back_off))(senses)
            return
        if techs and me.tumbling and not me.frozen and _about_to_land(senses):
            techs = False
            yield Hold(GLANCE, lean, 0, JUMP)
        yield Hold(2, lean)


def _about_to_land(senses: Perception) -> bool:
    me = senses.me
    stage = senses.stage
    at_wall = me.wall_jumps and abs(me.x + me.vx * 0.12) > stage.right - 0.3
    return bool(at_wall) or height_after(me, 8, stage) <= floor_under(me.x, me.y, stage)
