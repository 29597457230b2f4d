"""Strikes, shots and parries: who hits whom, and what a hit does."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pymunk import BB

from game.fighter import feel
from game.fighter.body import Fighter, Strength
from game.fighter.moves import Box, FighterMove
from game.fighter.stage import Stage
from game.fighter.view import Event

REFLECTED_SPEED = 1.3


@dataclass(slots=True, eq=False)
class Shot:
    """A projectile in flight."""

    thrower: int
    owner: int  # a parry changes it
    move: FighterMove
    x: float
    y: float
    vx: float
    ticks_left: int
    strength: Strength

    @property
    def box(self) -> BB:
        assert self.move.hitbox
        return around(self.x, self.y, self.move.hitbox)


class Blow(NamedTuple):
    """A strike or a shot that has touched its victim, and has yet to take effect."""

    attacker: Fighter
    victim: Fighter
    move: FighterMove
    direction: int
    x: float
    y: float
    parried: bool
    punish: bool  # the victim was caught recovering from a move
    shot: Shot | None


def fly(shots: list[Shot], fighters: tuple[Fighter, Fighter], stage: Stage) -> None:
    for shot in tuple(shots):
        shot.x += shot.vx * feel.DT
        shot.ticks_left -= 1
        if not shot.ticks_left or not stage.left < shot.x < stage.right:
            shots.remove(shot)
    for fighter in fighters:
        move = fighter.move
        if move and move.shot and move.hitbox and fighter.move_tick == move.startup:
            # A new shot replaces the last, so that spamming them shortens their reach.
            shots[:] = [shot for shot in shots if shot.thrower != fighter.side]
            x, y = fighter.x + fighter.facing * move.hitbox.x, fighter.y + move.hitbox.y
            vx = fighter.facing * move.shot.speed
            side = fighter.side
            ticks = move.shot.ticks
            shots.append(Shot(side, side, move, x, y, vx, ticks, fighter.strength))
            fighter.report("shot")
    if len(shots) == 2:
        a, b = shots
        if a.owner != b.owner and a.box.intersects(b.box):
            fighters[0].events.append(Event("clash", 0, (a.x + b.x) / 2, (a.y + b.y) / 2))
            shots.clear()


def exchange_blows(fighters: tuple[Fighter, Fighter], shots: list[Shot]) -> None:
    """Apply this tick's hits and parries. All are found first, so that two at once trade."""
    blows = []
    for attacker, victim in (fighters, fighters[::-1]):
        if (attacker.move or shots) and not victim.untouchable and victim.health > 0:
            blow = _strike(attacker, victim) or _shot_arriving(attacker, victim, shots)
            if blow:
                blows.append(blow)
    for blow in blows:
        if blow.parried:
            _parry(blow)
        else:
            _hit(blow)
            if blow.shot:
                shots.remove(blow.shot)


def _strike(attacker: Fighter, victim: Fighter) -> Blow | None:
    move = attacker.move
    if not move or attacker.connected or attacker.hitstop:
        return None
    box = hitbox(attacker.x, attacker.y, attacker.facing, move, attacker.move_tick)
    if not box:
        return None
    assert move.hitbox
    direction = attacker.facing
    if move.hitbox.x == 0 and victim.x != attacker.x:  # all around: away from the attacker
        direction = 1 if victim.x > attacker.x else -1
    return _contact(box, attacker, victim, move, direction, None)


def _shot_arriving(attacker: Fighter, victim: Fighter, shots: list[Shot]) -> Blow | None:
    for shot in shots:
        if shot.owner == attacker.side:
            direction = 1 if shot.vx > 0 else -1
            if blow := _contact(shot.box, attacker, victim, shot.move, direction, shot):
                return blow
    return None


def _contact(
    box: BB,
    attacker: Fighter,
    victim: Fighter,
    move: FighterMove,
    direction: int,
    shot: Shot | None,
) -> Blow | None:
    body = hurtbox(victim.x, victim.y, victim.move)
    if not box.intersects(body) or (victim.down and not move.hits_downed):
        return None
    guard = victim.move
    parrying = guard and not guard.is_attack and guard.phase(victim.move_tick) == "active"
    x = (max(box.left, body.left) + min(box.right, body.right)) / 2
    y = (max(box.bottom, body.bottom) + min(box.top, body.top)) / 2
    parried = bool(parrying) and not move.unparryable
    punish = guard is not None and guard.phase(victim.move_tick) == "recovery"
    return Blow(attacker, victim, move, direction, x, y, parried, punish, shot)


