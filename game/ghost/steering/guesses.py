"""What each action might be worth against anybody, going only by the moves' reach and damage."""

import functools

from game.fighter.moves import JUMP_CANCEL, shipped_moves
from game.ghost.steering.actions import BLOWS, ClipAction
from game.ghost.steering.situation import FightSituation

# In points of health
MISS = -1.5
STALE = -3.0  # for attacking at all, when a rest would bring back its strength
OPENING = 0.2  # of what a strike stands to gain
FOLLOW_UP = 0.33  # of the combo's damage that is still to come
PARRY = 4.0
CHASE = 1.0
JUGGLE = 8  # the damage that a jump after a launch leads to

TOO_SLOW = 20  # ticks of wind-up after which no guess about the opponent holds
DASH_BAND = 3  # of distance, from which a dash ends within reach
HELPLESS = "recovering", "stunned"


@functools.lru_cache(maxsize=4096)
def first_guesses(found: FightSituation) -> tuple[float, ...]:
    """One for each action."""
    guesses = dict.fromkeys(ClipAction, 0.0) | dict.fromkeys(BLOWS, MISS)
    guesses |= _in_a_combo(found) if found.after else _blows(found) | _answers(found)
    return tuple(guesses.values())


def _in_a_combo(found: FightSituation) -> dict[ClipAction, float]:
    guesses = {action: FOLLOW_UP * _combo_damage(name) for action, name in found.landing}
    if JUMP_CANCEL in shipped_moves().by_name[found.after].on_hit:
        guesses[ClipAction.JUMP_IN] = FOLLOW_UP * JUGGLE
    return guesses | {ClipAction.PARRY: MISS}


def _blows(found: FightSituation) -> dict[ClipAction, float]:
    guesses = dict.fromkeys(BLOWS, MISS) | {ClipAction.SHOT: MISS * (found.range == "close")}
    for action, name in found.landing if found.doing != "parrying" else ():
        move = shipped_moves().by_name[name]
        misses = min(1, move.startup / TOO_SLOW) * (0.6 if found.doing in HELPLESS else 1)
        guesses[action] = OPENING * ((1 - misses) * _combo_damage(name) - misses * move.ticks / 4)
    stale = found.stale and found.range != "far"  # from afar there is time to rest afterwards
    return {action: guess + STALE * stale for action, guess in guesses.items()}


def _answers(found: FightSituation) -> dict[ClipAction, float]:
    if found.doing == "attacking":
        return {ClipAction.PARRY: PARRY}
    # Near someone who can act, a parry is a fair gamble that they are about to strike.
    needless = found.range == "far" or found.doing in ("stunned", "down")
    guesses = {ClipAction.PARRY: MISS * needless}
    if found.doing in HELPLESS and found.band > 0 and found.range != "far":
        guesses[ClipAction.RUN_IN] = CHASE
        if found.band == DASH_BAND and found.level == "level":
            guesses[ClipAction.DASH_IN] = 2 * CHASE
    return guesses


@functools.cache
def _combo_damage(name: str, links: int = 3) -> int:
    """Of this move, and the best that may follow it."""
    moves = shipped_moves().by_name
    then = [n for n, move in moves.items() if move.follows == name or n in moves[name].on_hit]
    rest = (_combo_damage(following, links - 1) for following in then if links)
    return moves[name].damage + max((*rest, JUGGLE * (JUMP_CANCEL in moves[name].on_hit)))
