"""A squad's last decision, with the real numbers behind it, for the panel."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.controller import Explainer, Explanation
from game.squad.layers.operational import Action
from game.squad.layers.squad import Decision, Situation, Squad
from game.squad.layers.state import READINGS, Abstraction, Value, article_abstraction
from game.squad.layers.words import clause
from game.squad.story import happenings, is_hurt
from game.tactics import try_out
from game.tactics.preview import threats

VERBS = "attacks", "engages", "outranges", "flees"
AIMS = "attack {}", "close in on {}", "outrange {}", "fall back"  # by action


@dataclass(frozen=True)
class Seen:
    """One value of the state."""

    label: str
    reading: float
    level: int
    levels: int
    level_name: str
    clause: str  # such as "it is in great danger"; empty if it is not worth saying

    def __str__(self) -> str:
        return f"{self.label}: {self.level_name}"


@dataclass(frozen=True)
class Part:
    """One of the additive learner's small tables. All the parts' shares add up to the ratings."""

    values: list[Seen]
    shares: list[float]  # by action
    lead: float  # how far it puts the chosen action ahead of the runner-up

    @property
    def words(self) -> str:
        return " and ".join(value.clause for value in self.values if value.clause)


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
        found = decision.situation
        self.action = decision.action
        self.unit = found.unit
        self.goal = found.goal
        self.order = found.order
        self.view = found.maps.view
        self.plan = try_out(self.view, *decision.commands)
        self.offered = offered
        self.ratings = ratings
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
        """What happened in the turn, and then why the unit chose as it did."""
        happened = happenings(self.view, self.plan)
        if self.action is None:
            return f"{happened or 'Waits'}: it has no action that it can use."
        if is_hurt(self.plan):
            aim = "shield the ward" if self.shields else AIMS[self.action]
            return f"{happened}. It chose to {aim.format(self.order.target.name)}{self._why()}."
        return f"{happened or self._quiet_deed()}{self._why()}."

    @property
    def cause(self) -> Part | None:
        """The part that the sentence names: the largest that speaks for the choice."""
        return next((part for part in self.parts if part.lead > 0 and part.words), None)

    def _why(self) -> str:
        if self.ratings is None:
            return ", as its script says"
        if self.action is None or self.runner_up is None:
            return ": it has no other choice"
        if (cause := self.cause) is None:
            return ": it rates nothing higher here"
        lead = self.ratings[self.action] - self.ratings[self.runner_up]
        return f", {'mostly' if cause.lead >= lead / 2 else 'partly'} because {cause.words}"

    def _quiet_deed(self) -> str:
        """Say what came of the action, which is not always what it is meant for."""
        target = self.order.target
        after = self.plan.after
        me = after.units[self.unit.id]
        if self.action is Action.OUTRANGE:
            if target.id in threats(after, me.tile, me):
                return f"Lies in wait for {target.name}"
            return f"Lies in wait out of reach of {target.name}"
        if self.action is Action.FLEE:
            if self.shields:
                return "Shields the ward" if self._beside_ward() else "Runs toward the ward"
            if me.guarding:
                return "Guards beside an ally"
            return "Falls back" if self.plan.path else "Stays back"
        board = after.board
        both = board.bit[me.tile] | board.bit[self.unit.tile]
        if board.first_met(board.bit[target.tile], both) & board.bit[self.unit.tile]:
            return f"Squares up to {target.name}"
        return f"Closes in on {target.name}"

    def _beside_ward(self) -> bool:
        ward = self.order.protect
        return ward is not None and self.plan.after.bodyguard(ward) is not None


class ScriptedSquad(Squad, Explainer):
    """A squad that follows a script, and can say what it saw and did."""

    def explain(self) -> Explanation | None:
        if self.last is None:
            return None
        return Reasons(self.last, article_abstraction(), self.last.situation.offered).explain()


def _see(situation: Situation, value: Value) -> Seen:
    read = READINGS[value.reading].read
    reading = float(read(situation.maps, situation.unit, situation.order.target))
    level = value.level(reading)
    words = clause(value.reading, reading)
    return Seen(value.label, reading, level, value.levels, value.level_name(level), words)
