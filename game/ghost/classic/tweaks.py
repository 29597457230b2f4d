"""The article's tweaks and its future steps, as switches. The defaults are the article's."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tweaks:
    attack_stretch: bool = True  # without it the ghost is reluctant to attack
    attack_toward: bool = True  # without it the ghost sometimes attacks the wrong way
    behind: bool = False  # the projected X range's spare value means "behind me"
    memory_bits: bool = False  # bits 26 and 27: just jumped, just landed


ARTICLE = Tweaks()
