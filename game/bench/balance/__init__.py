"""`bench balance`: cheap ways to win a fight, and what each option is worth."""

from collections.abc import Sequence

from game.bench.balance import exploits, usage
from game.bench.balance.rounds import SampleSizes
from game.bench.driver import joined
from game.report import Report

PARTS = {
    "rhythms": exploits.rhythms,
    "rules": exploits.rules,
    "stalling": exploits.stalling,
    "options": usage.options,
    "bots": usage.bots,
    "ladder": usage.ladder,
}


def run(parts: Sequence[str], tricks: int, rounds: int, seed: int) -> Report:
    settings = SampleSizes(tricks, rounds, seed)
    return joined({part: PARTS[part](settings) for part in parts})
