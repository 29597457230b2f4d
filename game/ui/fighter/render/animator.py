"""Chooses a fighter's pose on each tick, and blends into it."""

import math
from typing import Literal

from game.fighter import FighterMove, FighterView, feel, move_named
from game.ui.core.kit import ease
from game.ui.fighter.render import poses
from game.ui.fighter.render.poses import Pose

Mood = Literal["fighting", "won", "lost"]

STRIDE = 2.3  # units of ground for two steps
FLIP_TICKS = 20
LANDING_TICKS = 16
FLINCH_TICKS = 9
RISING_TICKS = 12  # of the spring back to its feet, after a tech or a knockdown
TUMBLE_SPEED = 7.9  # a launch this fast spins a fighter, in recordings that know of no tumbles too
SPIN = 1.5  # degrees a tick, for each unit a second of speed
SLOWEST_SPIN = 9  # degrees a tick


class Animator:
    """Keeps one fighter's pose from tick to tick."""

    def __init__(self, fighter: FighterView) -> None:
        self.mood: Mood = "fighting"
        self._before = fighter
        self._clock = 0.0
        self._spin = -60.0 * fighter.tumbling
        self.tumbling = fighter.tumbling
        self._rising = 0.0  # ticks left
        self._impact = 0.0  # 0 to 1: how hard it last landed
        self.pose = self._goal(fighter)

    def advance(self, fighter: FighterView, dt: float) -> None:
        self._clock += dt
        self._remember(fighter, dt)
        goal = self._goal(fighter)
        snap = 0.85 if fighter.state in ("move", "stun", "dash") else 0.45
        self.pose = self.pose.turned_like(goal).toward(goal, 1 - (1 - snap) ** dt)

    def _remember(self, fighter: FighterView, dt: float) -> None:
        before = self._before
        self._before = fighter
        if fighter.grounded and not before.grounded:
            self._impact = 1 if self.tumbling else min(1, -before.vy / feel.FAST_FALL_SPEED)
        fallen = before.down or before.tumbling
        upright = fighter.grounded and not fighter.stunned
        self._rising = RISING_TICKS if fallen and upright else max(0, self._rising - dt)
        if fighter.frozen:
            self.tumbling = False
            self._spin = 0
        elif fighter.tumbling:
            self.tumbling = True
        elif not fighter.stunned or (fighter.grounded and fighter.vy <= 0):
            self.tumbling = False
        elif before.frozen and fighter.combo:  # it has just been launched, and not merely parried
            self.tumbling = math.hypot(before.vx, before.vy) > TUMBLE_SPEED
        if self.tumbling:
            self._spin -= dt * max(SLOWEST_SPIN, SPIN * math.hypot(fighter.vx, fighter.vy))

    def _goal(self, fighter: FighterView) -> Pose:
        if fighter.down:
            return poses.LYING
        if self.tumbling:
            return self._tumble()
        if self._rising and fighter.state in ("stand", "run", "crouch"):
            return _springing_up(1 - self._rising / RISING_TICKS)
        match fighter.state:
            case "move":
                return _in_move(fighter, poses.STAND if fighter.grounded else _airborne(fighter))
            case "stun" | "out":
                return self._reeling(fighter)
            case "dash":
                return poses.DASH
            case "squat" | "crouch":
                return poses.CROUCH
            case "slide":
                return poses.SLIDE
            case "air":
                return _airborne(fighter)
            case "run":
                turning = fighter.vx * fighter.facing < 0
                running = poses.running(fighter.x * fighter.facing / STRIDE * math.tau)
                return self._landed(fighter, poses.PIVOT if turning else running, 0.5)
        return self._landed(fighter, self._standing(fighter), 1)

    def _standing(self, fighter: FighterView) -> Pose:
        breath = (1 + math.sin(self._clock / 9)) / 2
        if self.mood != "fighting":
            pose = poses.CHEER if self.mood == "won" else poses.SLUMP
            return pose.toward(poses.CROUCH, 0.1 * breath)
        if abs(fighter.vx) > feel.RUN_SPEED / 3:
            return poses.BRAKE if fighter.vx * fighter.facing > 0 else poses.PIVOT
        return poses.STAND.toward(poses.CROUCH, 0.2 * breath)

    def _landed(self, fighter: FighterView, pose: Pose, depth: float) -> Pose:
        """Return a landing's pose. The knees give, the further the harder it fell."""
        left = max(0, 1 - (fighter.since_landing / LANDING_TICKS) ** 2)
        return pose.toward(poses.LAND, depth * self._impact * left)

    def _tumble(self) -> Pose:
        flailing = poses.FLUNG.toward(poses.FLAIL, (1 + math.sin(self._clock / 3)) / 2)
        return flailing._replace(spin=self._spin)

    def _reeling(self, fighter: FighterView) -> Pose:
        if not fighter.combo:  # parried
            return poses.STAGGER._replace(spin=7 * math.sin(self._clock / 4))
        if fighter.frozen and math.hypot(fighter.vx, fighter.vy) > TUMBLE_SPEED:
            return poses.FOLDED if abs(fighter.vx) > fighter.vy else poses.FLUNG
        if not fighter.grounded:
            return poses.FOLDED.toward(poses.FLUNG, min(1, fighter.since_hurt / 40))
        if fighter.since_landing < fighter.since_hurt:  # it skids to a stop on one hand
            return poses.LAND
        flinches = poses.HURT, poses.WINDED  # by turns, so that each hit of a combo shows
        first, then = flinches if fighter.combo % 2 else reversed(flinches)
        return first.toward(then, min(0.5, max(0, fighter.since_hurt / FLINCH_TICKS - 1)))


