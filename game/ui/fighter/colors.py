"""Who wears what. A ghost's colours come from its name, so they are the same on every screen."""

import math
from random import Random

from game.fights.contestants import OWN_GHOST, Contestant
from game.ghost.library import lookup
from game.store import name_key
from game.ui.core.kit import Color, theme
from game.ui.fighter.render import GHOST, PLAYER, RIVAL, RIVAL_GHOST, Look

# Each is about as far from the next to the eye. Amber is left to people.
WHEEL = (
    (255, 104, 96), (255, 120, 190), (232, 120, 255), (176, 150, 255), (104, 164, 255),
    (88, 222, 255), (72, 236, 190), (130, 236, 104), (228, 244, 96),
)  # fmt: skip
ALIKE = 105  # colours nearer than this, in red, green and blue, are confused from across a room


def look_of(name: str, ghostly: bool = True) -> Look:
    if name in (lookup.LIVE_NAME, OWN_GHOST):
        return GHOST._replace(ghostly=ghostly)
    random = Random(name_key(name))
    body = random.random()
    return Look(_color(body), _color((body + random.uniform(0.3, 0.7)) % 1), ghostly)


def told_apart(first: Look, second: Look) -> list[Look]:
    """Return two looks that can be told apart.

    If the two are alike, the second swaps the colours of its body and its scarf. Not every eye
    tells colours apart, so it also wears horns unless just one of them is a ghost.
    """
    if math.dist(first.body, second.body) < min(ALIKE, math.dist(first.body, second.scarf)):
        second = second._replace(body=second.scarf, scarf=second.body)
    return [first, second._replace(horned=first.ghostly == second.ghostly)]


def looks_in(first: Contestant, second: Contestant) -> list[Look]:
    left = GHOST if first.source == "ghost" else PLAYER
    right = RIVAL if second.source != "ghost" else GHOST if left is PLAYER else RIVAL_GHOST
    return told_apart(_look(first, left), _look(second, right))


def _look(who: Contestant, usual: Look) -> Look:
    return look_of(who.name) if who.saved_ghost else RIVAL_GHOST if who.rival else usual


def _color(place: float) -> Color:
    index, share = divmod(place * (len(WHEEL) - 1), 1)
    return theme.mix(WHEEL[int(index)], WHEEL[int(index) + 1], share)
