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
LEAST_GAIN = 1  # each time: advice that does no better shows that there was no fault


class Advice(NamedTuple):
    """An answer to a fault, and how it did in each replay."""

    answer: Answer
    scores: tuple[DamageTotals, ...]  # in each moment that was tried
    recorded: tuple[DamageTotals, ...]
    moments: tuple[Occurrence, ...]

    @property
    def gain(self) -> float:
        """The health that following it gained, on average."""
        return fmean(s.net for s in self.scores) - fmean(s.net for s in self.recorded)

    @property
    def verdicts(self) -> list[tuple[Occurrence, bool]]:
        """Whether each replay did better. A risk that went unpunished needs no mending."""
        replays = list(zip(self.moments, self.scores, self.recorded, strict=False))
        costly = [replay for replay in replays if replay[0].taken] or replays
        return [(moment, now.net > then.net) for moment, now, then in costly]

    @property
    def helped(self) -> list[Occurrence]:
        return [moment for moment, better in self.verdicts if better]

    @property
    def sound(self) -> bool:
        return 2 * len(self.helped) > len(self.verdicts)

    @property
    def works(self) -> bool:
        return self.sound and self.gain >= LEAST_GAIN

    @property
    def merit(self) -> tuple[bool, bool, float]:
        """An attack that seldom lands is no advice, even if trying it kept the player safe.

        A recorded opponent cannot defend itself as a live one would, so damage dealt counts half.
        """
        attacks = any(move.is_attack for move in self.answer.combo)
        lands = not attacks or fmean(score.dealt > 0 for score in self.scores) >= LEAST_LANDED
        return lands, self.sound, sum(score.dealt / 2 - score.taken for score in self.scores)


def best_advice(
    fault: Fault, takes: Sequence[Reenactment], cure: str = ""
) -> Generator[None, None, Advice]:
    """Find the best answer to a fault, in steps. An earlier `cure` is kept while it works."""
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
        so_far = tuple(recorded), tuple(moment for moment, _ in tried)
        ranked = [Advice(answer, tuple(its), *so_far) for answer, its in scores.items()]
        ranked.sort(key=lambda advice: advice.merit, reverse=True)
        kept = [advice for advice in ranked if advice.answer.words == cure]
        scores = {advice.answer: scores[advice.answer] for advice in ranked[:survivors] + kept}
    return next((advice for advice in kept if advice.works), ranked[0])


def _play(performer: Script, attempt: Attempt) -> DamageTotals:
    attempt.restart(forget_presses=True)
    while attempt.final_score is None:
        attempt.step(None if performer.finished else performer)
    return attempt.score
