"""`bench squads`: how well and how fast squads learn. Each study takes several minutes."""

import importlib.util
import io
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from game.bench.driver import spread
from game.report import Report
from game.squad import USUAL, Brain, Score, TrainingSettings, blank_brain, evaluate, find_squad
from game.squad.layers.operational import Action
from game.store import UserError, name_key, write_atomic
from game.tactics import Conditions

SHIPPED_FIGHTS = 10_000
CURVE_SHARE = 10  # a point that is only on the curve gets a tenth of a score's fights


@dataclass(frozen=True)
class Experiment:
    """`stops` says after how many fights to test, and against whom to take a full score there."""

    label: str
    settings: TrainingSettings
    stops: dict[int, tuple[str, ...]]


class Stop(NamedTuple):
    """A point in a squad's training at which it is scored."""

    fights: int
    scores: dict[str, Score]  # by opponent
    win_rate: float  # against the rusher, for the curve


def _stops(*fights: int, last: tuple[str, ...] = ("rusher",)) -> dict[int, tuple[str, ...]]:
    """Points for the curve, and a full score at the last of them."""
    return dict.fromkeys(fights, ()) | {fights[-1]: last}


_EARLY = 30, 100, 300, 1000
_BOTH = "rusher", "veteran"
# With the result as the only reward, a unit's early decisions learn only through its trace.
_BY_RESULT = [
    TrainingSettings("classic", reward="result", opponent="rusher", gamma=1.0, lam=lam)
    for lam in (0.0, 0.8)
]

STUDIES = {
    "learners": [
        Experiment(
            "additive",
            USUAL["additive"],
            _stops(*_EARLY) | _stops(3000, SHIPPED_FIGHTS, last=_BOTH),
        ),
        Experiment("classic", USUAL["classic"], _stops(*_EARLY, 3000, 10_000, 30_000)),
    ],
    "actions": [
        Experiment(f"without {name}", replace(USUAL["additive"], without=(name,)), _stops(1000))
        for name in ("outrange", "flee")
    ],
    "traces": [
        *(
            Experiment(f"classic, result, λ {s.lam:g}", s, _stops(*_EARLY, 3000))
            for s in _BY_RESULT
        ),
        *(
            Experiment(
                f"additive, team, λ {x:g}", replace(USUAL["additive"], lam=x), _stops(*_EARLY)
            )
            for x in (0, 0.8)
        ),
    ],
}


def _follow(experiment: Experiment, seed: int, fights: int, scale: float) -> list[Stop]:
    """`fights` go into each score. `scale` shortens the training, for a quick look."""
    brain = blank_brain(replace(experiment.settings, seed=seed))
    stops = []
    for stop, rivals in experiment.stops.items():
        brain.train(round(stop * scale) - brain.fights)
        scores = {rival: _score(brain, rival, fights) for rival in rivals}
        point = scores.get("rusher") or _score(brain, "rusher", max(1, fights // CURVE_SHARE))
        stops.append(Stop(brain.fights, scores, point.win_rate))
    return stops


def _score(brain: Brain, rival: str, fights: int) -> Score:
    squads = brain.controller, find_squad(rival).make
    return evaluate(*squads, fights, Conditions(brain.settings.seed))


def run(study: str, seeds: list[int], fights: int, scale: float, picture: Path | None) -> Report:
    if picture and name_key(picture.suffix) != ".svg":
        raise UserError(f"--picture needs a name that ends in .svg, not {picture}")
    if picture and not importlib.util.find_spec("matplotlib"):
        raise UserError("--picture needs matplotlib: install the game with its `bench` extra")
    rows = []
    lines = []
    curves: dict[str, list[tuple[int, float]]] = {}
    jobs = [(experiment, seed, fights, scale) for experiment in STUDIES[study] for seed in seeds]
    runs = iter(spread(_follow, jobs))
    for label in (experiment.label for experiment in STUDIES[study]):
        stops = list(zip(*islice(runs, len(seeds)), strict=True))  # each, on every seed
        curves[label] = [(stop[0].fights, mean(seed.win_rate for seed in stop)) for stop in stops]
        scored = [(stop, rival) for stop in stops for rival in stop[0].scores]
        for stop, rival in scored:
            trained = stop[0].fights
            scores = [seed.scores[rival] for seed in stop]
            rates = [score.win_rate for score in scores]
            draws = mean(score.draws / score.fights for score in scores)
            shares = {a.name.lower(): mean(score.share(a) for score in scores) for a in Action}
            about = {"squad": label, "training_fights": trained, "against": rival}
            rows.append(about | {"win_rates": rates, "draws": draws, "actions": shares})
            lines.append(
                f"{label}, {trained:,} fights, against {rival}: wins {mean(rates):.1%} "
                f"({', '.join(f'{rate:.1%}' for rate in rates)}), draws {draws:.1%}; "
                + ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
            )
    if picture:
        title = f"Wins against the rusher on unseen maps, mean of {len(seeds)} seeds"
        write_atomic(picture, _chart(title, curves))
    return Report({"scores": rows, "curves": curves}, lines)


def _chart(title: str, curves: dict[str, list[tuple[int, float]]]) -> bytes:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.6, 3.6), layout="constrained")
    svg = io.BytesIO()
    axes = figure.subplots()
    for label, curve in curves.items():
        axes.plot([fights for fights, _ in curve], [100 * rate for _, rate in curve], label=label)
    axes.set(title=title, xlabel="training fights", ylabel="%", xscale="symlog", ylim=(0, 100))
    axes.legend()
    figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return svg.getvalue()
