"""One finished match, on its way into the player's record."""

from functools import partial
from typing import NamedTuple

from game.coach.tips import Coach
from game.fights.fight import MatchRunner
from game.fights.profile import Profile
from game.fights.progress.record import Opponent, Rate, Record, StoredRecord, TipHistory
from game.fights.progress.taking_back import noted, score
from game.store.formats import Change

TIPS_KEPT = 24
MATCHES_KEPT = 12  # for each tip, the first among them


class Movement(NamedTuple):
    """How the fault of an earlier tip fared in this match."""

    claim: str
    first: Rate
    now: Rate


def own_opponent(runner: MatchRunner, profile: Profile) -> Opponent | None:
    """Say whether the player is up against their own ghost or their own rival."""
    for player, other in (runner.contestants, runner.contestants[::-1]):
        if player.you and (other.own or other.who == f"rival:{profile.name}"):
            return "rival" if other.rival else "ghost"
    return None


class MatchEntry:
    """The result goes in at once, and the tips when the coach has them."""

    def __init__(
        self,
        stored: StoredRecord,
        opponent: Opponent | None,
        runner: MatchRunner,
        coach: Coach,
        match_id: str,
    ) -> None:
        winner = runner.match.winner
        self.match_id = match_id
        self.opponent = opponent
        self.won = winner is not None and runner.contestants[winner].you
        self.movement: Movement | None = None
        self.record = self._before = stored.read()
        self._stored = stored
        self._scored = opponent if winner is not None else None
        self._level = max(who.rival.level if who.rival else 0 for who in runner.contestants)
        self._coach: Coach | None = coach
        coach.cures = {name: history.cure for name, history in self.record.tips.items()}

    def save(self, *also: Change[Record]) -> None:
        self._change(self._score, *also)

    @property
    def lacks_tips(self) -> bool:
        return self._coach is not None

    @property
    def tips_ready(self) -> bool:
        return self._coach is not None and self._coach.done

    def add_tips(self) -> None:
        """Add the coach's tips to the record, once. If the coach has not finished, this waits."""
        coach = self._coach
        self._coach = None
        if coach:
            self.movement = _movement(self._before, coach.work())
            self._change(lambda record: follow_tips(record, coach))

    def _score(self, record: Record) -> None:
        if self._scored:
            score(self.match_id, self._scored, self.won, record)
        if self._scored and self.won and self._level >= record.rival_level:
            record.level_beaten = record.rival_level  # one win is one step, whomever it was over

    def _change(self, *changes: Change[Record]) -> None:
        try:
            self._stored.change(*(partial(noted, self.match_id, each) for each in changes))
        finally:
            self.record = self._stored.read()


def follow_tips(record: Record, coach: Coach) -> None:
    """Count every earlier tip's fault in this match, tip or not: that is how one is seen to go."""
    tips = record.tips
    for fault_id, history in tips.items():
        count, of = coach.count_of(fault_id)
        if of:
            first, *later = [*history.rates, Rate(count, of)]
            history.rates = [first, *later[1 - MATCHES_KEPT :]]
    for tip in reversed([tip for tip in coach.tips if tip.fault.kind != "moment"]):
        new = TipHistory(tip.fault.claim, [Rate(tip.fault.count, tip.fault.of)])
        tips[tip.id] = tips.pop(tip.id, new)
        tips[tip.id].cure = tip.remedy
    record.tips = dict(list(tips.items())[-TIPS_KEPT:])


def _movement(before: Record, coach: Coach) -> Movement | None:
    """Return the progress on the latest tip that this match gave a chance to follow."""
    for fault_id, history in reversed(before.tips.items()):
        count, of = coach.count_of(fault_id)
        if of:
            return Movement(history.claim, history.rates[0], Rate(count, of))
    return None
