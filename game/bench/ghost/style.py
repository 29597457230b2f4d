"""Style distance and damage of ghosts, beside their players and two baselines."""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from game.bench.cast.strangers import BlindClips
from game.bench.driver import means, sample, spread
from game.bench.ghost.likeness import (
    PARTNER,
    RecordedMatch,
    Yardstick,
    measured,
    own_match,
    player,
    record,
)
from game.bots.styles import STYLES
from game.fighter import TICKS_PER_SECOND, FighterController
from game.ghost.library import Ghost
from game.ghost.live import LiveGhost
from game.ghost.player import GhostPlayer
from game.report import Report

LONG_SECONDS = 180
SEEDS_A_GHOST = 25
OTHERS = [style for style in STYLES if style != PARTNER]
LABELS = {
    "player": "The player itself",
    "recall_60": "Recall, 60 s recorded",
    "recall_180": "Recall, 180 s recorded",
    "other_opponent": "Recall, 60 s, another opponent",
    "no_reactions": "  the same with reactions off",
    "live": "Recall, learned live in 60 s",
    "changed": "Recall, 60 s after 60 s of another style",
    "changed_from": "  the same, from the style that was left",
    "classic": "Classic, 60 s recorded",
    "blind": "Blind clips, 60 s recorded",
    "damage_dealt": "Another opponent: damage dealt ÷ the player's",
    "damage_taken": "Another opponent: damage taken ÷ the player's",
}
CLASSIC_LABELS = {
    "ratio": "Known : unknown, all ghosts together",
    "lowest": "Known : unknown, the lowest ghost",
    "reach_two": "Share of ghosts at 2 : 1 or better",
}


def measure(players: Sequence[str], ghosts: int, matches: int, seed: int) -> Report:
    """No seed is used twice: every recording, reference match and ghost has its own."""
    # Other players use too few moves to say alone how much each statistic varies.
    pool = list(dict.fromkeys((*STYLES, *players)))
    seeds = itertools.count(seed, 2)
    own = {}
    for opponent in STYLES:
        count = matches if opponent == PARTNER else matches // 2
        jobs = ((name, opponent, next(seeds)) for name in pool for _ in range(count))
        own[opponent] = sample(own_match, jobs)
    yardsticks = {
        opponent: Yardstick({name: [m.profile for m in played] for name, played in of.items()})
        for opponent, of in own.items()
    }
    seeds = itertools.count(next(seeds), SEEDS_A_GHOST)
    trials = []
    for name in players:
        formers = itertools.cycle(other for other in players if other != name)
        others = itertools.cycle(OTHERS)
        trials += [(name, next(formers), next(others), next(seeds)) for _ in range(ghosts)]
    samples: dict[str, list[dict[str, float]]] = defaultdict(list)
    for (name, former, other, _), played in zip(trials, spread(_matches, trials), strict=True):
        distance = yardsticks[PARTNER].distance
        usual = own[other][name]
        figures = {key: distance(name, [match.profile]) for key, match in played.items()} | {
            "changed_from": distance(former, [played["changed"].profile]),
            "other_opponent": yardsticks[other].distance(name, [played["other_opponent"].profile]),
            "no_reactions": yardsticks[other].distance(name, [played["no_reactions"].profile]),
            "damage_dealt": played["other_opponent"].dealt / fmean(match.dealt for match in usual),
            "damage_taken": played["other_opponent"].taken / fmean(match.taken for match in usual),
        }
        samples[name].append(figures)
    return means("Style distance", samples, LABELS, "mean")


def _matches(name: str, former: str, other: str, seed: int) -> dict[str, RecordedMatch]:
    """One fresh recording, and one match for each thing that is made from it."""
    seeds = itertools.count(seed)

    def new(name: str) -> FighterController:
        return player(name, next(seeds))

    long, _ = record(new(name), new(PARTNER), LONG_SECONDS)
    minute = long.clip(range(60 * TICKS_PER_SECOND))
    earlier, _ = record(new(former), new(PARTNER), 60)
    live = LiveGhost(Ghost(), next(seeds), new(PARTNER))
    record(new(name), live, 60)
    fighters: dict[str, FighterController] = {
        "player": new(name),
        "recall_60": GhostPlayer(Ghost.of(minute), next(seeds)),
        "recall_180": GhostPlayer(Ghost.of(long), next(seeds)),
        "live": live.recall,  # its model alone, or it would go on to learn the sparring bot
        "changed": GhostPlayer(Ghost.of(earlier, minute), next(seeds)),
        "classic": GhostPlayer(Ghost.of(minute), next(seeds), "classic"),
        "blind": BlindClips(minute, next(seeds)),
    }
    played = {key: measured(fighter, new(PARTNER)) for key, fighter in fighters.items()}
    away = measured(GhostPlayer(Ghost.of(minute), next(seeds)), new(other))
    control = measured(GhostPlayer(Ghost.of(minute), next(seeds), reacts=False), new(other))
    return played | {"other_opponent": away, "no_reactions": control}


def known_ratios(ghosts: int, seed: int) -> Report:
    """The classic ghost's known : unknown after a minute, against the article's 2 : 1."""
    seeds = itertools.count(seed, 4)
    samples = {}
    jobs = ((name, next(seeds)) for name in (*STYLES, "pest") for _ in range(ghosts))
    for name, counts in sample(_known_and_unknown, jobs).items():
        known, unknown = np.transpose(counts)
        ratios = known / np.maximum(1, unknown)
        together = {"ratio": known.sum() / max(1, unknown.sum()), "lowest": ratios.min()}
        samples[name] = [together | {"reach_two": (ratios >= 2).mean()}]  # one sample a player
    return means("Classic, 60 s recorded", samples, CLASSIC_LABELS, "mean")


def _known_and_unknown(name: str, seed: int) -> tuple[int, int]:
    recording, _ = record(player(name, seed), player(PARTNER, seed + 1), 60)
    ghost = GhostPlayer(Ghost.of(recording), seed + 2, "classic")
    record(ghost, player(PARTNER, seed + 3), 60)
    return ghost.model.known, ghost.model.unknown
