"""Tests advice: each answer is played in a fault's moments, against what the opponent did there."""

import math
from collections.abc import Generator, Sequence
from statistics import fmean
from typing import NamedTuple

from game.bots.script import Script
from game.coach.answers import Answer
from game.coach.attempt import Attempt, DamageTotals
from game.coach.faults import Fault, Occurrence
from game.coach.reenactment import Reenactment

# Each heat is so many moments, after which so many answers stay in: most are soon seen to be poor.
HEATS = ((2, 6), (2, 3), (6, 1))
MOMENTS = sum(moments for moments, _ in HEATS)
FEWEST_REPLAYS = 5  # a fault with fewer moments has them played again, a little later
LATER = 2  # ticks
LEAST_LANDED = 0.3


class Advice(NamedTuple):
    answer: Answer
    scores: tuple[DamageTotals, ...]  # in each moment that was tried
    recorded: tuple[DamageTotals, ...]
    moments: tuple[Occurrence, ...]

    @property
    def gain(self) -> float:
        """In health, each time."""
        return fmean(s.net for s in self.scores) - fmean(s.net for s in self.recorded)

    @property
    def helped(self) -> list[Occurrence]:
        """The moment of each replay that did better."""
        replays = zip(self.moments, self.scores, self.recorded, strict=True)
        return [moment for moment, now, then in replays if now.net > then.net]

    @property
    def sound(self) -> bool:
        return 2 * len(self.helped) > len(self.scores)


def best_advice(fault: Fault, takes: Sequence[Reenactment]) -> Generator[None, None, Advice]:
    """Yields between short pieces of work."""
    grounded = 2 * sum(each.grounded for each in fault.occurrences) >= fault.count
    alike = [each for each in fault.occurrences if each.grounded == grounded]
    # The costliest come first, but the others are tried too: the advice must not spoil those.
    alike.sort(key=lambda each: -each.taken)
    alike = alike[:: math.ceil(len(alike) / MOMENTS)]
    delays = range(0, LATER * math.ceil(FEWEST_REPLAYS / len(alike)), LATER)
    tried = [(moment, late) for late in delays for moment in alike][:MOMENTS]

    scores: dict[Answer, list[DamageTotals]] = {
        answer: [] for answer in fault.alternatives(grounded)
    }
    recorded: list[DamageTotals] = []
    for moments, survivors in HEATS:
        for (take, tick, *_), late in tried[len(recorded) : len(recorded) + moments]:
            yield from takes[take].round_at(tick).prepare(tick)
            attempt = Attempt(takes[take], tick)
            recorded.append(attempt.then)
            for answer, its_scores in scores.items():
                its_scores.append(_play(answer.script(late), attempt))
                yield
        ranked = sorted(scores, key=lambda a: _merit(a, scores[a], recorded), reverse=True)
        scores = {answer: scores[answer] for answer in ranked[:survivors]}
    ((answer, its_scores),) = scores.items()
    return Advice(answer, tuple(its_scores), tuple(recorded), tuple(moment for moment, _ in tried))


def _play(performer: Script, attempt: Attempt) -> DamageTotals:
    attempt.restart(forget_presses=True)
    while attempt.final_score is None:
        attempt.step(None if performer.finished else performer)
    return attempt.score


def _merit(
    answer: Answer, scores: list[DamageTotals], recorded: list[DamageTotals]
) -> tuple[bool, bool, float]:
    """An attack that seldom lands is no advice, even if walking up to try it kept the player safe.

    A recorded opponent cannot defend itself as a live one would, so damage dealt counts half.
    """
    attacks = any(move.is_attack for move in answer.combo)
    sound = not attacks or fmean(score.dealt > 0 for score in scores) >= LEAST_LANDED
    better = sum(now.net > then.net for now, then in zip(scores, recorded, strict=True))
    return sound, 2 * better > len(scores), sum(score.dealt / 2 - score.taken for score in scores)
