"""The classic ghost's tweaks as switches that a speaker can flip."""

import dataclasses
from typing import NamedTuple

from game.ghost.player import GhostPlayer


class Switch(NamedTuple):
    field: str  # of Tweaks; also the action in the fight map
    short: str
    name: str
    when_on: str
    when_off: str

    def flip(self, ghost: GhostPlayer) -> str:
        """Returns what to watch for."""
        on = not getattr(ghost.tweaks, self.field)
        ghost.set_tweaks(dataclasses.replace(ghost.tweaks, **{self.field: on}))
        ghost.use("classic")
        return f"{self.name} {'on: ' + self.when_on if on else 'off: ' + self.when_off}"


SWITCHES = (
    Switch(
        "attack_stretch",
        "stretch",
        "Attack stretch",
        "each attack also counts for the next six states",
        "watch it grow reluctant to attack",
    ),
    Switch(
        "attack_toward",
        "toward",
        "Attack toward",
        "every attack is turned toward the opponent",
        "watch it swing the wrong way",
    ),
    Switch(
        "behind",
        "behind",
        "Behind as a range",
        "it can tell front from back, but knows fewer situations",
        "distances have no sign",
    ),
    Switch(
        "memory_bits",
        "memory bits",
        "Memory bits",
        "it knows that it just jumped or landed, but knows fewer situations",
        "the article's 26 bits",
    ),
)
