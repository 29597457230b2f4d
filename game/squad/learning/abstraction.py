"""A state abstraction: which readings make up the state, and where each is cut into levels."""

import functools
import itertools
import math
from bisect import bisect_left
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from game.squad.layers.readings import READINGS
from game.store.folders import ASSETS
from game.store.names import name_key
from game.store.reading import read_toml
from game.tactics.lookup import find

ABSTRACTIONS = ASSETS / "abstractions"
MAX_CUTS = 9

State: TypeAlias = tuple[int, ...]  # one level for each value
Cuts = Annotated[tuple[float, ...], Meta(min_length=1, max_length=MAX_CUTS)]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    reading: str
    cuts: Cuts  # a reading's level is the number of cuts that it exceeds

    def __post_init__(self) -> None:
        force_setattr(self, "reading", name_key(self.reading))
        if self.reading not in READINGS:
            raise ValueError(f"`reading` is {self.reading!r:.40}, not one of {', '.join(READINGS)}")
        if any(low >= high for low, high in itertools.pairwise(self.cuts)):
            raise ValueError("`cuts` must rise from each to the next")

    @property
    def label(self) -> str:
        return READINGS[self.reading].label

    @property
    def levels(self) -> int:
        return len(self.cuts) + 1

    def level(self, reading: float) -> int:
        return bisect_left(self.cuts, reading)

    def level_name(self, level: int) -> str:
        names = {2: ("no", "yes"), 4: ("nothing", "small", "medium", "large")}.get(self.levels)
        return names[level] if names else f"level {level}"


class Abstraction(Struct, frozen=True, forbid_unknown_fields=True):
    values: Annotated[tuple[Value, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if len(set(self.names)) < len(self.values):
            raise ValueError("`values` holds the same reading twice")

    @property
    def names(self) -> list[str]:
        return [value.reading for value in self.values]

    @property
    def size(self) -> int:
        return math.prod(value.levels for value in self.values)


def abstraction_names() -> list[str]:
    return sorted(path.stem for path in ABSTRACTIONS.glob("*.toml"))


def load_abstraction(name: str) -> Abstraction:
    """A shipped abstraction's name, or a file's path."""
    return read_toml(find("abstraction", name, sorted(ABSTRACTIONS.glob("*.toml"))), Abstraction)


@functools.cache
def article_abstraction() -> Abstraction:
    return load_abstraction("article")
