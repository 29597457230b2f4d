"""A squad's last decision, with the real numbers behind it, for the panel."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.controller import Explainer, Explanation
from game.squad.layers.operational import Action
from game.squad.layers.orders import Goal, Order
from game.squad.layers.squad import Decision, Situation, Squad
from game.squad.layers.state import READINGS, Abstraction, article_abstraction
from game.tactics import Unit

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

    @classmethod
    def of(
        cls, decision: Decision, abstraction: Abstraction, offered: Sequence[Action]
    ) -> "Reasons":
        found = decision.situation
        seen = _see(found, abstraction)
        return cls(found.unit, found.goal, found.order, seen, tuple(offered), decision.action)

    def rate(self, ratings: Sequence[float], shares: dict[tuple[int, ...], list[float]]) -> None:
        """Add a brain's ratings, and the shares of them that groups of the state's values have."""
        self.ratings, action = tuple(ratings), self.action
        if action is not None and (others := [each for each in self.offered if each is not action]):
            self.runner_up = second = max(others, key=ratings.__getitem__)
            parts = [
                Part(
                    tuple(self.seen[i] for i in values), tuple(share), share[action] - share[second]
                )
                for values, share in shares.items()
            ]
            self.parts = tuple(sorted(parts, key=lambda part: -part.lead))

    def explanation(self) -> Explanation:
        options = {each.label: self.ratings[each] for each in self.offered} if self.ratings else {}
        return Explanation(self.sentence, options, [str(value) for value in self.seen], self)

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
        target = self.order.target.name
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
        if self.last is None:
            return None
        return Reasons.of(
            self.last, article_abstraction(), self.last.situation.offered
        ).explanation()


def _see(situation: Situation, abstraction: Abstraction) -> tuple[Seen, ...]:
    where = situation.maps, situation.unit, situation.order.target
    seen = []
    for value in abstraction.values:
        reading = float(READINGS[value.reading].read(*where))
        level = value.level(reading)
        seen.append(Seen(value.label, reading, level, value.levels, value.level_name(level)))
    return tuple(seen)
