"""Runs the chosen parts of `bench balance`."""

from collections.abc import Sequence

from tqdm import tqdm

from game.bench.balance import exploits, options, usage
from game.bench.balance.rounds import SampleSizes
from game.report import Report

PARTS = {
    "rhythms": exploits.rhythms,
    "rules": exploits.rules,
    "stalling": exploits.stalling,
    "options": options.options,
    "bots": usage.bots,
    "ladder": usage.ladder,
}


def run(parts: Sequence[str], tricks: int, rounds: int, seed: int) -> Report:
    settings = SampleSizes(tricks, rounds, seed)
    reports = {part: PARTS[part](settings) for part in tqdm(parts, "balance", leave=False)}
    return Report(
        {part: report.data for part, report in reports.items()},
        [line for report in reports.values() for line in report.lines],
    )
