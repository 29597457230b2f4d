"""The people in a fight: their controllers, their keys, and their hands when it ends."""

from collections.abc import Sequence

from pygame import FRect

from game.fights import PEOPLE, Contestant
from game.input.maps import actions_of
from game.input.players import BUTTON_ACTIONS, Human, Players
from game.store import name_key
from game.ui.core.kit import Canvas, Key, hints_only, keys_for, theme, widgets

MOVE = "fighter.up fighter.left fighter.down fighter.right"
FIGHTER_KEYS = (
    Key(MOVE, "move"),
    *(Key(action, action.partition(".")[2]) for action in BUTTON_ACTIONS.values()),
)

KEYS_HEIGHT = 32  # of one person's line of keys
KEYS_BAND = FRect(0, 610, theme.WIDTH, 110)  # two of those, and the hints beneath them

CALM_TICKS = 40


def people_for(players: Players, *whos: str) -> list[Human]:
    """Return the people's controllers. One person alone has every device; two share them out."""
    if "human2" in map(name_key, whos):
        return [Human(player) for player in players.pair]
    return [Human(players.anyone)]


def person(players: Players, name: str = "") -> Contestant:
    return Contestant(name or "You", "person", Human(players.anyone), "human", you=not name)


def draw_keys(
    canvas: Canvas, players: Players, who: str, side: int, name: str, color: theme.Color
) -> None:
    """Draw one of two people's keys, on a line of its own. Anyone else has none."""
    if who not in PEOPLE:
        return
    player = players.pair[PEOPLE.index(who)]
    y = KEYS_BAND.top + 21 + KEYS_HEIGHT * side
    x = canvas.text(name, (28, y), theme.SMALL, color, "black").right + 14
    for actions, text, *_ in FIGHTER_KEYS:
        x = widgets.hint(canvas, keys_for(players, actions, player), text, (x, y)) + 16
    free = players.seats[players.pair.index(player)] is None
    if free and any(device not in players.seats for device in players.pads):
        canvas.text("or press a button on a pad", (x, y), theme.SMALL, color, width=1252 - x)


class HandsOff:
    """A fight ends in mid-press. The menu after it must not take those presses for choices."""

    def __init__(self, players: Players, two_people: bool = False) -> None:
        self._hands = players.pair if two_people else (players.anyone,)
        self._calm = 0

    @property
    def fighting(self) -> bool:
        """Say whether a fighter's control is held by hands that have not yet been at rest."""
        return self._calm < CALM_TICKS and any(
            player.held(action)
            for player in self._hands
            for action in actions_of(player.bindings, "fighter")
        )

    def update(self) -> None:
        self._calm = 0 if self.fighting else self._calm + 1

    def guard(self, *keys: Key) -> Sequence[Key]:
        return hints_only(keys) if self.fighting else keys
