"""Tests advice: each answer is played in a fault's moments, against what the opponent did there."""

import math
from collections.abc import Generator, Sequence
from statistics import fmean
from typing import NamedTuple

from game.coach.answers import Answer
from game.coach.attempt import Attempt, DamageTotals
from game.coach.faults import Fault
from game.coach.reenactment import Reenactment

# Each heat is so many moments, after which so many answers stay in: most are soon seen to be poor.
HEATS = ((2, 6), (2, 3), (6, 1))
MOMENTS = sum(moments for moments, _ in HEATS)
LEAST_LANDED = 0.3


class Advice(NamedTuple):
    answer: Answer
    scores: tuple[DamageTotals, ...]  # in each moment that was tried
    recorded: tuple[DamageTotals, ...]

    @property
    def gain(self) -> float:
        """In health, each time."""
        return fmean(s.net for s in self.scores) - fmean(s.net for s in self.recorded)

    @property
    def better_in(self) -> int:
        return sum(now.net > then.net for now, then in zip(self.scores, self.recorded, strict=True))


def best_advice(fault: Fault, takes: Sequence[Reenactment]) -> Generator[None, None, Advice]:
    """Yields between short pieces of work."""
    grounded = 2 * sum(each.grounded for each in fault.occurrences) >= fault.count
    alike = [each for each in fault.occurrences if each.grounded == grounded]
    # The costliest come first, but the others are tried too: the advice must not spoil those.
    alike.sort(key=lambda each: -each.taken)
    tried = alike[:: math.ceil(len(alike) / MOMENTS)]

    scores: dict[Answer, list[DamageTotals]] = {
        answer: [] for answer in fault.alternatives(grounded)
    }
    recorded: list[DamageTotals] = []
    for moments, survivors in HEATS:
        for take, tick, *_ in tried[len(recorded) : len(recorded) + moments]:
            yield from takes[take].round_at(tick).prepare(tick)
            attempt = Attempt(takes[take], tick)
            recorded.append(attempt.then)
            for answer, its_scores in scores.items():
                its_scores.append(_play(answer, attempt))
                yield
        ranked = sorted(scores, key=lambda answer: _merit(answer, scores[answer]), reverse=True)
        scores = {answer: scores[answer] for answer in ranked[:survivors]}
    ((answer, its_scores),) = scores.items()
    return Advice(answer, tuple(its_scores), tuple(recorded))


def _play(answer: Answer, attempt: Attempt) -> DamageTotals:
    attempt.restart(forget_presses=True)
    performer = answer.script()
    while attempt.final_score is None:
        attempt.step(None if performer.finished else performer)
    return attempt.score


def _merit(answer: Answer, scores: list[DamageTotals]) -> tuple[bool, float]:
    """An attack that seldom lands is no advice, even if walking up to try it kept the player safe.

    A recorded opponent cannot defend itself as a live one would, so damage dealt counts half.
    """
    attacks = any(move.is_attack for move in answer.combo)
    sound = not attacks or fmean(score.dealt > 0 for score in scores) >= LEAST_LANDED
    return sound, sum(score.dealt / 2 - score.taken for score in scores)
