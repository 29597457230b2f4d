"""What the dial does: whether Even keeps a fight close, and how the rival's levels fare."""

import itertools
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from game.bench.cast.habits import HABITS, TRICKS
from game.bench.cast.strangers import BEGINNERS, STRANGERS
from game.bench.driver import Figures, joined, means, sample, table
from game.bench.ghost.likeness import (
    MATCH_SECONDS,
    PARTNER,
    Profile,
    Yardstick,
    measured,
    own_match,
    player,
    record,
)
from game.bench.ghost.speed import TimedGhost
from game.bots.styles import STYLES
from game.fighter import TICKS_PER_SECOND, FighterController, FightRunner, Match
from game.fighter.stage import load_stage, stage_names
from game.fights import live_ghost
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer, RivalGhost
from game.ghost.rating.dial import LEVELS, TOP_LEVEL, Dial
from game.ghost.rating.rating import blank_network
from game.report import Report

EVEN_ROUNDS = 5  # of each fight, after the first
EVEN_LABELS = {
    "rounds": "Rounds",
    "won": "Won by the player",
    "first_won": "First rounds won by the player",
    "timed_out": "Timed out",
    "lull": "Longest lull, median seconds",
}
RIVAL_ROUNDS = 4  # for each ghost and level
STYLED_LEVEL = 3
RIVAL_LABELS = {
    "plain_won": "Rounds won: the plain ghost",
    **{f"level_{level}_won": f"  level {level}" for level in LEVELS if level < TOP_LEVEL},
    "rival_won": f"  level {TOP_LEVEL}",
    "blank_won": "  the same with a blank rating",
    "borrowed": "Choices borrowed at the top level",
    "own_style": f"Nearest their own player at level {STYLED_LEVEL}",
    "decision_cpu_p99_ms": "A decision, 99th percentile, ms",
}


class Round(NamedTuple):
    won: bool  # by the first fighter
    timed_out: bool
    lull: float  # the longest time without a hit, in seconds
    dealt: int  # in the match so far
    taken: int


def rounds(
    first: FighterController, second: FighterController, count: int, stage: str
) -> list[Round]:
    runner, played = FightRunner(match := Match(load_stage(stage)), first, second), []
    for _ in range(count):
        hits = [0]
        while not match.round_over:
            hits += [match.round_tick] * any(event.kind == "hit" for event in runner.tick())
        lull = max(b - a for a, b in itertools.pairwise([*hits, match.round_tick]))
        timed_out = all(fighter.health for fighter in match.fighters)
        won = match.round_winner == 0
        played.append(Round(won, timed_out, lull / TICKS_PER_SECOND, *match.damage_dealt))
        match.next_round()
    return played


def _jobs(names: Sequence[str], count: int, seed: int) -> list[tuple[str, str, int]]:
    """So many for each player, on each stage in turn. No seed is used twice."""
    seeds, stages = itertools.count(seed, 30), itertools.cycle(stage_names())
    return [(name, next(stages), next(seeds)) for name in names for _ in range(count)]


def even(fights: int, seed: int) -> Report:
    def figures(names: Sequence[str], even: bool) -> dict[str, Figures]:
        found = sample(live_rounds, ((*job, even) for job in _jobs(names, fights, seed)))
        return {name: _even_figures(played) for name, played in found.items()}

    return joined({
        "even": table("Even", figures([*BEGINNERS, *STYLES], True), EVEN_LABELS),
        "tricks": table("Even, against tricks", figures([*TRICKS], True), EVEN_LABELS),
        "mirror": table("Mirror", figures([*BEGINNERS], False), EVEN_LABELS),
    })  # fmt: skip


def live_rounds(name: str, stage: str, seed: int, even: bool = True) -> list[Round]:
    """Against a ghost that starts blank, as a newcomer's does."""
    ghost = live_ghost("", seed + 1, waits=name in ("dithering", "timid"), helps=even)
    return rounds(player(name, seed), ghost.controller, 1 + EVEN_ROUNDS, stage)


def _even_figures(fights: Sequence[Sequence[Round]]) -> Figures:
    later = [each for fight in fights for each in fight[1:]]
    return {
        "rounds": len(later),
        "won": fmean(each.won for each in later),
        "first_won": fmean(fight[0].won for fight in fights),
        "timed_out": fmean(each.timed_out for each in later),
        "lull": median(each.lull for each in later),
    }


def rival(ghosts: int, matches: int, seed: int) -> Report:
    """Each rival fights the player whom it was recorded from."""
    players = [*STYLES, *STRANGERS, *HABITS]
    own = sample(own_match, ((name, PARTNER, at) for name, _, at in _jobs(players, matches, seed)))
    yardstick = Yardstick({name: [match.profile for match in own[name]] for name in players})
    groups = {"players": players, "mashers": [*TRICKS], "beginners": ["dithering", "timid"]}
    trials = sample(rival_trial, _jobs([*itertools.chain(*groups.values())], ghosts, seed + 2))
    for name in players:
        for figures, style in trials[name]:
            nearest = min(players, key=lambda other: yardstick.distance(other, [style]))
            figures["own_style"] = nearest == name

    def report(title: str, names: Sequence[str]) -> Report:
        samples = {name: [figures for figures, _ in trials[name]] for name in names}
        labels = {key: text for key, text in RIVAL_LABELS.items() if key in samples[names[0]][0]}
        return means(f"Rival, against {title}", samples, labels, "all")

    return joined({title: report(title, names) for title, names in groups.items()})


def rival_trial(name: str, stage: str, seed: int) -> tuple[dict[str, float], Profile]:
    seeds = itertools.count(seed)

    def new(name: str) -> FighterController:
        return player(name, next(seeds))

    ghost = Ghost.of(record(new(name), new(PARTNER), MATCH_SECONDS)[0])
    timed = TimedGhost(RivalGhost(ghost, next(seeds)))
    fighters: dict[str, FighterController] = {
        "plain": GhostPlayer(ghost, next(seeds)),
        **{f"level_{n}": RivalGhost(ghost, next(seeds), n) for n in LEVELS if n < TOP_LEVEL},
        "rival": timed,
        "blank": GhostPlayer(ghost, next(seeds), dial=Dial(LEVELS[TOP_LEVEL], blank_network())),
    }
    figures = {}
    for kind, fighter in fighters.items():
        played = rounds(fighter, new(name), RIVAL_ROUNDS, stage)
        figures[f"{kind}_won"] = fmean(each.won for each in played)
        figures[f"{kind}_ratio"] = played[-1].dealt / max(1, played[-1].taken)
    figures |= timed.decisions.p99("decision") | {"borrowed": timed.ghost.dial.borrowed_share}
    return figures, measured(RivalGhost(ghost, next(seeds), STYLED_LEVEL), new(PARTNER)).profile
