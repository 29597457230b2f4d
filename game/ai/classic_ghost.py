"""The ghost of the Vapor Trails article: a table of what a player did in each situation.

It knows nothing of the game. `key` reduces a view to a snapshot, and an input is anything hashable.
"""

from collections.abc import Callable, Hashable
from random import Random
from typing import Generic, TypeVar

View = TypeVar("View")
Key = TypeVar("Key", bound=Hashable)
Input = TypeVar("Input", bound=Hashable)


class ClassicGhost(Generic[View, Key, Input]):
    """Counts a player's commands under each snapshot, and plays by a weighted choice."""

    def __init__(self, key: Callable[[View], Key], seed: int = 0) -> None:
        self.key = key
        self.groups: dict[Key, dict[Input, float]] = {}
        self.known = self.unknown = 0  # the article wants at least 2 : 1
        self._random = Random(seed)

    def learn(self, view: View, pressed: Input) -> None:
        """Take in one sample of the player, from a recording or as they play."""
        self.group(self.key(view), pressed)

    def group(self, snapshot: Key, pressed: Input, count: float = 1) -> None:
        """Pass one: an input joins the others that were made in the same snapshot."""
        group = self.groups.setdefault(snapshot, {})
        group[pressed] = group.get(pressed, 0) + count

    def weights(self, snapshot: Key) -> dict[Input, float]:
        """Pass two: each input's share of its group, from least to most frequent."""
        group = self.groups.get(snapshot, {})
        total = sum(group.values())
        return {pressed: group[pressed] / total for pressed in sorted(group, key=group.__getitem__)}

    def options(self, snapshot: Key) -> dict[Input, float]:
        """Return the weighted commands for a snapshot, or a random one's if it is unknown."""
        if snapshot in self.groups:
            self.known += 1
            return self.weights(snapshot)
        self.unknown += 1
        return self.weights(self._random.choice(list(self.groups))) if self.groups else {}

    def choose(self, options: dict[Input, float]) -> Input | None:
        return self._random.choices(list(options), list(options.values()))[0] if options else None

    def decide(self, view: View) -> Input | None:
        """Return a weighted random choice, or None until it has learned something."""
        return self.choose(self.options(self.key(view)))
