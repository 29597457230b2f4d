"""How a squad is trained, and what it remembers of that, as plain data for its file."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from game.squad.layers.state import State
from game.tactics import MAX_TEAM_SIZE, TEAM_SIZE, Mode

LearnerName = Literal["additive", "classic", "tactician"]
Reward = Literal["team", "damage", "result"]
Opponent = Literal["wide", "mix", "rusher", "veteran", "random", "self"]
Omissible = Literal["outrange", "flee"]
Fraction = Annotated[float, Meta(ge=0, le=1)]

LEARNERS: tuple[LearnerName, ...] = "additive", "classic"  # those that choose among four actions
REWARDS: tuple[Reward, ...] = get_args(Reward)
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)

# The fights after which α and ε have come half way down.
SETTLING: dict[LearnerName, int] = {"additive": 1_500, "classic": 1_500, "tactician": 300}
FLOOR = 0.02  # the share of α and ε that they never fall below


class TrainingSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """The learner, its rates and the battles that it trains on."""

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

    @property
    def temperature(self) -> float:
        """The temperature of the tactician's softmax choice at the start of training.

        The tactician makes no ε-greedy choices, so its `epsilon` holds ten times this instead.
        """
        return 0.1 * self.epsilon


USUAL: dict[LearnerName, TrainingSettings] = {
    "additive": TrainingSettings(opponent="wide"),
    "classic": TrainingSettings("classic", gamma=0.6, epsilon=0.3, reward="damage"),
    "tactician": TrainingSettings(
        "tactician", alpha=0.08, gamma=1.0, lam=0.6, epsilon=0.3, opponent="self"
    ),
}


def cooling(fights: int, learner: LearnerName) -> float:
    """Return what α and ε are multiplied by. The tactician's temperature takes its square root.

    It depends on the fights so far and not on how many are planned, so a run can be carried on.
    """
    return max(FLOOR, SETTLING[learner] / (SETTLING[learner] + fights))


FIRST_STRETCH = 100  # fights; later stretches are a tenth of the run, so the curve stays small
SAMPLES = 12

Count = Annotated[int, Meta(ge=0, le=10**15)]


class Stretch(Struct, forbid_unknown_fields=True):
    """Some training fights in a row, exploration included and self-play left out."""

    start: Count  # the fights before it
    end: Count
    played: Count = 0
    won: Count = 0

    def __post_init__(self) -> None:
        if self.won > self.played:
            raise ValueError("`won` is more than `played`")


class Visits(Struct, forbid_unknown_fields=True):
    """How often training met one cell of the policy grid, and the latest states that it met."""

    count: Count
    states: Annotated[list[State], Meta(min_length=1, max_length=SAMPLES)]


class TrainingLog(Struct, forbid_unknown_fields=True):
    """A record of a squad's training. None of it affects the squad's play."""

    fights: Count = 0
    unit_turns: Count = 0
    stretches: list[Stretch] = field(default_factory=list)
    visits: dict[str, Visits] = field(default_factory=dict)

    @property
    def curve(self) -> list[tuple[int, float]]:
        """The fights so far and the win rate, for each stretch long enough to mean something."""
        return [(s.end, s.won / s.played) for s in self.stretches if s.played >= FIRST_STRETCH / 2]

    def note_fight(self, unit_turns: int, won: bool | None) -> None:
        """Count a finished training battle. `won` is None for self-play."""
        last = self.stretches[-1] if self.stretches else None
        if last is None or last.end - last.start >= max(FIRST_STRETCH, last.start // 10):
            self.stretches.append(last := Stretch(self.fights, self.fights))
        last.end = self.fights = self.fights + 1
        if won is not None:
            last.played += 1
        if won:
            last.won += 1
        self.unit_turns += unit_turns

    def note_visit(self, cell: str, state: State) -> None:
        if visits := self.visits.get(cell):
            visits.count += 1
            visits.states.append(state)
            del visits.states[:-SAMPLES]
        else:
            self.visits[cell] = Visits(1, [state])
