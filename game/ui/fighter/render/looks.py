"""How a fighter is coloured."""

from typing import NamedTuple

from game.ui.core.kit import theme
from game.ui.core.kit.theme import Color


class Look(NamedTuple):
    body: Color
    scarf: Color
    ghostly: bool = False  # translucent, with afterimages


CHARGE = (255, 250, 150)
STALE = (158, 160, 184)

PLAYER = Look(theme.AMBER, theme.RED)
GHOST = Look(theme.CYAN, (84, 128, 255), ghostly=True)
RIVAL = Look((176, 156, 255), theme.PINK)
PARTNER = Look((118, 122, 170), theme.LINE)  # in a recording of someone else
RIVAL_GHOST = Look((255, 150, 214), theme.VIOLET, ghostly=True)
MASKED = Look((226, 230, 250), theme.VIOLET)  # when nothing may give a fighter away


def looks_for(first_is_ghost: bool, second_is_ghost: bool) -> tuple[Look, Look]:
    if first_is_ghost:
        return GHOST, RIVAL_GHOST if second_is_ghost else RIVAL
    return PLAYER, GHOST if second_is_ghost else RIVAL
