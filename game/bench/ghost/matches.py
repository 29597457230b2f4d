"""Recorded matches, from which every figure about a ghost is made, and tables of those figures."""

from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from game.bench.cast.strangers import STRANGERS
from game.bench.ghost.likeness import Profile, profile
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.runner import FighterController
from game.fighter.stage import DEFAULT_STAGE, load_stage
from game.fights.contestants import Contestant, bot
from game.fights.fight import MatchRunner
from game.ghost.recording.recording import Recorder, Recording
from game.report import Report

MATCH_SECONDS = 60

Figures = dict[str, dict[str, float]]


class RecordedMatch(NamedTuple):
    profile: Profile
    dealt: int
    taken: int


def player(name: str, seed: int) -> FighterController:
    """A scripted style or a stranger."""
    return STRANGERS[name](seed) if name in STRANGERS else bot(name, seed).controller


def record(
    fighter: FighterController,
    opponent: FighterController,
    seconds: float,
    side: int = 0,
    stage: str = DEFAULT_STAGE,
) -> tuple[Recording, MatchRunner]:
    pair = [Contestant("Fighter", "script", fighter), Contestant("Opponent", "script", opponent)]
    runner = MatchRunner(pair[side], pair[1 - side], load_stage(stage))
    recorder = Recorder(runner.match.stage)
    runner.watch(side, recorder.record)
    runner.run(round(seconds * TICKS_PER_SECOND))
    return recorder.recording(), runner


def measured(fighter: FighterController, opponent: FighterController) -> RecordedMatch:
    recording, runner = record(fighter, opponent, MATCH_SECONDS)
    return RecordedMatch(profile(recording), *runner.match.damage_dealt)


def with_mean(rows: Figures) -> Figures:
    columns = next(iter(rows.values()))
    return rows | {"mean": {key: fmean(row[key] for row in rows.values()) for key in columns}}


def table(title: str, rows: Figures, labels: Mapping[str, str]) -> Report:
    """A line for each labelled figure, with a column for each of `rows`."""
    width = max(map(len, (title, *labels.values())))
    lines = [f"{title:{width}}" + "".join(f"{name:>10}" for name in rows)]
    for key, label in labels.items():
        lines.append(f"{label:{width}}" + "".join(f"{row[key]:10.2f}" for row in rows.values()))
    return Report(rows, lines)
