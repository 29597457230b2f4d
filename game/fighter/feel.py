"""How the fighter feels. Lengths are world units, speeds are per second, times are ticks."""

TICKS_PER_SECOND = 60
DT = 1 / TICKS_PER_SECOND

HALF_WIDTH = 0.3
HEIGHT = 1.5
HEALTH = 100

# Forgiveness
INPUT_BUFFER = 6  # a press waits this long for its chance; 10 fires moves that nobody meant
AIM_GRACE = 2  # up or down may follow a press by this long, and still choose its move
COYOTE_TIME = 6  # a jump still works this long after running off a ledge

# Running
RUN_SPEED = 6.4
RUN_ACCELERATION = 80.0
GROUND_FRICTION = 50.0
AIR_ACCELERATION = 38.0
AIR_FRICTION = 10.0
JOSTLE_SPEED = 7.0  # how fast two fighters in one spot slide apart; above a run, to block one

# Jumping and falling
GRAVITY = 48.0
APEX_SPEED = 2.0  # slower than this with jump held, gravity halves
JUMP_SQUAT = 3
JUMP_SPEED = 15.0
SHORT_JUMP_SPEED = 9.5  # what is left of a jump when the button is let go
AIR_JUMPS = 1
AIR_JUMP_SPEED = 14.0
FALL_SPEED = 13.0
FAST_FALL_SPEED = 19.0
DROP_HOLD = 10  # down is held this long to drop through, which leaves time for a down attack

# Walls
WALL_SLIDE_SPEED = 2.5
WALL_JUMPS = 2  # until it lands; then the wall gives no grip
WALL_JUMP_PUSH = 8.0
WALL_JUMP_SPEED = 13.5
WALL_JUMP_LOCK = 9  # the stick is ignored this long, as it still points at the wall

# Dashing
DASH_TICKS = 9
DASH_SPEED = 18.0
DASH_EXIT_SPEED = 8.0
DASH_CANCEL_SPEED = 11.0  # what a jump or an attack out of a dash keeps
DASH_DODGE = 5  # attacks pass through the first ticks of a dash
DASH_ATTACK = 8  # an attack can begin on this tick of it, well after the dodge has ended
DASH_COOLDOWN = 45

# Being hit
INFLUENCE_DEGREES = 18.0  # how far the stick can bend a launch
STUN_GRAVITY = 34.0  # a launched fighter floats a little, which leaves time to follow up
STUN_FRICTION = 22.0
STUN_DRAG = 7.0
BOUNCE_SPEED = 8.0  # a stunned fighter faster than this bounces off a wall
FLOOR_BOUNCE_SPEED = 13.5  # above FALL_SPEED, so only a spike bounces off the floor
BOUNCE_KEEPS = 0.55
BOUNCE_LIFT = 7.0
BOUNCE_STUN = 12
AIR_HIT_LIFT = 7.0  # an aerial that lands keeps its attacker up beside the victim
PARRY_STAGGER = 36
PARRY_HITSTOP = 10

# Knockdown
TECH_WINDOW = 14  # jump, pressed this long before the floor or a wall, catches the fall
TECH_LOCK = 45  # from one such press to the next that counts
TECH_DODGE = 8
DOWN_SHORTEST = 22
DOWN_LONGEST = 50

# Staleness. Every move adds wear, a hit takes it back, and one tick of it fades each tick.
MOVE_WEAR = 80
REPEAT_WEAR = 50  # what stays after a hit with the same move as the last hit
FRESH_WEAR = 100  # up to here attacks are at full strength
STALE_WEAR = 260  # from here they are at their weakest
STALE_DAMAGE_LOSS = 0.5
STALE_STUN_LOSS = 0.5

# Hits that do more
PUNISH_DAMAGE = 1.3  # times, on someone caught recovering from a move
PUNISH_STALE = 1.0  # added to that, if the move was wholly stale
CHARGE_HEIGHT = 2.0  # about that of the lowest platforms
CHARGE_TICKS = 45  # spent that high; a wall jump or a parry charges at once
TOO_STALE_TO_CHARGE = 0.25
CHARGE_DAMAGE = 7  # added to the next attack

# Stalling
STALL_TICKS = 240  # of fleeing with the lead and landing no hit
STALL_AGAIN = 40
STALL_DAMAGE = 5

# Combos wear out, so that none is endless
COMBO_DAMAGE_DECAY = 0.06
COMBO_STUN_DECAY = 0.05
COMBO_LIMIT = 7  # after this many hits the victim cannot be hit again until they can act
BREAK_FREE_GRACE = 20


def hitstop(damage: int) -> int:
    """Return the ticks for which a hit freezes both fighters."""
    return damage // 2 + 3
