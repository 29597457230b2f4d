"""How the rival's levels fare against the player whom it was recorded from."""

import itertools
from collections.abc import Sequence
from statistics import fmean

from game.bench.cast.habits import HABITS, TRICKS
from game.bench.cast.strangers import STRANGERS
from game.bench.driver import joined, means, sample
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
from game.bench.ghost.rounds import jobs, rounds
from game.bench.ghost.speed import TimedGhost
from game.bots.styles import STYLES
from game.fighter import FighterController, FightRunner, Match
from game.fighter.stage import load_stage
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer, RivalGhost
from game.ghost.rating.dial import LEVELS, TOP_LEVEL, Dial
from game.ghost.rating.rating import blank_network
from game.report import Report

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


def rival(ghosts: int, matches: int, seed: int) -> Report:
    """Let each rival fight the player whom it was recorded from."""
    players = [*STYLES, *STRANGERS, *HABITS]
    own = sample(own_match, ((name, PARTNER, at) for name, _, at in jobs(players, matches, seed)))
    yardstick = Yardstick({name: [match.profile for match in own[name]] for name in players})
    groups = {"players": players, "mashers": [*TRICKS], "beginners": ["dithering", "timid"]}
    trials = sample(rival_trial, jobs([*itertools.chain(*groups.values())], ghosts, seed + 2))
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
        played = rounds(FightRunner(Match(load_stage(stage)), fighter, new(name)), RIVAL_ROUNDS)
        figures[f"{kind}_won"] = fmean(each.won for each in played)
        figures[f"{kind}_ratio"] = played[-1].dealt / max(1, played[-1].taken)
    figures |= timed.decisions.p99("decision") | {"borrowed": timed.ghost.dial.borrowed_share}
    return figures, measured(RivalGhost(ghost, next(seeds), STYLED_LEVEL), new(PARTNER)).profile
