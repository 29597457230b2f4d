"""Scoring one squad against another, on maps and starts that training never sees."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random

from game.intervals import wilson
from game.squad.layers.operational import KINDS, Action
from game.tactics import BattleRunner, Conditions, PlanningSquad, SquadController, Team

MakeSquad = Callable[[int], SquadController]  # from a seed


@dataclass
class Score:
    """A squad's results against one opponent, and how often it chose each kind of turn."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    choices: Counter[str] = field(default_factory=Counter)  # unforced ones only

    @property
    def fights(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def win_rate(self) -> float:
        return self.wins / self.fights

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.fights)

    def add(self, winner: Team | None, team: Team) -> None:
        if winner is None:
            self.draws += 1
        elif winner is team:
            self.wins += 1
        else:
            self.losses += 1

    def share(self, action: Action) -> float:
        return self.choices[KINDS[action]] / max(1, self.choices.total())


def evaluate(squad: MakeSquad, against: MakeSquad, fights: int, conditions: Conditions) -> Score:
    *_, score = running_score(squad, against, fights, conditions)
    return score


def running_score(
    squad: MakeSquad,
    against: MakeSquad,
    fights: int,
    conditions: Conditions,
    commands: int = 0,
) -> Iterator[Score]:
    """Yield the one score after each battle. Every start is played from both sides.

    For a screen that must not wait, it is also given after every so many `commands`.
    """
    score = Score()
    seeds = Random(f"squads {conditions.seed}")
    for number in range(fights):
        team = Team(number % 2)
        if team is Team.BLUE:
            start = conditions.start(number // 2)
        squads = squad(seeds.getrandbits(32)), against(seeds.getrandbits(32))
        runner = BattleRunner(start, squads[team], squads[team.other])
        while commands and not runner.view.over:
            for _ in range(commands):
                if not runner.view.over:
                    runner.step()
            yield score
        score.add(runner.play().winner, team)
        if isinstance(squads[0], PlanningSquad):
            score.choices.update(squads[0].choices)
        yield score
