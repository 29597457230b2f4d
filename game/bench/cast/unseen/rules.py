"""Eight rules of the kind "when they do X, I do Y"."""

from game.bench.cast.reactive import Rule
from game.bench.cast.unseen.acts import ACTS
from game.fighter.view import FighterView, FightView


def _gap(me: FighterView, seen: FightView) -> float:
    return abs(seen.opponent.x - me.x)


def _shoots(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.move == "shot"


def _takes_off_afar(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.since_jump < 4 and _gap(me, seen) > 2


def _lands_near(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.grounded and seen.opponent.since_landing < 4 and _gap(me, seen) < 3


def _winds_up_smash(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.move == "smash"


def _parries_near(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.move == "parry" and _gap(me, seen) < 3


def _dashes(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.state == "dash"


def _backs_off(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.state == "run" and seen.opponent.vx * seen.toward > 2


def _crouches(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.state == "crouch"


RULES = {
    "shot-sweep": Rule(_shoots, ACTS["sweep"].steps, "sweep", ("gunner", "peppery")),
    "jump-shoot": Rule(_takes_off_afar, ACTS["shoot"].steps, "shot", ("springer", "vaulter")),
    "land-poke": Rule(_lands_near, ACTS["poke"].steps, "jab", ("springer", "vaulter")),
    "smash-hop": Rule(_winds_up_smash, ACTS["hop_back"].steps, "jump", ("slugger", "hewer")),
    "parry-quake": Rule(_parries_near, ACTS["quake"].steps, "quake", ("warden", "flincher")),
    "dash-parry": Rule(_dashes, ACTS["parry"].steps, "parry", ("darter", "courier")),
    "retreat-chase": Rule(_backs_off, ACTS["lunge"].steps, "dash", ("shuffler", "skulker")),
    "crouch-smash": Rule(_crouches, ACTS["smash"].steps, "smash", ("skulker", "shuffler")),
}
