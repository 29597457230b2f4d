"""A decision from a real battle, picked because it shows the four actions clearly."""

from dataclasses import dataclass
from random import Random

from game.battles.matchup import Matchup
from game.squad import find_squad, learned, shipped_trained
from game.squad.four_actions.brain import Greedy, TrainedSquad
from game.squad.layers.explain import Reasons
from game.squad.layers.operational import Action, plan
from game.squad.layers.squad import Situation
from game.tactics import BattleView, Conditions, Plan, Team, try_out

SEED, TURN = 34, 9


@dataclass(frozen=True)
class Example:
    """One of Blue's decisions, against the rusher."""

    matchup: Matchup
    view: BattleView
    situation: Situation
    why: Reasons

    def plan(self, action: Action) -> Plan:
        found = self.situation
        return try_out(self.view, *plan(found.maps, found.unit, found.order, action))


def open_choice() -> Example:
    """The shipped squad, where each of its four actions leads to another tile."""
    brain = shipped_trained()
    matchup = Matchup(learned("trained", brain), find_squad("rusher"), Conditions(SEED))
    squad, runner = TrainedSquad(Greedy(brain, Random(SEED))), matchup.runner(0)
    runner.squads = squad, runner.squads[Team.RED]
    while runner.view.turn < TURN:
        runner.step()
    view = runner.view
    runner.step()
    told = squad.explain()
    assert squad.last and told and isinstance(told.detail, Reasons)
    return Example(matchup, view, squad.last.situation, told.detail)
