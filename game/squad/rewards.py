"""What each unit earns between two of its decisions."""

from collections.abc import Iterable

from game.squad.settings import Reward
from game.tactics.events import BattleEnded, Event, Hit
from game.tactics.view import BattleView

TEAM_SHARE = 0.5  # how much a team-mate's hits count beside a unit's own
WIN = {"damage": 0.0, "result": 1.0}


class Ledger:
    """`damage`: damage dealt minus taken, as a share of a team's health. `result`: 1, 0 or -1."""

    def __init__(self, start: BattleView, reward: Reward) -> None:
        self._reward = reward
        self._teams = [unit.team for unit in start.units]
        self._team_health = sum(unit.kind.health for unit in start.units) / 2
        self._earned = [0.0] * len(start.units)

    def record(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Hit) and self._reward == "damage":
                share = event.damage / self._team_health
                self._share_out(self._teams[event.target], -TEAM_SHARE * share)
                self._earned[event.target] -= share
                if event.attacker is not None:
                    self._earned[event.attacker] += share
            elif isinstance(event, BattleEnded) and event.winner is not None:
                self._share_out(event.winner, WIN[self._reward])

    def collect(self, unit: int) -> float:
        earned, self._earned[unit] = self._earned[unit], 0.0
        return earned

    def _share_out(self, team: int, amount: float) -> None:
        """One team's gain is the other's loss."""
        for unit, own_team in enumerate(self._teams):
            self._earned[unit] += amount if own_team == team else -amount
