"""The coach: a player's costliest faults, each with the answer that tested best."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.coach.advice import Advice, best_advice
from game.coach.faults import Fault, FaultCounter, Occurrence
from game.coach.reenactment import Reenactment
from game.fighter.feel import TICKS_PER_SECOND
from game.ghost.recording.recording import Recording
from game.ghost.recording.take import Take
from game.spread import Job, Steps

MOST_TIPS = 3
MOST_TESTED = 6
MOST_MOMENTS = 6  # tested, if no fault stands out
STALE_SHARE = 0.4  # of the time
THIN_SECONDS = 20
RECENT_TICKS = 300 * TICKS_PER_SECOND  # older play is not what the player does now
LEAST_COST = 10  # health
CLEAN = 3  # play is clean if it deals this many times the damage that it takes
SAME_FAULT = 0.6  # two faults are one if this share of the lesser's cost is from the same moments
EXPLAINS = 0.7  # a habit is named before a missed move if it accounts for this much of its cost


@dataclass(frozen=True)
class Tip:
    """A costly fault, with the advice that tested best against it."""

    fault: Fault
    advice: Advice

    @property
    def id(self) -> str:
        return self.fault.id

    @property
    def cost(self) -> int:
        fault = self.fault
        return round(self.advice.gain * fault.count) if fault.forgone else fault.loss

    @property
    def moments(self) -> list[Occurrence]:
        """First those in which the advice helped, and among them the costliest."""
        helped = self.advice.helped
        return sorted(self.fault.occurrences, key=lambda each: (each not in helped, -each.taken))

    @property
    def headline(self) -> str:
        if self.fault.kind == "moment":
            return f"One costly moment, not a habit: {self.fault.claim}"
        return f"{self.fault.claim} {self.fault.count} times of {self.fault.of}"

    @property
    def price(self) -> str:
        return f"about {self.cost} damage" if self.fault.forgone else f"{self.cost} health"

    @property
    def remedy(self) -> str:
        return self.advice.answer.words

    @property
    def evidence(self) -> str:
        return f"did better in {len(self.advice.helped)} of {len(self.advice.verdicts)} replays"

    @property
    def text(self) -> str:
        return (
            f"{self.headline}, and it cost you {self.price}. {self.remedy}: that {self.evidence}."
        )


class Coach:
    """Works in short steps, so that a screen can give it a little of each frame."""

    def __init__(self, recordings: Sequence[Recording]) -> None:
        self.takes = [Reenactment(recording) for recording in recordings]
        self.faults: dict[str, Fault] = {}  # by id: all that were counted, and not only the tips
        self.tips: list[Tip] = []
        self.seconds = self.stale_share = 0.0
        self.cures: dict[str, str] = {}  # by fault: the advice that this player was given before
        self.clean = False
        self.done = False
        self._habit_chances: dict[str, int] = {}
        self._job = Job(self._review())

    def work(self, seconds: float = float("inf")) -> "Coach":
        """Think until done, or for about so long. What it finds does not depend on the time."""
        self._job.work(seconds)
        return self

    def count_of(self, fault_id: str) -> tuple[int, int]:
        """Return how often a fault was made, and in how many chances."""
        if fault := self.faults.get(fault_id):
            return fault.count, fault.of
        return 0, self._habit_chances.get(fault_id.rpartition(":")[0], 0)

    @property
    def note(self) -> str:
        """Staleness, if that was the trouble; or else why there are no tips."""
        if self.done and self.stale_share >= STALE_SHARE and self.seconds >= THIN_SECONDS:
            return (
                f"You were stale {self.stale_share:.0%} of the time, which weakens every attack. "
                "Miss less, and vary your moves."
            )
        if self.tips or not self.done:
            return ""
        if self.clean:
            return "A clean match: you gave far more than you took, and no fault stands out."
        if self.seconds < THIN_SECONDS:
            return f"Only {self.seconds:.0f} s of play: too little to find a fault in."
        return f"In {self.seconds:.0f} s of play, no costly fault stands out from chance."

    def _review(self) -> Steps[None]:
        counter = FaultCounter()
        too_old = sum(len(take.recording) for take in self.takes) - RECENT_TICKS
        for number, take in enumerate(self.takes):
            yield from counter.study(number, take.recording, since=too_old)
            too_old -= len(take.recording)
        yield from counter.find_habits()
        self.faults = counter.faults()
        self.seconds = counter.ticks / TICKS_PER_SECOND
        self._habit_chances = counter.habit_chances()
        self.clean = self.seconds >= THIN_SECONDS and counter.dealt > CLEAN * counter.taken
        tips = []
        for fault in _suspects(self.faults.values()) if self.seconds >= THIN_SECONDS else ():
            cure = self.cures.get(fault.id, "")
            tip = Tip(fault, (yield from best_advice(fault, self.takes, cure)))
            if tip.cost >= LEAST_COST and tip.advice.works:
                tips.append(tip)
        for moment in sorted(counter.moments, key=lambda fault: -fault.loss)[:MOST_MOMENTS]:
            if not (tips or self.clean) and self.seconds >= THIN_SECONDS:
                advice = yield from best_advice(moment, self.takes)
                tips = [Tip(moment, advice)] if advice.sound else []
        self.stale_share = counter.stale_ticks / max(1, counter.ticks)
        room = MOST_TIPS - (self.stale_share >= STALE_SHARE)  # the note takes a tip's place
        self.tips = sorted(tips, key=lambda tip: -tip.cost)[:room]
        self.done = True


def recent(takes: Sequence[Take]) -> Sequence[Take]:
    """Return the last takes that hold as much play as the coach looks at."""
    first = len(takes)
    ticks = 0
    while first and ticks < RECENT_TICKS:
        first -= 1
        ticks += takes[first].ticks
    return takes[first:]


def _suspects(faults: Iterable[Fault]) -> list[Fault]:
    """Those that are worth testing. Where several describe the same moments, one stands for all."""
    suspects = [fault for fault in faults if fault.suspect]
    forgone = sorted((f for f in suspects if f.forgone), key=lambda fault: -fault.count)
    costly = sorted((f for f in suspects if not f.forgone), key=_weight, reverse=True)
    distinct: list[Fault] = []
    for fault in costly:
        told = {each for other in distinct for each in other.occurrences}
        if (
            sum(each.taken for each in told.intersection(fault.occurrences))
            < SAME_FAULT * fault.taken
        ):
            distinct.append(fault)
    return forgone[: MOST_TESTED - MOST_TIPS - 1] + distinct[: MOST_TIPS + 1]


def _weight(fault: Fault) -> float:
    return fault.loss / EXPLAINS if fault.kind == "habit" else fault.loss
