"""Whether a ghost answers a cue as its player does, and leaves the answer alone without one."""

import itertools
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.bench.cast.reactive import Rule, is_ready
from game.bench.cast.unseen import RULES, Keeper
from game.bench.driver import mean_of, sample, table
from game.bench.ghost.likeness import player, record
from game.fighter import TICKS_PER_SECOND, FighterController, FightRunner, Match, load_stage
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.recording import Columns, Deeds, Mask, Recorder, Recording, begins
from game.report import Report

MINUTE = 60 * TICKS_PER_SECOND
LONGEST_TEACHING = 5 * MINUTE
AFTERWARDS = 90  # ticks that are still recorded after the last showing
EARLY, LATE = 10, 22  # ticks either side of the player's seeing a cue, in which an answer counts
TEST_SECONDS, OWN_SECONDS = 90, 180
LABELS = {
    "five": "After five showings: answers",
    "five_strays": "  strays",
    "off": "The same with reactions off: answers",
    "off_strays": "  strays",
    "late": "Ten showings after a minute without: answers",
    "late_strays": "  strays",
}


class Count(NamedTuple):
    """How a fighter met a rule's cues, and how often it made the answer without one."""

    cues: int
    answers: int
    strays: int
    uncued_ticks: int


def count(recording: Recording, rule: Rule, lateness: int) -> Count:
    """Count the cues that came while the fighter was free, as a player so late would see them."""
    views = [recording.view(tick) for tick in range(len(recording))]
    seen = [views[max(0, t - min(lateness, view.round_tick))] for t, view in enumerate(views)]
    cued = np.array([rule.cue(view.me, late) for view, late in zip(views, seen, strict=True)])
    made = _made(recording, rule.move)
    near_a_cue = np.zeros(len(views), bool)
    cues = answers = 0
    for tick in np.flatnonzero(begins(cued)).tolist():
        first = max(0, tick - EARLY)
        near_a_cue[first : tick + LATE] = True
        if is_ready(views[first].me) and not any(v.me.stunned for v in views[first : tick + 1]):
            cues += 1
            answers += bool(made[first : tick + LATE].any())
    return Count(cues, answers, int((made & ~near_a_cue).sum()), int((~near_a_cue).sum()))


def _made(recording: Recording, move: str) -> Mask:
    me = Columns(recording).me
    if move == "jump":
        return begins(me.state == "squat")
    return Deeds(me).dash if move == "dash" else Deeds(me).move & (me.move == move)


def answer_share(counts: Sequence[Count]) -> float:
    return sum(each.answers for each in counts) / max(1, sum(each.cues for each in counts))


def stray_rate(counts: Sequence[Count]) -> float:
    return sum(each.strays for each in counts) / sum(each.uncued_ticks for each in counts)


def measure(ghosts: int, seed: int) -> Report:
    """Record each ghost against one opponent, and let it and its player meet another."""
    seeds = itertools.count(seed, 20)
    trials = sample(_trial, ((name, next(seeds)) for name in RULES for _ in range(ghosts)))
    columns = {name: _ratios([each]) for name, each in trials.items()}
    columns["all"] = _ratios(list(trials.values()))
    report = table(f"÷ the player's; {len(RULES) * ghosts} ghosts", columns, LABELS)
    by_rule = mean_of([columns[name]["five"] for name in RULES])
    return Report(report.data, [*report.lines, f"Answers after five, from rule to rule: {by_rule}"])


def _ratios(rules: Sequence[Sequence[dict[str, Count]]]) -> dict[str, float]:
    """Every rule weighs the same, however often its cue comes."""

    def ratio(kind: str, figure: Callable[[Sequence[Count]], float]) -> float:
        ghosts = fmean(figure([trial[kind] for trial in trials]) for trials in rules)
        players = fmean(figure([trial["player"] for trial in trials]) for trials in rules)
        return ghosts / players if players else float("nan")

    figures = {}
    for kind in ("five", "off", "late"):
        figures[kind] = ratio(kind, answer_share)
        figures[f"{kind}_strays"] = ratio(kind, stray_rate)
    return figures


def _trial(name: str, seed: int) -> dict[str, Count]:
    rule = RULES[name]
    seeds = itertools.count(seed)
    own = Keeper(rule, seed, next(seeds))
    five = taught(Keeper(rule, seed, next(seeds)), rule, 5, next(seeds))
    late = taught(Keeper(rule, seed, next(seeds), begins=MINUTE), rule, 10, next(seeds))
    fighters: dict[str, FighterController] = {
        "player": own,
        "five": GhostPlayer(five, next(seeds)),
        "off": GhostPlayer(five, next(seeds), reacts=False),
        "late": GhostPlayer(late, next(seeds)),
    }
    counts = {}
    for kind, fighter in fighters.items():
        seconds = OWN_SECONDS if fighter is own else TEST_SECONDS
        recording, _ = record(fighter, player(rule.partners[1], next(seeds)), seconds)
        counts[kind] = count(recording, rule, own.lateness)
    return counts


def taught(keeper: Keeper, rule: Rule, showings: int, seed: int) -> Ghost:
    """Return the ghost of a player who was recorded until they had answered so many times."""
    runner = FightRunner(Match(load_stage()), keeper, player(rule.partners[0], seed))
    recorder = Recorder(runner.match.stage)
    runner.watch(0, recorder.record)
    while keeper.answers < showings and len(recorder) < LONGEST_TEACHING:
        runner.run(1)
    runner.run(AFTERWARDS)
    return Ghost.of(recorder.recording())
