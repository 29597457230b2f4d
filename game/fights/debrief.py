"""Whom the coach speaks to, and about what: a ghost's latest takes, or the last match."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.coach.tips import Coach, recent
from game.fighter import FightView, InputFrame
from game.fights.fight import MatchRunner
from game.ghost.recording import Recorder, Take

_GHOST_KINDS = ("live", "ghost", "classic", "rival")


class Partner(NamedTuple):
    """The opponent in a take that is being coached."""

    name: str
    is_ghost: bool


class Debrief(NamedTuple):
    """One player's coach, and the opponents in the takes that it studies."""

    name: str
    coach: Coach
    partners: Sequence[Partner]  # one for each of the coach's takes

    @classmethod
    def of(cls, name: str, takes: Sequence[Take]) -> "Debrief":
        takes = recent(takes)
        partners = [
            Partner(take.partner, take.partner_who.partition(":")[0] in _GHOST_KINDS)
            for take in takes
        ]
        return cls(name, Coach([take.unpack() for take in takes]), partners)


class MatchDebriefs:
    """Keeps each person's play in memory, so that they are coached even if nothing is saved."""

    def __init__(self, runner: MatchRunner) -> None:
        self._runner = runner
        self._people = [i for i, who in enumerate(runner.contestants) if who.source == "person"]
        self.start_over()
        for side in self._people:
            runner.watch_both(side, partial(self._record, side))

    def start_over(self) -> None:
        self._recorders = {side: Recorder(self._runner.match.stage) for side in self._people}
        self._debriefs: list[Debrief] = []

    def work(self, seconds: float) -> None:
        if waiting := [each.coach for each in self.debriefs() if not each.coach.done]:
            waiting[0].work(seconds)

    def debriefs(self) -> list[Debrief]:
        """Ask once the match is over. Whoever lost comes first."""
        if not self._debriefs:
            sides = sorted(self._people, key=lambda side: side == self._runner.match.winner)
            self._debriefs = [self._debrief(side) for side in sides if len(self._recorders[side])]
        return self._debriefs

    def _record(self, side: int, view: FightView, own: InputFrame, theirs: InputFrame) -> None:
        self._recorders[side].record(view, own, theirs)

    def _debrief(self, side: int) -> Debrief:
        who = self._runner.contestants[side]
        other = self._runner.contestants[1 - side]
        coach = Coach([self._recorders[side].recording()])
        return Debrief(who.name, coach, [Partner(other.name, other.source == "ghost")])
