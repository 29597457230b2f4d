"""A squad's last decision, with the real numbers behind it, for the panel."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.controller import Explainer, Explanation
from game.squad.layers.operational import Action
from game.squad.layers.squad import Decision, Situation, Squad
from game.squad.layers.state import READINGS, Abstraction, Value, article_abstraction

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

    values: list[Seen]
    shares: list[float]  # by action
    lead: float  # how far it puts the chosen action ahead of the runner-up


class Reasons:
    """The `detail` of a four-action squad's `Explanation`."""

    def __init__(
        self,
        decision: Decision,
        abstraction: Abstraction,
        offered: Sequence[Action],
        ratings: tuple[float, ...] | None = None,
        shares: dict[tuple[int, ...], list[float]] | None = None,
    ) -> None:
        """A script has no `ratings`. Only the additive learner has `shares` of them."""
        found, self.action = decision.situation, decision.action
        self.unit, self.goal, self.order = found.unit, found.goal, found.order
        self.offered, self.ratings = offered, ratings
        self.seen = [_see(found, value) for value in abstraction.values]
        self.runner_up: Action | None = None
        self.parts: list[Part] = []  # the largest lead first
        if ratings and self.action is not None and len(offered) > 1:
            self.runner_up = max((a for a in offered if a != self.action), key=ratings.__getitem__)
            for values, share in (shares or {}).items():
                lead = share[self.action] - share[self.runner_up]
                self.parts.append(Part([self.seen[i] for i in values], share, lead))
            self.parts.sort(key=lambda part: -part.lead)

    def explain(self) -> Explanation:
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
        return Reasons(self.last, article_abstraction(), self.last.situation.offered).explain()


def _see(situation: Situation, value: Value) -> Seen:
    read = READINGS[value.reading].read
    reading = float(read(situation.maps, situation.unit, situation.order.target))
    level = value.level(reading)
    return Seen(value.label, reading, level, value.levels, value.level_name(level))
