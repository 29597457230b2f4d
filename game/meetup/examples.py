"""Decisions from real battles, picked because they show one thing clearly."""

import contextlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from game.battles.matchup import Matchup
from game.battles.what_if import Position, WhatIf
from game.squad import find_squad, learned
from game.squad.four_actions.brain import ActionBrain, Greedy, TrainedSquad
from game.squad.layers.explain import Reasons
from game.squad.layers.operational import Action, plan
from game.squad.layers.squad import Situation
from game.tactics import BattleView, Conditions, Plan, Team, Tile, try_out
from game.tactics.editing import EditError

BATTLES = 8  # to pick from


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

    def in_reach(self, tile: Tile) -> bool:
        """Of the unit's target."""
        return self.situation.maps.damage(self.why.order.target, tile) > 0


def open_choice(brain: ActionBrain, seed: int) -> Example:
    """A unit that may take any of the four actions, each to another tile, and that attacks."""

    def clarity(example: Example) -> tuple[int, ...]:
        why, view = example.why, example.view
        if len(why.offered) < len(Action):
            return (len(why.offered),)
        ends = {action: example.plan(action).route[-1] for action in Action}
        inside = [example.in_reach(ends[action]) for action in (Action.ENGAGE, Action.OUTRANGE)]
        moves = len({*ends.values()} - {view.me.tile})
        attacks, reach = why.action is Action.ATTACK, why.order.target.kind.range
        return len(Action), inside == [True, False], moves, attacks, -reach, -view.round

    return max(_examples(brain, seed), key=clarity)


@dataclass(frozen=True)
class Disagreement:
    """A decision, and what each of two squads would do there."""

    example: Example
    actions: tuple[Action, Action]  # the first squad's, and the second's


def disagreement(before: ActionBrain, after: ActionBrain, seed: int) -> Disagreement:
    """If it can, one in which `before` walks into its target's reach and `after` stays out."""
    policies = [Greedy(brain, Random(seed)) for brain in (before, after)]

    def compare(example: Example) -> Disagreement:
        first, second = (policy.choose(example.situation) for policy in policies)
        return Disagreement(example, (first, second))

    def clarity(found: Disagreement) -> tuple[bool, bool, bool, int]:
        example, (first, second) = found.example, found.actions
        if first is second:
            return False, False, False, 0
        ends = [example.plan(action).route[-1] for action in found.actions]
        careful = [example.in_reach(end) for end in ends] == [True, False]
        apart = min(math.dist(*ends), *(math.dist(example.view.me.tile, end) for end in ends))
        return True, careful, apart >= 2, -example.view.round

    return max(map(compare, _examples(after, seed)), key=clarity)


def wall_that_matters(seed: int) -> tuple[Position, Position]:
    """A tactician on its way to a blow, and the same position with a wall where it would stand."""
    tactician = find_squad("tactician")
    matchup = Matchup(tactician, tactician, Conditions(seed))
    start = Position(view := matchup.conditions.start(0), matchup)
    while not view.over:
        what_if = WhatIf(view, matchup)
        turn = what_if.now.decision[0]
        if turn.hits and len(turn.route) > 2:
            with contextlib.suppress(EditError):  # the wall would cut the board in two
                what_if.set_wall(turn.route[-1], True)
                return what_if.original, what_if.now
        view = turn.after
    return start, start


def _examples(brain: ActionBrain, seed: int) -> Iterator[Example]:
    for number in range(BATTLES):
        yield from _decisions(brain, seed * BATTLES + number)


def _decisions(brain: ActionBrain, seed: int) -> Iterator[Example]:
    matchup = Matchup(learned("trained", brain), find_squad("rusher"), Conditions(seed))
    squad = TrainedSquad(Greedy(brain, Random(seed)))
    runner = matchup.runner(0)
    runner.squads = squad, runner.squads[Team.RED]
    while not (view := runner.view).over:
        earlier = squad.last
        runner.step()
        if squad.last and squad.last is not earlier and squad.last.action is not None:
            told = squad.explain()
            assert told and isinstance(told.detail, Reasons)
            yield Example(matchup, view, squad.last.situation, told.detail)
