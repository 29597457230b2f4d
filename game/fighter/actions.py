"""Turns buffered presses into jumps, dashes, moves, techs and getting up."""

from game.fighter import feel
from game.fighter.body import Fighter, Strength
from game.fighter.inputs import DASH, HEAVY, JUMP, LIGHT, PARRY, SHOT
from game.fighter.moves import JUMP_CANCEL, FighterMove, MoveSet

# When several are pressed at once, the first wins.
_MOVE_BUTTONS = {PARRY: "parry", HEAVY: "heavy", LIGHT: "light", SHOT: "shot"}


def act(fighter: Fighter, moves: MoveSet, toward: int) -> None:
    presses = fighter.input.presses
    if fighter.squat:
        return
    if JUMP in presses and _may_jump(fighter):
        _jump(fighter)
        if fighter.squat:
            return  # an attack pressed with the jump waits, and comes out as an aerial
    if DASH in presses and not (fighter.move or fighter.dash_cooldown):
        _dash(fighter, toward)
    if fighter.dash > feel.DASH_TICKS - feel.DASH_ATTACK:
        return
    for button, name in _MOVE_BUTTONS.items():
        if button in presses:
            aim = presses[button].y or fighter.input.frame.y
            move = moves.pick(name, aim, fighter.grounded, fighter.move)
            if move and _may_start(fighter, move):
                fighter.aim_grace = 0 if aim else feel.AIM_GRACE - fighter.input.waited(button)
                fighter.cut_from = fighter.move
                fighter.input.use(button)
                _start(fighter, move, toward)
                return


def aim_late(fighter: Fighter, move: FighterMove, moves: MoveSet) -> None:
    """Turn a move that has just begun into the aimed one, since two fingers never land at once.

    It keeps the ticks that have passed, so a late direction is neither quicker nor slower.
    """
    fighter.aim_grace = 0
    aimed = moves.pick(move.button, fighter.input.frame.y, fighter.grounded, None)
    if not aimed or aimed.aim == "any" or move.follows or fighter.connected:
        return
    if fighter.cut_from is None or aimed.name in fighter.cut_from.on_hit:
        fighter.move = aimed


def take_off(fighter: Fighter, speed: float) -> None:
    fighter.vy = speed
    fighter.grounded = False
    fighter.rising = True
    fighter.coyote = fighter.since_jump = 0


def wall_jump(fighter: Fighter) -> None:
    take_off(fighter, feel.WALL_JUMP_SPEED)
    fighter.wall_jumps -= 1
    fighter.facing = -fighter.wall
    fighter.vx = fighter.facing * feel.WALL_JUMP_PUSH
    fighter.wall_lock = feel.WALL_JUMP_LOCK
    fighter.report("wall jump")
    fighter.add_charge(feel.CHARGE_TICKS)


def _may_jump(fighter: Fighter) -> bool:
    if fighter.move and not (fighter.connected and JUMP_CANCEL in fighter.move.on_hit):
        return False
    return bool(fighter.grounded or fighter.coyote or fighter.wall or fighter.air_jumps)


def _jump(fighter: Fighter) -> None:
    stick = fighter.input.use(JUMP)
    if fighter.wall and not (fighter.wall_jumps or fighter.air_jumps or fighter.coyote):
        fighter.report("slip")
        return
    _cut_short(fighter)
    if fighter.grounded and fighter.y > 0 and stick.y < 0:
        fighter.down_held = feel.DROP_HOLD  # down and jump drops through at once
    elif fighter.grounded:
        fighter.squat = feel.JUMP_SQUAT
    elif fighter.coyote:
        take_off(fighter, feel.JUMP_SPEED)
        fighter.report("jump")
    elif fighter.wall and fighter.wall_jumps:
        wall_jump(fighter)
    else:
        take_off(fighter, feel.AIR_JUMP_SPEED)
        fighter.air_jumps -= 1
        fighter.vx = stick.x * feel.RUN_SPEED
        fighter.report("air jump")


def _dash(fighter: Fighter, toward: int) -> None:
    pressed = fighter.input.use(DASH)
    fighter.interrupt()
    fighter.facing = fighter.input.frame.x or pressed.x or toward
    fighter.dash = feel.DASH_TICKS
    fighter.dash_cooldown = feel.DASH_COOLDOWN
    fighter.untouchable = max(fighter.untouchable, feel.DASH_DODGE)
    fighter.report("dash")


def _may_start(fighter: Fighter, move: FighterMove) -> bool:
    current = fighter.move
    if current is None:
        return True
    if fighter.connected and (move.follows or move.name in current.on_hit):
        return True
    return bool(move.follows) and current.phase(fighter.move_tick) == "recovery"


def _start(fighter: Fighter, move: FighterMove, toward: int) -> None:
    if not fighter.dash:  # out of a dash it goes the dash's way, so a dash must be aimed
        fighter.facing = fighter.input.frame.x or toward
    rising = fighter.rising
    _cut_short(fighter)
    fighter.rising = rising
    fighter.move = move
    fighter.connected = False
    charged = move.is_attack and fighter.charge == feel.CHARGE_TICKS
    fighter.strength = Strength(fighter.stale, charged)
    fighter.wear = min(fighter.wear, feel.STALE_WEAR) + feel.MOVE_WEAR
    if charged:
        fighter.charge = 0


def _cut_short(fighter: Fighter) -> None:
    if fighter.dash:
        fighter.vx = fighter.facing * feel.DASH_CANCEL_SPEED
    fighter.interrupt()


def try_tech(fighter: Fighter) -> None:
    """Open the short window for a tech. Another cannot follow soon, so mashing misses it."""
    if not fighter.tech_lock:
        fighter.tech_lock = feel.TECH_LOCK


def techs(fighter: Fighter) -> bool:
    """Let a tumbling fighter catch itself on a floor or a wall, and say whether it did."""
    if fighter.tech_lock <= feel.TECH_LOCK - feel.TECH_WINDOW or fighter.health == 0:
        return False
    if JUMP in fighter.input.presses:
        fighter.input.use(JUMP)
    fighter.recover()
    fighter.tumbling = False
    fighter.vx = 0.0
    fighter.untouchable = max(fighter.untouchable, feel.TECH_DODGE)
    fighter.report("tech")
    return True


def knock_down(fighter: Fighter) -> None:
    fighter.tumbling = False
    if fighter.health > 0:
        fighter.down = True
        fighter.stun = feel.DOWN_LONGEST
        fighter.dash_cooldown = 0  # so that rolling away is always a choice
        fighter.report("knockdown")


def lie(fighter: Fighter) -> None:
    """Run a tick of lying down.

    After a moment, the stick stands the fighter up, and a button gets up into its action.
    """
    stirs = fighter.input.presses or fighter.input.frame.x or fighter.input.frame.y > 0
    if fighter.stun == 1 or (stirs and fighter.stun <= feel.DOWN_LONGEST - feel.DOWN_SHORTEST):
        fighter.recover()
        fighter.report("get up")
