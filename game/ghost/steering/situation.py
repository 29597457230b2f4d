"""A moment in a few words. Like recall, it knows the opponent only as they were 200 ms ago."""

from bisect import bisect
from typing import Literal, NamedTuple

from game.ai.recall_ghost import CLIP_TICKS
from game.fighter import foresight
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.moves import move_named, shipped_moves
from game.fighter.sight import REACTION_TICKS
from game.fighter.view import FighterView, FightView
from game.ghost.steering.actions import STRIKES, ClipAction

Stance = Literal["ground", "air", "dash", "combo"]
Range = Literal["close", "mid", "far"]
Level = Literal["level", "above", "below"]
Doing = Literal[
    "standing", "coming", "leaving", "airborne", "attacking", "recovering", "parrying", "stunned",
    "down",
]  # fmt: skip

GAPS = (1.0, 1.7, 2.8, 4.4)  # between the bands of distance
RANGES: tuple[Range, ...] = ("close", "close", "mid", "mid", "far")
LEVEL_WITHIN = 1.2
MOVING = 2.0  # units a second
WARNING_TICKS = 12  # a blow that is due this soon is one to answer
LAUNCH_SEEN_TICKS = 18  # from its own hit until it can see where that has sent the opponent
STUN_FELT_TICKS = 24  # its own hit tells it that the opponent is stunned, before it can see that


class FightSituation(NamedTuple):
    stance: Stance
    band: int  # of distance
    level: Level  # of the opponent
    doing: Doing  # the opponent
    stale: bool  # its misses have weakened its attacks
    after: str  # in a combo, its own move that has just hit
    landing: tuple[tuple[ClipAction, str], ...]  # the strikes that should land, and their moves

    @property
    def range(self) -> Range:
        return RANGES[self.band]

    @property
    def words(self) -> list[str]:
        words = [self.range + " range" * (self.range == "mid"), f"foe {self.doing}"]
        if self.after:
            return [*words, f"{self.after} hit"]
        return words + ["in reach"] * bool(self.landing) + ["in the air"] * (self.stance == "air")


def situation(now: FightView, seen: FightView) -> FightSituation | None:
    """None while a press could do nothing."""
    me, foe = now.me, seen.opponent
    if (stance := stance_of(me)) is None:
        return None
    band = bisect(GAPS, abs(foresight.x_after(foe, REACTION_TICKS, now.stage) - me.x))
    rise = foresight.height_after(foe, REACTION_TICKS, now.stage) - me.y
    level: Level = "above" if rise > LEVEL_WITHIN else "below" if rise < -LEVEL_WITHIN else "level"
    after = (stance == "combo" and me.move) or ""
    landing = _landing(me, seen, after) if band < len(GAPS) else ()
    return FightSituation(stance, band, level, _doing(me, seen), me.stale > 0, after, landing)


def step_closer(found: FightSituation) -> ClipAction | None:
    """What would bring it within reach, if it is not."""
    if found.level == "above" and found.doing != "airborne" and found.band <= 2:
        return ClipAction.JUMP_IN
    if found.level == "below" and found.stance == "ground" and found.range != "far":
        return ClipAction.DROP
    return ClipAction.RUN_IN if found.band > 0 and not found.landing else None


def stance_of(me: FighterView) -> Stance | None:
    if me.stunned:
        return None
    if move := move_named(me.move):
        if me.frozen and me.since_hit < CLIP_TICKS:  # so once for each hit
            return "combo"
        if move.ticks - me.move_tick > CLIP_TICKS:
            return None
    if me.state == "dash":
        return "dash"
    return "ground" if me.grounded and me.state != "squat" else "air"


def _landing(me: FighterView, seen: FightView, after: str) -> tuple[tuple[ClipAction, str], ...]:
    moves, during, found = shipped_moves(), move_named(me.move), []
    judges = not me.frozen and me.state != "squat" and me.since_hit > LAUNCH_SEEN_TICKS
    for action, (button, y) in STRIKES.items():
        if move := moves.pick(button, y, me.grounded, during):
            if after and during:
                lands = bool(move.follows) or move.name in during.on_hit
            else:
                lands = judges and foresight.reaches(move, me, seen, REACTION_TICKS)
            if lands:
                found.append((action, move.name))
    return tuple(found)


def _doing(me: FighterView, seen: FightView) -> Doing:
    foe = seen.opponent
    if foe.down:
        return "down"
    if foe.stunned or me.since_hit < STUN_FELT_TICKS or me.frozen:
        return "stunned"
    move, tick = move_named(foe.move), foe.move_tick + REACTION_TICKS
    if _blow_is_due(me, seen):
        return "attacking"
    if move and tick < move.ticks and move.phase(tick) == "recovery":
        return "recovering"
    if move and tick < move.ticks and not move.is_attack:
        return "parrying"
    if not foe.grounded:
        return "airborne"
    if abs(foe.vx) < MOVING:
        return "standing"
    return "coming" if foe.vx * (me.x - foe.x) > 0 else "leaving"


def _blow_is_due(me: FighterView, seen: FightView) -> bool:
    foe = seen.opponent
    if foresight.shot_arrives_in(me, seen, REACTION_TICKS) < WARNING_TICKS:
        return True
    if not (move := move_named(foe.move)):
        return False
    wind_up = move.startup - foe.move_tick - REACTION_TICKS
    if move.shot:  # it may have been thrown since
        flight = (abs(foe.x - me.x) - 1) / move.shot.speed * TICKS_PER_SECOND
        return 0 < wind_up + flight < WARNING_TICKS and abs(foe.y - me.y) < LEVEL_WITHIN
    return wind_up > 0 and foresight.reached_by(move, wind_up, me, seen, REACTION_TICKS)
