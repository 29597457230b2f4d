"""Runs of deeds to one beat: how to read and name them, and which is a player's signature."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from game.fighter import move_named
from game.ghost.recall.phrases import BEAT, in_rhythm
from game.ghost.recording import Columns, Deeds, Recording, begins

SETTLING = 6  # ticks from a press until its deed can be seen
FEWEST, MOST = 3, 5  # deeds in a run
# How much a deed says about who is playing, where that is not 1. Everyone jabs and jumps.
TELLING = {"jab": 0.4, "cross": 0.3, "roundhouse": 0.3, "jump": 0.5, "air kick": 0.7, "crouch": 1.5}
DISTINCT = 2.0
GESTURES = {"crouch", "jump", "dash", "parry"}  # of which a taunt is made
FEWEST_TIMES = 4
BEYOND_CHANCE = 9.0  # the log of the likelihood ratio, which random presses seldom reach
COMPARED = 12  # of a run's latest showings are tried as its usual beat


class Showing(NamedTuple):
    """One time that a run was played."""

    recording: Recording
    ticks: tuple[int, ...]  # of its deeds


class Run(NamedTuple):
    """Deeds that a player did one after another, such as a combo or a taunt."""

    deeds: tuple[str, ...]
    showings: list[Showing]  # the oldest first

    @property
    def is_taunt(self) -> bool:
        if not set(self.deeds) <= GESTURES:
            return False
        floored = sum(
            bool(recording.column("opponent.down")[ticks[0] : ticks[-1] + 1].any())
            for recording, ticks in self.showings
        )
        return 2 * floored > len(self.showings)

    @property
    def words(self) -> str:
        return run_words(self.deeds, self.is_taunt)


def run_words(deeds: Sequence[str], after_knockdown: bool = False) -> str:
    runs = [(deed, len(list(run))) for deed, run in groupby(deeds)]
    listed = ", ".join(f"{deed} ×{count}" if count > 1 else deed for deed, count in runs)
    return f"{listed} after a knockdown" if after_knockdown else listed


def distinctness(deeds: Sequence[str]) -> float:
    """Rate how much some deeds say. A repeat says less each time, or mashing would win."""
    return float(sum(TELLING.get(deed, 1) * count**0.6 for deed, count in Counter(deeds).items()))


def deeds_in(clip: Recording) -> list[tuple[int, str]]:
    """Return each jump, dash, crouch and move, after its tick."""
    me = Columns(clip).me
    deeds = Deeds(me)
    crouch = begins(me.state == "crouch") & (me.since_landing > SETTLING)
    for tick in np.flatnonzero(deeds.move):  # holding down to aim an attack is no crouch
        crouch[max(0, tick - SETTLING) : tick] = False
    masks = {
        "jump": deeds.jump | deeds.air_jump | deeds.wall_jump,
        "dash": deeds.dash,
        "crouch": crouch,
    }
    found = [(tick, word) for word, mask in masks.items() for tick in np.flatnonzero(mask).tolist()]
    return sorted(found + [(t, str(me.move[t])) for t in np.flatnonzero(deeds.move).tolist()])


def showings_of(deeds: tuple[str, ...], recording: Recording) -> list[Showing]:
    return [each for run, each in _runs(recording, deeds_in(recording)) if run == deeds]


def signature_run(recordings: Sequence[Recording]) -> Run | None:
    """Return the most telling run that comes back to one beat more often than chance explains."""
    counts: Counter[str] = Counter()
    found: dict[tuple[str, ...], list[Showing]] = defaultdict(list)
    for recording in recordings:
        made = deeds_in(recording)
        counts.update(deed for _, deed in made)
        for deeds, showing in _runs(recording, made):
            found[deeds].append(showing)
    runs = [
        Run(deeds, _to_one_beat(showings))
        for deeds, showings in found.items()
        if len(showings) >= FEWEST_TIMES and distinctness(deeds) >= DISTINCT
    ]
    return max((run for run in runs if _is_meant(run, counts)), key=_merit, default=None)


def _runs(
    recording: Recording, made: list[tuple[int, str]]
) -> Iterator[tuple[tuple[str, ...], Showing]]:
    """Yield every run without a pause in it. None begins with a chain's later link."""
    for first, (_, deed) in enumerate(made):
        if _is_later_link(deed):
            continue
        for stop in range(first + FEWEST, min(first + MOST, len(made)) + 1):
            ticks, deeds = zip(*made[first:stop], strict=True)
            if all(later - tick <= BEAT for tick, later in pairwise(ticks)):
                yield deeds, Showing(recording, ticks)


def _to_one_beat(showings: list[Showing]) -> list[Showing]:
    """Return the most showings that keep the same beat and do not overlap."""
    apart = showings[:1]
    for each in showings[1:]:
        if each.recording is not apart[-1].recording or each.ticks[0] > apart[-1].ticks[-1]:
            apart.append(each)
    alike = (
        [each for each in apart if in_rhythm(usual.ticks, each.ticks)]
        for usual in apart[-COMPARED:]
    )
    return max(alike, key=len)


def _is_meant(run: Run, counts: Counter[str]) -> bool:
    """Compare how often it came with how often the same deeds would, in a random order."""
    times = len(run.showings)
    total = counts.total()
    if times < FEWEST_TIMES:
        return False
    if run.is_taunt:
        return True
    chosen = [deed for deed in run.deeds if not _is_later_link(deed)]
    expected = total * math.prod(counts[deed] / total for deed in chosen)
    surprise = times * math.log(times / expected) - (times - expected)
    return times > expected and surprise >= BEYOND_CHANCE


def _merit(run: Run) -> float:
    return (distinctness(run.deeds) + run.is_taunt) * math.log(len(run.showings))


def _is_later_link(deed: str) -> bool:
    move = move_named(deed)
    return bool(move and move.follows)
