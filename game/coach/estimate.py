"""What a take's views alone tell of a fight: the state at a tick, and what the opponent pressed.

This serves takes that cannot be run again from their inputs: old ones, and those of other rules.
"""

import numpy as np

from game.fighter import Button, FighterView, FightView, Match, Stage, feel, move_named
from game.fighter.body import Fighter, Strength
from game.fighter.combat import Shot
from game.ghost.recording import Columns, Deeds, Mask, Recording, Rows, before, begins
from game.ghost.recording.columns import BodyColumns, ticks_since

LOOK_AHEAD = 2 * feel.TICKS_PER_SECOND  # longer than any timer runs
AIMS = {"any": 0, "up": 1, "down": -1}


def estimate_state(match: Match, side: int, recording: Recording, tick: int) -> None:
    """Set a fresh match to this tick. Timers are not recorded, but it shows when each ran out."""
    view = recording.view(tick)
    ahead = Columns(recording, slice(tick, tick + LOOK_AHEAD))
    me = _estimate_fighter(side, view.me, ahead.me, view.stage)
    opponent = _estimate_fighter(1 - side, view.opponent, ahead.opponent, view.stage)
    fighters = (me, opponent) if side == 0 else (opponent, me)
    match.resume_from(fighters, _shots(match, side, view), view.round_tick)


def estimate_inputs(fighter: BodyColumns) -> Rows:
    """Guess the x, y and buttons of each tick, as a simple way to do what was seen next."""
    deeds = Deeds(fighter)
    state = fighter.state
    pull = fighter.vx - before(fighter.vx)
    steering = abs(pull) > 1.5 * feel.AIR_FRICTION * feel.DT
    drift = np.where(steering, np.sign(pull), np.sign(fighter.vx) * (pull == 0))
    x = np.where(fighter.grounded | fighter.stunned, 0, drift)
    x = np.where((state == "run") | deeds.dash | deeds.move, fighter.facing, x)
    x = np.where(deeds.air_jump, np.sign(fighter.vx), x)
    x = np.where(state == "slide", np.sign(fighter.x), x)
    y = -1 * ((state == "crouch") | (fighter.vy < -feel.FALL_SPEED - 1) & (state == "air"))

    jumps = begins(state == "squat") | deeds.air_jump | deeds.wall_jump
    fall = (before(fighter.vy) - fighter.vy) / (feel.GRAVITY * feel.DT)  # 1 is plain gravity
    short_hop = deeds.jump & (fighter.vy < feel.SHORT_JUMP_SPEED)
    no_float = (abs(before(fighter.vy)) < feel.APEX_SPEED) & (fall > 0.75)
    let_go = short_hop | no_float | (fall > 2) | (fighter.vy < -feel.APEX_SPEED) | deeds.landing
    let_go |= np.roll(jumps, -1)  # it has to come up before it can go down again
    jumping = ticks_since(jumps, LOOK_AHEAD) < ticks_since(let_go & ~jumps, LOOK_AHEAD)
    buttons = int(Button.JUMP) * jumping + int(Button.DASH) * deeds.dash
    for tick in np.flatnonzero(deeds.move):
        if move := move_named(fighter.move[tick]):
            buttons[tick] |= Button[move.button.upper()]
            y[tick] = AIMS[move.aim]
    shown = np.column_stack((x, y, buttons)).astype(np.int16)
    return np.concatenate((shown[1:], shown[-1:]))  # an input shows on the tick after its own


def _estimate_fighter(side: int, seen: FighterView, ahead: BodyColumns, stage: Stage) -> Fighter:
    fighter = Fighter(side, seen.x, seen.facing, events=[])
    for name in (
        "y", "vx", "vy", "health", "grounded", "air_jumps", "wall_jumps", "combo",
        "tumbling", "down", "since_hurt", "since_hit", "since_jump", "since_landing",
    ):  # fmt: skip
        setattr(fighter, name, getattr(seen, name))
    if seen.grounded:  # a rounded height could be just under its platform
        floors = (0.0, *(platform.y for platform in stage.platforms))
        fighter.y = min(floors, key=lambda y: abs(y - seen.y))
    fighter.wall = int(np.sign(seen.x)) * seen.on_wall
    fighter.rising = seen.vy > 0 and not seen.stunned and seen.since_jump < seen.since_hit
    fighter.launched = seen.stunned and seen.frozen and seen.combo > 0

    fighter.move = move_named(seen.move)
    fighter.move_tick = seen.move_tick if fighter.move else 0
    if fighter.move:
        freeze = feel.hitstop(fighter.move.damage)
        fighter.connected = seen.since_hit <= seen.move_tick - fighter.move.startup + freeze and (
            seen.move_tick >= fighter.move.startup
        )
    fighter.strength = Strength(seen.stale, seen.charged)
    if seen.stale:
        fighter.wear = round(feel.FRESH_WEAR + seen.stale * (feel.STALE_WEAR - feel.FRESH_WEAR))
    fighter.charge = round(seen.charge * feel.CHARGE_TICKS)
    fighter.fled = round(seen.stalling * feel.STALL_TICKS)

    def lasts(holds: Mask) -> int:
        """Return how long something lasted, without hitstop, during which no timer runs."""
        ticks = _leading(holds)
        return ticks - int(ahead.frozen[:ticks].sum())

    fighter.hitstop = _leading(ahead.frozen)
    fighter.stun = max(int(seen.stunned), lasts(ahead.stunned & (ahead.combo <= seen.combo)))
    fighter.squat = lasts(ahead.state == "squat")
    fighter.dash = min(lasts(ahead.state == "dash"), feel.DASH_TICKS)
    fighter.dash_cooldown = min(lasts(~ahead.dash_ready), feel.DASH_COOLDOWN)
    fighter.untouchable = lasts(ahead.untouchable)
    return fighter


def _shots(match: Match, side: int, view: FightView) -> list[Shot]:
    move = next((move for move in match.moves.by_name.values() if move.shot), None)
    if not (move and move.shot):
        return []
    owners = [side if shot.mine else 1 - side for shot in view.shots]
    return [
        Shot(owner, owner, move, shot.x, shot.y, shot.vx, move.shot.ticks, Strength())
        for owner, shot in zip(owners, view.shots, strict=True)
    ]


def _leading(holds: Mask) -> int:
    return len(holds) if holds.all() else int(holds.argmin())
