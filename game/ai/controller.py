"""The one interface between a game's rules and whoever plays.

Every player has `decide`. One that also learns or explains says so by inheriting, so a method that
only happens to be named `observe` or `explain` is never called.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

Seen = TypeVar("Seen", contravariant=True)
Answer = TypeVar("Answer", covariant=True)
View = TypeVar("View")
Command = TypeVar("Command")


class Controller(Protocol[Seen, Answer]):
    """A person, a ghost, a scripted bot or a squad: the rules cannot tell them apart."""

    def decide(self, view: Seen, /) -> Answer:
        """Look at the game and say what to do."""


class Outcome(NamedTuple, Generic[View, Command]):
    """One step of the rules, from one side. A side whose turn it was not has no command."""

    view: View
    command: Command | None
    reward: float  # damage dealt, minus damage taken
    next_view: View
    done: bool  # the round or the battle ended with this step
    opponent_view: View
    opponent_command: Command | None
    events: Sequence[object] = ()  # what the rules reported, if this game reports anything


class Learner(ABC):
    """A controller that is shown the outcome of each step."""

    @abstractmethod
    def observe(self, outcome: Outcome[Any, Any], /) -> None:
        """Take in the outcome of a step of the rules."""


@dataclass(frozen=True)
class Explanation:
    """Why the latest decision was made."""

    summary: str
    options: Mapping[str, float] = field(default_factory=dict)  # what was weighed, and its rating
    sees: Sequence[str] = ()  # the situation, in the controller's own words
    detail: object = None  # for a panel that knows this kind of controller


class Explainer(ABC):
    """A controller that can say why it decided as it did."""

    @abstractmethod
    def explain(self) -> Explanation | str | None:
        """Say why, when someone is looking. A string is a summary, and None is silence."""


def explanation_of(controller: object) -> Explanation | None:
    told = controller.explain() if isinstance(controller, Explainer) else None
    return Explanation(told) if isinstance(told, str) else told
