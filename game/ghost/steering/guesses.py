"""What each action might be worth against anybody, going only by the moves' reach and damage."""

import functools

from game.fighter.moves import JUMP_CANCEL, shipped_moves
from game.ghost.steering.actions import STRIKES, Action
from game.ghost.steering.situation import Situation

# In points of health
MISS = -1.0
OPENING, PUNISH = 1.0, 1.4  # times the root of a strike's combo damage for each tick of wind-up
FOLLOW_UP = 0.33  # of the combo's damage that is still to come
PARRY = 4.0
CHASE = 1.0
DASH_BAND = 3  # of distance, from which a dash ends within reach


@functools.lru_cache(maxsize=4096)
def first_guesses(found: Situation) -> tuple[float, ...]:
    """One for each action."""
    moves, guesses = shipped_moves().by_name, [0.0] * len(Action)
    for action in (*STRIKES, Action.ATTACK_AWAY, Action.PARRY):
        guesses[action] = MISS
    guesses[Action.SHOT] = 0 if found.range == "far" else MISS / 2
    helpless = found.doing in ("recovering", "stunned")
    for action, name in found.landing:
        if found.after:
            guesses[action] = FOLLOW_UP * _combo_damage(name)
        elif found.doing != "parrying":
            rate = _combo_damage(name) / moves[name].startup
            guesses[action] = (PUNISH if helpless else OPENING) * rate**0.5
    if found.after:
        if JUMP_CANCEL in moves[found.after].on_hit:
            guesses[Action.JUMP_IN] = 2 * CHASE
    elif found.doing == "attacking":
        guesses[Action.PARRY] = PARRY
    elif helpless and found.band > 0 and found.range != "far":
        guesses[Action.RUN_IN] = CHASE
        if found.band == DASH_BAND and found.level == "level":
            guesses[Action.DASH_IN] = 2 * CHASE
    return tuple(guesses)


@functools.cache
def _combo_damage(name: str, links: int = 3) -> int:
    """Of this move, and the best that may follow it."""
    moves = shipped_moves().by_name
    then = [n for n, move in moves.items() if move.follows == name or n in moves[name].on_hit]
    rest = (_combo_damage(following, links - 1) for following in then if links)
    return moves[name].damage + max(rest, default=0)