def _parry(blow: Blow) -> None:
    attacker = blow.attacker
    victim = blow.victim
    shot = blow.shot
    victim.interrupt()  # a parry that works has no recovery
    victim.wear = max(0, victim.wear - feel.MOVE_WEAR)
    victim.add_charge(feel.CHARGE_TICKS)
    victim.facing = -blow.direction
    victim.events.append(Event("parry", victim.side, blow.x, blow.y, -blow.direction))
    if shot:
        assert shot.move.shot
        shot.owner = victim.side
        shot.strength = Strength(victim.strength.stale, shot.strength.charged)
        shot.vx = -blow.direction * shot.move.shot.speed * REFLECTED_SPEED
        shot.ticks_left = shot.move.shot.ticks
    else:
        attacker.interrupt()
        attacker.stun = feel.PARRY_STAGGER
        attacker.vx = 0.0
        attacker.vy = min(attacker.vy, 0.0) / 2
        attacker.hitstop = victim.hitstop = feel.PARRY_HITSTOP


def _hit(blow: Blow) -> None:
    attacker = blow.attacker
    victim = blow.victim
    move = blow.move
    strength = blow.shot.strength if blow.shot else attacker.strength
    damage = _damage(blow, strength)
    victim.health = max(0, victim.health - damage)
    victim.interrupt()
    stun = move.hitstun * (1 - feel.STALE_STUN_LOSS * strength.stale)
    victim.stun = max(1, round(stun * (1 - feel.COMBO_STUN_DECAY * victim.combo)))
    # Nobody goes down twice running, so quakes make no loop.
    victim.tumbling = move.tumbles and not victim.down
    victim.down = False
    victim.combo += 1
    victim.facing = -blow.direction
    victim.since_hurt = attacker.since_hit = attacker.fled = 0
    kept = feel.REPEAT_WEAR if move.name == attacker.last_hit else 0
    attacker.wear = max(0, attacker.wear - feel.MOVE_WEAR + kept)
    attacker.last_hit = move.name

    angle = math.radians(move.angle)
    victim.vx = blow.direction * move.knockback * math.cos(angle)
    victim.vy = move.knockback * math.sin(angle)
    if move.angle < 0 and victim.grounded:
        victim.vy *= -feel.BOUNCE_KEEPS  # a spike has nowhere to go but back up
    victim.launched = True

    freeze = feel.hitstop(move.damage)
    victim.hitstop = max(victim.hitstop, freeze)
    if not blow.shot:
        attacker.hitstop = max(attacker.hitstop, freeze)
        attacker.connected = True
        if not (attacker.grounded or attacker.stun):
            attacker.vx, attacker.vy = attacker.vx / 2, feel.AIR_HIT_LIFT

    victim.events.append(Event("hit", victim.side, blow.x, blow.y, blow.direction, damage))
    if blow.punish:
        victim.events.append(Event("punish", victim.side, blow.x, blow.y, blow.direction, damage))
    if victim.health == 0:
        victim.events.append(Event("knockout", victim.side, blow.x, blow.y, blow.direction, damage))
    elif victim.combo >= feel.COMBO_LIMIT:
        victim.untouchable = victim.stun + feel.BREAK_FREE_GRACE
        victim.report("break free")


def _damage(blow: Blow, strength: Strength) -> int:
    damage: float = blow.move.damage
    if strength.charged:
        damage += feel.CHARGE_DAMAGE
    damage *= 1 - feel.STALE_DAMAGE_LOSS * strength.stale
    damage *= 1 - feel.COMBO_DAMAGE_DECAY * blow.victim.combo
    if blow.punish:
        damage *= feel.PUNISH_DAMAGE + feel.PUNISH_STALE * blow.victim.strength.stale
    return max(1, round(damage))


def hurtbox(x: float, y: float, move: FighterMove | None) -> BB:
    return BB(
        x - feel.HALF_WIDTH, y, x + feel.HALF_WIDTH, y + (move.height if move else feel.HEIGHT)
    )


def hitbox(x: float, y: float, facing: int, move: FighterMove | None, move_tick: int) -> BB | None:
    """Return where the fighter's own body strikes on this tick, if anywhere."""
    if move and move.hitbox and not move.shot and move.phase(move_tick) == "active":
        return around(x + facing * move.hitbox.x, y + move.hitbox.y, move.hitbox)
    return None


def around(x: float, y: float, size: Box) -> BB:
    return BB(x - size.width / 2, y - size.height / 2, x + size.width / 2, y + size.height / 2)
