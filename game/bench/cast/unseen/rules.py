"""Eight rules of the kind "when they do X, I do Y"."""

from game.bench.cast.reactive import Rule
from game.bench.cast.unseen.acts import ACTS
from game.fighter.view import FighterView, FightView


def _gap(me: FighterView, seen: FightView) -> float:
    return abs(seen.opponent.x - me.x)


def _shot_closes_in(me: FighterView, seen: FightView) -> bool:
    for shot in seen.shots:
        is_incoming = not shot.mine and (me.x - shot.x) * shot.vx > 0
        if is_incoming and abs(me.x - shot.x) < 4.5 and abs(shot.y - me.y) < 2:
            return True
    return False


def _sweeps_near(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.move == "sweep" and _gap(me, seen) < 3.8


def _walks_into_range(me: FighterView, seen: FightView) -> bool:
    is_coming = seen.opponent.state == "run" and seen.opponent.vx * seen.toward < -1
    return is_coming and 1.4 < _gap(me, seen) < 3.3


def _comes_down_near(me: FighterView, seen: FightView) -> bool:
    is_falling = not seen.opponent.grounded and seen.opponent.vy < 0
    return is_falling and not seen.opponent.stunned and _gap(me, seen) < 2.7


def _misses_a_jab(me: FighterView, seen: FightView) -> bool:
    them = seen.opponent
    is_spent = them.move == "jab" and them.move_tick >= 6
    return is_spent and them.since_hit > them.move_tick and _gap(me, seen) < 3.5


def _misses_a_heavy(me: FighterView, seen: FightView) -> bool:
    them = seen.opponent
    is_spent = them.move in ("smash", "quake", "uppercut") and them.move_tick >= 21
    return is_spent and them.since_hit > them.move_tick


def _dashes_away(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.state == "dash" and seen.opponent.vx * seen.toward > 0


def _holds_a_parry(me: FighterView, seen: FightView) -> bool:
    them = seen.opponent
    return them.move == "parry" and them.move_tick >= 8 and _gap(me, seen) < 2.4


RULES = {
    "shot-lunge": Rule(_shot_closes_in, ACTS["lunge"].steps, "dash", ("gunner", "peppery")),
    "sweep-dive": Rule(_sweeps_near, ACTS["dive"].steps, "jump", ("reaper", "skulker")),
    "approach-quake": Rule(
        _walks_into_range, ACTS["quake"].steps, "quake", ("shuffler", "skulker")
    ),
    "fall-parry": Rule(_comes_down_near, ACTS["parry"].steps, "parry", ("springer", "vaulter")),
    "jab-smash": Rule(_misses_a_jab, ACTS["smash"].steps, "smash", ("prodder", "shuffler")),
    "heavy-sweep": Rule(_misses_a_heavy, ACTS["sweep"].steps, "sweep", ("slugger", "hewer")),
    "escape-shoot": Rule(_dashes_away, ACTS["shoot"].steps, "shot", ("darter", "courier")),
    "parry-chain": Rule(_holds_a_parry, ACTS["chain"].steps, "jab", ("warden", "flincher")),
}
