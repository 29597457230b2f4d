"""Everything that decides how a squad is trained, as plain data. A squad file keeps a copy."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.tactics.deploy import MAX_TEAM_SIZE, TEAM_SIZE
from game.tactics.view import Mode

Learner = Literal["additive", "classic"]
Reward = Literal["damage", "result"]
Opponent = Literal["mix", "rusher", "veteran", "random", "self"]
Optional = Literal["outrange", "flee"]
Fraction = Annotated[float, Meta(ge=0, le=1)]

LEARNERS: tuple[Learner, ...] = get_args(Learner)
REWARDS: tuple[Reward, ...] = get_args(Reward)
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)

SETTLING = 3_000  # fights after which α and ε have come half way down
FLOOR = 0.05  # the share of α and ε that they never fall below


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    learner: Learner = "additive"
    alpha: Fraction = 0.1
    gamma: Fraction = 0.9
    lam: Fraction = 0.2
    epsilon: Fraction = 0.2
    reward: Reward = "damage"
    opponent: Opponent = "mix"
    mode: Mode = Mode.SKIRMISH
    size: Annotated[int, Meta(ge=1, le=MAX_TEAM_SIZE)] = TEAM_SIZE
    without: tuple[Optional, ...] = ()  # actions that it never takes, to measure their worth
    seed: Annotated[int, Meta(ge=0)] = 0


def cooling(fights: int) -> float:
    """What α and ε are multiplied by.

    It depends on the fights so far and not on how many are planned, so a run can be carried on.
    """
    return max(FLOOR, SETTLING / (SETTLING + fights))
