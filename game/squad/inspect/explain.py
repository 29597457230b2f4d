"""A squad's last decision, with the real numbers behind it, for the panel."""

from dataclasses import dataclass

from game.ai.controller import Explainer, Explanation
from game.squad.layers.operational import Action
from game.squad.layers.readings import READINGS
from game.squad.layers.squad import Decision, Situation, Squad
from game.squad.layers.strategic import Goal
from game.squad.layers.tactical import Order
from game.squad.learning.abstraction import Abstraction, State, article_abstraction
from game.squad.learning.additive import Additive
from game.squad.learning.brain import Brain, Greedy
from game.tactics.units import Unit

VERBS = "attacks", "engages", "outranges", "flees"
DEEDS = "Attacks {}", "Closes in on {}", "Tries to outrange {}", "Falls back"  # by action


@dataclass(frozen=True)
class Seen:
    """One value of the state."""

    label: str
    reading: float
    level: int
    levels: int
    level_name: str

    def __str__(self) -> str:
        return f"{self.label}: {self.level_name}"

    @property
    def clause(self) -> str:
        """In levels, since that is all that the squad sees."""
        if self.levels == 2:
            return f"“{self}”"
        return f"{self.label.lower()} as {self.level_name}"


@dataclass(frozen=True)
class Part:
    """One of the additive learner's small tables. All the parts' shares add up to the ratings."""

    values: tuple[Seen, ...]
    shares: tuple[float, ...]  # by action
    lead: float  # how far it puts the chosen action ahead of the runner-up


@dataclass
class Reasons:
    """The `detail` of a four-action squad's `Explanation`."""

    unit: Unit
    goal: Goal  # str() of the goal and of the order are fit to show
    order: Order
    seen: tuple[Seen, ...]  # with a shipped abstraction, the article's seven come first
    offered: tuple[Action, ...]
    action: Action | None  # None when nothing was usable
    ratings: tuple[float, ...] | None = None  # by action; None for a scripted squad
    runner_up: Action | None = None
    parts: tuple[Part, ...] = ()  # the largest lead first; only the additive learner has them

    @property
    def shields(self) -> bool:
        return self.order.protect is not None and self.action is Action.FLEE

    @property
    def deed(self) -> str:
        """Such as "Blue Striker flees"."""
        verb = "waits" if self.action is None else VERBS[self.action]
        return f"{self.unit.name} {'protects' if self.shields else verb}"

    @property
    def sentence(self) -> str:
        """What it does and, if the ratings decided that, the part of them that counted most."""
        target = f"the {self.order.target.kind.name}"
        if self.action is None:
            return "Waits: it has no action that it can use."
        deed = "Runs to shield the ward" if self.shields else DEEDS[self.action].format(target)
        if self.ratings is None:
            return f"{deed}, as its script says."
        if self.runner_up is None:
            return f"{deed}: it has no other choice."
        if self.parts and self.parts[0].lead > 0:
            seen = " and ".join(value.clause for value in self.parts[0].values)
            return f"{deed}, mostly because it sees {seen}."
        return f"{deed}: in this state, it rates nothing higher."


class ScriptedSquad(Squad, Explainer):
    def explain(self) -> Explanation | None:
        return _explain(self.last, None) if self.last else None


class TrainedSquad(Squad, Explainer):
    policy: Greedy

    def explain(self) -> Explanation | None:
        return _explain(self.last, self.policy.brain) if self.last else None


def _explain(decision: Decision, brain: Brain | None) -> Explanation:
    situation, action = decision.situation, decision.action
    seen = _see(situation, brain.abstraction if brain else article_abstraction())
    offered = tuple(brain.allowed(situation.offered) if brain else situation.offered)
    why, options = (
        Reasons(situation.unit, situation.goal, situation.order, seen, offered, action),
        {},
    )
    if brain:
        state = tuple(value.level for value in seen)
        why.ratings = ratings = tuple(brain.ratings.of(state))
        options = {each.label: ratings[each] for each in offered}
        if action is not None and (others := [each for each in offered if each is not action]):
            why.runner_up = max(others, key=ratings.__getitem__)
            why.parts = _parts(brain, state, seen, action, why.runner_up)
    return Explanation(why.deed, options, [str(value) for value in seen], why)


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
