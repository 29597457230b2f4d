"""The experiments behind the figures in the docs: train on several seeds, and score as it goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import mean

from msgspec.structs import replace

from game.squad.learning.brain import Brain
from game.squad.learning.evaluation import Conditions, Score, evaluate
from game.squad.learning.settings import USUAL, TrainingSettings
from game.squad.learning.training import train
from game.squad.learning.worker import TRACE_RACE
from game.squad.roster import find_squad, learned

SHIPPED_FIGHTS = 10_000
CURVE_SHARE = 10  # a point that is only on the curve gets a tenth of a score's fights


@dataclass(frozen=True)
class Course:
    """`stops` says after how many fights to test, and against whom to take a full score there."""

    label: str
    settings: TrainingSettings
    stops: dict[int, tuple[str, ...]]


@dataclass
class Outcome:
    label: str
    curve: dict[int, list[float]] = field(default_factory=dict)  # against the rusher, by seed
    scores: dict[tuple[int, str], list[Score]] = field(default_factory=dict)

    @property
    def mean_curve(self) -> list[tuple[int, float]]:
        return [(fights, mean(rates)) for fights, rates in self.curve.items()]


def _stops(*fights: int, last: tuple[str, ...] = ("rusher",)) -> dict[int, tuple[str, ...]]:
    """Points for the curve, and a full score at the last of them."""
    return dict.fromkeys(fights, ()) | {fights[-1]: last}


_EARLY = 30, 100, 300, 1000
_BOTH = "rusher", "veteran"

STUDIES = {
    "learners": [
        Course(
            "additive",
            TrainingSettings(),
            _stops(*_EARLY) | _stops(3000, SHIPPED_FIGHTS, last=_BOTH),
        ),
        Course("classic", USUAL["classic"], _stops(*_EARLY, 3000, 10_000, 30_000)),
    ],
    "actions": [
        Course(f"without {name}", TrainingSettings(without=(name,)), _stops(1000))
        for name in ("outrange", "flee")
    ],
    "traces": [
        *(Course(f"classic, result, λ {s.lam:g}", s, _stops(*_EARLY, 3000)) for s in TRACE_RACE),
        *(
            Course(f"additive, team, λ {x:g}", TrainingSettings(lam=x), _stops(*_EARLY))
            for x in (0, 0.8)
        ),
    ],
}


def follow(
    course: Course, seeds: Sequence[int], fights: int, scale: float, tick: Callable[[str], object]
) -> Outcome:
    """`fights` go into each score. `scale` shortens the training, for a quick look."""
    outcome = Outcome(course.label)
    for seed in seeds:
        brain = Brain(replace(course.settings, seed=seed))
        for stop, rivals in course.stops.items():
            train(brain, round(stop * scale) - brain.fights)
            scores = {rival: _score(brain, rival, fights) for rival in rivals}
            for rival, score in scores.items():
                outcome.scores.setdefault((brain.fights, rival), []).append(score)
            point = scores.get("rusher") or _score(brain, "rusher", max(1, fights // CURVE_SHARE))
            outcome.curve.setdefault(brain.fights, []).append(point.win_rate)
            rates = ", ".join(
                f"{s.win_rate:.1%} against {r}" for r, s in (scores or {"rusher": point}).items()
            )
            tick(f"{course.label}, seed {seed}, {brain.fights:,} fights: {rates}")
    return outcome


def _score(brain: Brain, rival: str, fights: int) -> Score:
    squads = learned("squad", brain).make, find_squad(rival).make
    return evaluate(*squads, fights, Conditions(brain.settings.seed))
