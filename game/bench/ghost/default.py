"""The ghost that Enter starts: how like its player it is in their own fight, and how fair."""

import itertools
import math
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from game.bench.cast.habits import TRICKS
from game.bench.cast.unseen import NEWCOMERS, PLAYERS
from game.bench.driver import Figures, joined, means, sample, table
from game.bench.ghost.likeness import Profile, Yardstick, player, profile
from game.bench.ghost.rounds import Round, jobs, rounds
from game.fighter import TICKS_PER_SECOND, load_stage
from game.fights import Contestant, MatchRunner, live_ghost
from game.ghost.recording import Recorder
from game.report import Report

MINUTE = 60 * TICKS_PER_SECOND
MINUTES = 4  # of each fight, of which the first is left out
LATER_ROUNDS = 5
LIKENESS_LABELS = {
    "distance": "Style distance from its player",
    "without_reactions": "  with reactions off",
    "stranger": "  from the other players",
    "won": "Rounds won by the player",
}
FAIRNESS_LABELS = {
    "rounds": "Later rounds",
    "first_won": "First rounds won by the player",
    "won": "Later rounds won by the player",
    "timed_out": "  that reached the bell",
    "lull": "  longest lull, median seconds",
}


class OwnFight(NamedTuple):
    """The style of each side in each minute that counts, and the player's share of rounds."""

    player: list[Profile]
    ghost: list[Profile]
    won: float


def likeness(ghosts: int, seed: int) -> Report:
    """Let each player meet a blank ghost, and measure both sides of the same fight."""
    seeds = itertools.count(seed, 2)
    on, off = (
        sample(own_fight, [(name, next(seeds), reacts) for name in PLAYERS for _ in range(ghosts)])
        for reacts in (True, False)
    )
    yardstick, yardstick_off = (
        Yardstick({name: [p for fight in fights[name] for p in fight.player] for name in PLAYERS})
        for fights in (on, off)
    )
    samples: dict[str, list[Figures]] = {name: [] for name in PLAYERS}
    for name in PLAYERS:
        others = [other for other in PLAYERS if other != name]
        for fight, control in zip(on[name], off[name], strict=True):
            figures = {
                "distance": yardstick.distance(name, fight.ghost),
                "without_reactions": yardstick_off.distance(name, control.ghost),
                "stranger": fmean(yardstick.distance(other, fight.ghost) for other in others),
                "won": fight.won,
            }
            samples[name].append(figures)
    return means("The default ghost", samples, LIKENESS_LABELS, "mean")


def own_fight(name: str, seed: int, reacts: bool) -> OwnFight:
    person = Contestant(name, "script", player(name, seed))
    runner = MatchRunner(person, live_ghost("", seed + 1, waits=True, reacts=reacts), load_stage())
    runner.run(MINUTE)
    first_wins = list(runner.match.wins)
    recorders = [Recorder(runner.match.stage) for _ in range(2)]
    for side, recorder in enumerate(recorders):
        runner.watch(side, recorder.record)
    runner.run((MINUTES - 1) * MINUTE)
    own, copied = (
        [profile(each.recording(t, t + MINUTE)) for t in range(0, len(each), MINUTE)]
        for each in recorders
    )
    won, lost = (now - then for now, then in zip(runner.match.wins, first_wins, strict=True))
    return OwnFight(own, copied, won / (won + lost) if won + lost else 0.5)


def fairness(fights: int, seed: int) -> Report:
    """Beginners meet the default ghost and, as the control, `live:mirror`, which gives no help."""

    def report(title: str, names: Sequence[str], count: int, helps: bool) -> Report:
        found = sample(live_rounds, ((*job, helps) for job in jobs(names, count, seed)))
        return table(title, {name: _fairness(found[name]) for name in names}, FAIRNESS_LABELS)

    few = math.ceil(fights / 4)
    return joined({
        "default": report("Against the default ghost", [*NEWCOMERS], fights, helps=True),
        "mirror": report("With no help", [*NEWCOMERS], few, helps=False),
        "tricks": report("Tricks, against the default ghost", [*TRICKS], few, helps=True),
    })  # fmt: skip


def live_rounds(name: str, stage: str, seed: int, helps: bool = True) -> list[Round]:
    """Return the rounds of a player against a ghost that starts blank, as a newcomer's does."""
    ghost = live_ghost("", seed + 1, waits=helps and name in NEWCOMERS, helps=helps)
    person = Contestant(name, "script", player(name, seed))
    return rounds(MatchRunner(person, ghost, load_stage(stage)), 1 + LATER_ROUNDS)


def _fairness(fights: Sequence[Sequence[Round]]) -> Figures:
    later = [each for fight in fights for each in fight[1:]]
    return {
        "rounds": len(later),
        "first_won": fmean(fight[0].won for fight in fights),
        "won": fmean(each.won for each in later),
        "timed_out": fmean(each.timed_out for each in later),
        "lull": median(each.lull for each in later),
    }
