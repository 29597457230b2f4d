"""Everything that decides how a squad is trained, as plain data. A squad file keeps a copy."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.tactics.deploy import MAX_TEAM_SIZE, TEAM_SIZE
from game.tactics.view import Mode

LearnerName = Literal["additive", "classic", "tactician"]
Reward = Literal["team", "damage", "result"]
Opponent = Literal["mix", "rusher", "veteran", "random", "self"]
Omissible = Literal["outrange", "flee"]
Fraction = Annotated[float, Meta(ge=0, le=1)]

LEARNERS: tuple[LearnerName, ...] = "additive", "classic"  # those that choose among four actions
REWARDS: tuple[Reward, ...] = get_args(Reward)
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)

# The fights after which α and ε have come half way down.
SETTLING: dict[LearnerName, int] = {"additive": 1_500, "classic": 1_500, "tactician": 300}
FLOOR = 0.02  # the share of α and ε that they never fall below


class TrainingSettings(Struct, frozen=True, forbid_unknown_fields=True):
    learner: LearnerName = "additive"
    alpha: Fraction = 0.12
    gamma: Fraction = 0.95
    lam: Fraction = 0.2
    epsilon: Fraction = 0.2
    reward: Reward = "team"
    opponent: Opponent = "mix"
    mode: Mode = Mode.SKIRMISH
    size: Annotated[int, Meta(ge=1, le=MAX_TEAM_SIZE)] = TEAM_SIZE
    without: tuple[Omissible, ...] = ()  # actions that it never takes, to measure their worth
    seed: Annotated[int, Meta(ge=0)] = 0


USUAL: dict[LearnerName, TrainingSettings] = {
    "additive": TrainingSettings(),
    "classic": TrainingSettings("classic", gamma=0.6, epsilon=0.3, reward="damage"),
    "tactician": TrainingSettings("tactician", 0.08, 1.0, 0.6, 0.3, opponent="self"),
}


def cooling(fights: int, learner: LearnerName) -> float:
    """What α and ε are multiplied by.

    It depends on the fights so far and not on how many are planned, so a run can be carried on.
    """
    return max(FLOOR, SETTLING[learner] / (SETTLING[learner] + fights))
