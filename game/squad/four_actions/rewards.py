"""What each unit earns between two of its decisions."""

from collections.abc import Iterable
from typing import NamedTuple

from game.squad.settings import Reward
from game.tactics.events import BattleEnded, Event, Hit
from game.tactics.view import BattleView


class Weights(NamedTuple):
    """Damage counts as dealt minus taken, and as a share of one team's full health."""

    own: float  # for the unit's own damage
    team: float  # for its whole team's
    barrier: float  # what lost barrier counts for, beside lost health
    win: float  # a loss costs as much


WEIGHTS: dict[Reward, Weights] = {
    "team": Weights(own=0, team=1, barrier=0, win=0.5),
    # The table has too few visits to each state to find its own part in a whole team's luck.
    "damage": Weights(own=1, team=0.5, barrier=0.5, win=0),
    "result": Weights(own=0, team=0, barrier=0, win=1),
}


class Ledger:
    def __init__(self, start: BattleView, reward: Reward) -> None:
        self._weights = WEIGHTS[reward]
        self._teams = [unit.team for unit in start.units]
        self._team_health = sum(unit.kind.health for unit in start.units) / 2
        self.earned = [0.0] * len(start.units)

    def record(self, events: Iterable[Event]) -> None:
        weights = self._weights
        for event in events:
            if type(event) is Hit:
                share = (event.damage + weights.barrier * event.absorbed) / self._team_health
                self._share_out(self._teams[event.target], -weights.team * share)
                self.earned[event.target] -= weights.own * share
                if event.attacker is not None:
                    self.earned[event.attacker] += weights.own * share
            elif type(event) is BattleEnded and event.winner is not None:
                self._share_out(event.winner, weights.win)

    def collect(self, unit: int) -> float:
        earned, self.earned[unit] = self.earned[unit], 0.0
        return earned

    def _share_out(self, team: int, amount: float) -> None:
        """One team's gain is the other's loss."""
        for unit, own_team in enumerate(self._teams):
            self.earned[unit] += amount if own_team == team else -amount
