"""Scoring one squad against another, on maps and starts that training never sees."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random

from game.squad.layers.operational import Action
from game.tactics.board import Board, Team
from game.tactics.deploy import TEAM_SIZE, deploy
from game.tactics.maps import generate
from game.tactics.runner import BattleRunner, SquadController
from game.tactics.units import Roster
from game.tactics.view import BattleView, Mode

MakeSquad = Callable[[int], SquadController]  # from a seed

Z_95 = 1.959964


@dataclass
class Score:
    wins: int = 0
    draws: int = 0
    losses: int = 0
    choices: Counter[Action | str] = field(default_factory=Counter)  # unforced ones only

    @property
    def fights(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def win_rate(self) -> float:
        return self.wins / self.fights

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        n, z = self.fights, Z_95
        centre = (self.wins + z * z / 2) / (n + z * z)
        spread = z * math.sqrt(self.wins * (n - self.wins) / n + z * z / 4) / (n + z * z)
        return max(0.0, centre - spread), min(1.0, centre + spread)

    def add(self, winner: Team | None, team: Team) -> None:
        self.wins += winner is team
        self.draws += winner is None
        self.losses += winner is team.other

    def share(self, action: Action) -> float:
        return self.choices[action] / max(1, self.choices.total())


@dataclass(frozen=True)
class Conditions:
    """What battles are fought under. Without a board, each start has a new random map."""

    seed: int = 0
    mode: Mode = Mode.SKIRMISH
    size: int = TEAM_SIZE
    board: Board | None = None
    roster: Roster | None = None

    def start(self, number: int) -> BattleView:
        rng = Random(f"evaluation {self.seed} {number}")
        return deploy(self.board or generate(rng), rng, self.mode, self.size, self.roster)


def evaluate(squad: MakeSquad, against: MakeSquad, fights: int, conditions: Conditions) -> Score:
    *_, score = running_score(squad, against, fights, conditions)
    return score


def running_score(
    squad: MakeSquad, against: MakeSquad, fights: int, conditions: Conditions
) -> Iterator[Score]:
    """The one score, after each fight. Every start is played twice, with the sides swapped."""
    score, seeds = Score(), Random(f"squads {conditions.seed}")
    for number in range(fights):
        team = Team(number % 2)
        if team is Team.BLUE:
            start = conditions.start(number // 2)
        squads = squad(seeds.getrandbits(32)), against(seeds.getrandbits(32))
        winner = BattleRunner(start, squads[team], squads[team.other]).play().winner
        score.add(winner, team)
        score.choices.update(getattr(squads[0], "choices", ()))  # if it counts them
        yield score
