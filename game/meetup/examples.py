"""The talk's examples: a decision from a real battle, and a reaction from a real lesson."""

import functools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from game.battles.matchup import Matchup
from game.bots.perception import Perception
from game.bots.script import AWAY, TOWARD, Hold, Script, Steps, until
from game.fighter import Button, load_stage
from game.fights import Contestant
from game.fights.lessons.lesson import Lesson, Student
from game.fights.lessons.topics import topics
from game.ghost.library import Ghost
from game.squad import find_squad, learned, shipped_trained
from game.squad.four_actions.brain import Greedy, TrainedSquad
from game.squad.layers.explain import Reasons
from game.squad.layers.operational import Action, plan
from game.squad.layers.squad import Decision, Situation
from game.squad.layers.state import article_abstraction
from game.squad.maps import life_percent
from game.tactics import Conditions, Plan, Team, try_out

MOST_BATTLES = 400  # that are searched for a clear decision
LATENESS = 15  # ticks after which the teacher sees a shot


@dataclass(frozen=True)
class Example:
    """One of Blue's decisions, against the rusher."""

    situation: Situation
    why: Reasons  # as the squad saw it
    in_article: Reasons  # with the article's seven values as its state

    def plan(self, action: Action) -> Plan:
        return _plan(self.situation, action)


@functools.cache
def open_choice() -> Example:
    """Return the shipped squad's first decision that shows maps and actions clearly."""
    for squad, decision in _decisions():
        found = decision.situation
        if _is_clear(found):
            told = squad.explain()
            assert told and isinstance(told.detail, Reasons)
            in_article = Reasons(decision, article_abstraction(), found.offered)
            return Example(found, told.detail, in_article)
    raise LookupError(f"none of {MOST_BATTLES} battles has a decision that is clear enough to show")


def _decisions() -> Iterator[tuple[TrainedSquad, Decision]]:
    brain = shipped_trained()
    matchup = Matchup(learned("trained", brain), find_squad("rusher"), Conditions(0))
    for number in range(MOST_BATTLES):
        squad = TrainedSquad(Greedy(brain, Random(number)))
        runner = matchup.runner(number)
        runner.squads = squad, runner.squads[Team.RED]
        while not runner.view.over:
            earlier = squad.last
            runner.step()
            if squad.last and squad.last is not earlier:
                yield squad, squad.last


def _is_clear(found: Situation) -> bool:
    """Say whether a hurt unit has help, and each action leads where its name suggests."""
    maps = found.maps
    unit = found.unit
    target = found.order.target
    if len(found.offered) < len(Action) or life_percent(unit) >= 1:
        return False
    if not maps.influence(unit.team, target.tile, without=unit):
        return False
    ends = [_plan(found, action).route[-1] for action in Action]
    _, engage, outrange, flee = ends
    if len({engage, outrange, flee, unit.tile}) < 4 or len(set(ends)) < len(ends):
        return False
    if any(maps.view.unit_at((x, y + 1)) for x, y in (engage, outrange, flee)):
        return False  # a figure would stand in front of the tile
    gap = functools.partial(math.dist, target.tile)
    if not gap(engage) < gap(unit.tile) < min(gap(outrange), gap(flee)):
        return False
    return bool(maps.damage(target, engage)) and not maps.damage(target, outrange)


def _plan(found: Situation, action: Action) -> Plan:
    return try_out(found.maps.view, *plan(found.maps, found.unit, found.order, action))


@functools.cache
def jumping_lesson() -> Lesson:
    """Return a finished lesson, in which a script has taught a blank ghost to jump at a shot."""
    script = Script(_jump_at_shots, senses=Perception(Random(0), LATENESS))
    teacher = Contestant("A script", "script", script, "teacher")
    lesson = Lesson(topics()[0], Student("Its ghost", Ghost()), teacher, load_stage(), 0)
    while not lesson.is_over:
        lesson.runner.tick()
        lesson.update()
    return lesson


def _jump_at_shots(senses: Perception) -> Steps:
    def sees_shot() -> bool:
        return senses.opponent.move == "shot"

    yield from until(sees_shot, patience=senses.random.randint(20, 50))
    if sees_shot():
        yield from until(lambda: senses.shot_arrives_in <= 16, patience=35)
        yield Hold(20, buttons=Button.JUMP)
        yield Hold(30)
    else:
        yield Hold(6, senses.random.choice((TOWARD, AWAY)))
