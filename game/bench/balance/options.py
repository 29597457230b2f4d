"""What each option is worth: the expert fights a copy of itself that knows it must do without."""

import itertools

from game.bench.balance.rounds import SampleSizes, Watcher, lead, play_round, rounds_won, share_won
from game.bench.driver import sample
from game.bots.expert import Expert
from game.fighter.match import Match
from game.report import Report


def _no_dash(match: Match) -> None:
    match.fighters[1].dash_cooldown = 2  # it counts down once before a press is read


def _no_air_jump(match: Match) -> None:
    match.fighters[1].air_jumps = 0


def _no_wall_jump(match: Match) -> None:
    match.fighters[1].wall_jumps = 0


# The first three are taken from its body, where it can see that they are gone.
DENIALS: dict[str, Watcher | None] = {
    "dash": _no_dash,
    "airjump": _no_air_jump,
    "wall jump": _no_wall_jump,
    "parry": None,
}


def options(settings: SampleSizes) -> Report:
    seeds = range(settings.seed, settings.seed + 3 * settings.rounds)  # they are close
    leads = sample(_lead_without, itertools.product(DENIALS, seeds))
    return Report(
        {name: share_won(each) for name, each in leads.items()},
        [f"The expert against itself with no {n}: wins {rounds_won(leads[n])}" for n in leads],
    )


def _lead_without(option: str, seed: int) -> int:
    whole, denied = Expert(2 * seed), Expert(2 * seed + 1, parries=option != "parry")
    return lead(play_round(whole, denied, seed, each_tick=DENIALS[option]))
