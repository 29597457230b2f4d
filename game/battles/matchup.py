"""Who fights a series of battles: two squads, and either may be a person."""

from collections import deque
from dataclasses import dataclass, replace

from game.ai.controller import Explanation
from game.squad import BUILT_IN, NamedSquad, learned, shipped_tactician
from game.squad.tactician.brain import TacticianBrain
from game.squad.tactician.rating import RatedTurns, TurnReasons
from game.tactics import BattleRunner, BattleView, Command, Conditions, Team, Tile


class Person:
    """A `Controller[BattleView, Command]` like any squad, except that it is waited for."""

    def __init__(self) -> None:
        self.commands: deque[Command] = deque()

    def decide(self, view: BattleView) -> Command:
        return self.commands.popleft()


HUMAN = NamedSquad("You", lambda seed: Person())


@dataclass(frozen=True)
class Matchup:
    """The two squads of a series, and the conditions that they meet under."""

    blue: NamedSquad
    red: NamedSquad
    conditions: Conditions

    @property
    def people(self) -> list[Team]:
        return [team for team in Team if self.squad(team) is HUMAN]

    @property
    def names(self) -> list[str]:
        return [self.name(team) for team in Team]

    def squad(self, team: Team) -> NamedSquad:
        return (self.blue, self.red)[team]

    def adviser(self, team: Team) -> TacticianBrain:
        """Return the team's own tactician, or else the shipped one."""
        return self.squad(team).tactician or shipped_tactician()

    def with_squad(self, team: Team, squad: NamedSquad) -> "Matchup":
        return replace(self, red=squad) if team is Team.RED else replace(self, blue=squad)

    def stand_in(self, team: Team) -> NamedSquad:
        """Return the team's squad, or the tactician in place of a person."""
        return learned("", shipped_tactician()) if team in self.people else self.squad(team)

    def advice(self, view: BattleView) -> TurnReasons:
        """Return the adviser's turn. It has a sentence even if quiet, since it was asked for."""
        told = self.adviser(view.me.team).advise(view)
        assert isinstance(told.detail, TurnReasons)
        return replace(told.detail, sentence=told.summary)

    def ratings(self, view: BattleView, given: Explanation | None) -> dict[Tile, float]:
        """Return the adviser's rating of each tile.

        If the squad is a tactician, it has `given` them.
        """
        why = given and given.detail
        if self.squad(view.me.team).tactician and isinstance(why, TurnReasons) and why.view is view:
            return why.tiles
        return RatedTurns(view, self.adviser(view.me.team)).tiles()

    def name(self, team: Team) -> str:
        name = f"Player {team + 1}" if len(self.people) > 1 else self.squad(team).name
        return name.capitalize() if name in BUILT_IN else name

    def runner(self, number: int) -> BattleRunner:
        """Set up the battle with that number, with fresh controllers."""
        seed = self.conditions.seed + 2 * number
        blue, red = (self.squad(team).make(seed + team) for team in Team)
        return BattleRunner(self.conditions.start(number), blue, red)
