"""The classic ghost's known : unknown ratio after a minute, against the article's 2 : 1."""

import itertools

from tqdm import tqdm

from game.bench.ghost.matches import player, record
from game.bench.ghost.table import table, with_mean
from game.bench.report import Report
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer
from game.sparring.styles import STYLES

LABELS = {
    "ratio": "Known : unknown, all ghosts together",
    "lowest": "Known : unknown, the lowest ghost",
    "reach_two": "Share of ghosts at 2 : 1 or better",
}


def measure(ghosts: int, first_seed: int) -> Report:
    seeds, rows = itertools.count(first_seed), {}
    for name in tqdm([*STYLES, "pest"], "classic", leave=False):
        models = []
        for _ in range(ghosts):
            recording, _ = record(player(name, next(seeds)), player("sparring", next(seeds)), 60)
            ghost = GhostPlayer(Ghost.of(recording), next(seeds), "classic")
            record(ghost, player("sparring", next(seeds)), 60)
            models.append(ghost.model)
        ratios = [model.known / max(1, model.unknown) for model in models]
        rows[name] = {
            "ratio": sum(m.known for m in models) / max(1, sum(m.unknown for m in models)),
            "lowest": min(ratios),
            "reach_two": sum(ratio >= 2 for ratio in ratios) / ghosts,
        }
    return table("Classic, 60 s recorded", with_mean(rows), LABELS)