def _springing_up(share: float) -> Pose:
    """Return the pose of a roll back over the shoulders, onto the feet."""
    return poses.ROLL._replace(spin=-120 - 280 * share) if share < 0.8 else poses.LAND


def _airborne(fighter: FighterView) -> Pose:
    if fighter.air_jumps == 0 and fighter.since_jump < FLIP_TICKS and fighter.state == "air":
        return poses.TUCK._replace(spin=360 * (ease(fighter.since_jump / FLIP_TICKS) - 1))
    if fighter.vy < -feel.FALL_SPEED - 1:
        return poses.PLUNGE
    pose = poses.FALL.toward(poses.RISE, min(1, max(0, 0.5 + fighter.vy / 12)))
    return pose._replace(spin=0.15 * fighter.vx * fighter.facing * fighter.vy)  # along its arc


def drawn_as(move: FighterMove) -> str:
    """Return the name of the move to draw.

    A move of a player's own making is drawn as the usual one for its input.
    """
    if move.name in poses.MOVES:
        return move.name
    if move.shot or not move.is_attack:
        return "shot" if move.shot else "parry"
    if move.where == "air":
        return {"any": "air kick", "up": "flip kick", "down": "dive"}[move.aim]
    return {"any": "cross", "up": "uppercut", "down": "sweep"}[move.aim]


def _in_move(fighter: FighterView, rest: Pose) -> Pose:
    """Return a move's pose. The strike is fully out on exactly the ticks that the hitbox is."""
    move = move_named(fighter.move)
    if move is None:  # recorded before the moves were changed
        return poses.MOVES.get(fighter.move or "", poses.MOVES["cross"]).strike
    _, wind_up, strike, follow_through = poses.MOVES[drawn_as(move)]
    tick = fighter.move_tick
    if tick < move.startup:
        if wind_up.spin < -180:
            return wind_up._replace(spin=wind_up.spin * (1 - tick / move.startup))
        return rest.toward(wind_up, ease(1.6 * (tick + 1) / move.startup))
    if fighter.grounded and move.where == "air":
        strike = follow_through = poses.LAND if move.landing > LANDING_TICKS / 2 else poses.CROUCH
    recovered = (tick - move.startup - move.active + 1) / max(1, move.recovery)
    if recovered < 0.6:
        return strike.toward(follow_through, ease(recovered / 0.6))
    return follow_through.toward(rest.turned_like(follow_through), min(1, (recovered - 0.6) / 0.4))
