"""A squad's last decision, with the real numbers behind it, for the panel."""

from dataclasses import dataclass

from game.squad.layers.operational import Action
from game.squad.layers.readings import READINGS
from game.squad.layers.squad import Situation, Squad
from game.squad.layers.strategic import Goal
from game.squad.layers.tactical import Order
from game.squad.learning.abstraction import Abstraction, State, article_abstraction
from game.squad.learning.additive import Additive
from game.squad.learning.brain import Brain, Greedy
from game.tactics.board import Tile
from game.tactics.commands import Command, Move
from game.tactics.units import Unit


@dataclass(frozen=True)
class Seen:
    """One value of the state."""

    label: str
    reading: float
    level: int
    levels: int
    level_name: str


@dataclass(frozen=True)
class Part:
    """One of the additive learner's small tables. All the parts' shares add up to the ratings."""

    values: tuple[Seen, ...]
    shares: tuple[float, ...]  # by action
    lead: float  # how far it puts the chosen action ahead of the runner-up

    @property
    def label(self) -> str:
        return " + ".join(f"{seen.label}: {seen.level_name}" for seen in self.values)


@dataclass(frozen=True)
class Explanation:
    unit: Unit
    goal: Goal  # str() of the goal and of the order are fit to show
    order: Order
    seen: tuple[Seen, ...]  # with a shipped abstraction, the article's seven come first
    offered: tuple[Action, ...]
    action: Action | None  # None when nothing was usable
    commands: tuple[Command, ...]
    ratings: tuple[float, ...] | None = None  # by action; None for a scripted squad
    runner_up: Action | None = None
    parts: tuple[Part, ...] = ()  # the largest lead first; only the additive learner has them

    @property
    def destination(self) -> Tile:
        return next((c.to for c in self.commands if isinstance(c, Move)), self.unit.tile)


def explain(squad: object) -> Explanation | None:
    """None before the first decision, and for a controller that is not one of our squads."""
    if not isinstance(squad, Squad) or squad.last is None:
        return None
    situation, action, commands = squad.last.situation, squad.last.action, squad.last.commands
    brain = squad.policy.brain if isinstance(squad.policy, Greedy) else None
    seen = _see(situation, brain.abstraction if brain else article_abstraction())
    offered = tuple(brain.allowed(situation.offered) if brain else situation.offered)
    facts = situation.unit, situation.goal, situation.order, seen, offered, action, tuple(commands)
    if brain is None:
        return Explanation(*facts)
    state = tuple(value.level for value in seen)
    ratings = tuple(brain.ratings.of(state))
    others = [other for other in offered if other is not action]
    if action is None or not others:
        return Explanation(*facts, ratings)
    runner_up = max(others, key=ratings.__getitem__)
    return Explanation(*facts, ratings, runner_up, _parts(brain, state, seen, action, runner_up))


def _see(situation: Situation, abstraction: Abstraction) -> tuple[Seen, ...]:
    where = situation.maps, situation.unit, situation.order.target
    seen = []
    for value in abstraction.values:
        reading = float(READINGS[value.reading].read(*where))
        level = value.level(reading)
        seen.append(Seen(value.label, reading, level, value.levels, value.level_name(level)))
    return tuple(seen)


def _parts(
    brain: Brain, state: State, seen: tuple[Seen, ...], action: Action, runner_up: Action
) -> tuple[Part, ...]:
    if not isinstance(brain.ratings, Additive):
        return ()
    shares = brain.ratings.shares(state).T.tolist()
    parts = [
        Part(tuple(seen[i] for i in values), tuple(share), share[action] - share[runner_up])
        for values, share in zip(brain.ratings.parts, shares, strict=True)
    ]
    return tuple(sorted(parts, key=lambda part: -part.lead))
