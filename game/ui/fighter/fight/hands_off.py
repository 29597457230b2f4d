"""x"""

from collections.abc import Sequence

from game.input.maps import actions_of
from game.input.players import Players
from game.ui.core.kit.hints import Key, hints_only

CALM_TICKS = 40


class HandsOff:
    """A fight ends in mid-press. The menu after it must not take those presses for choices."""

    def __init__(self, players: Players, two_people: bool = False) -> None:
        self._hands = players.pair if two_people else (players.anyone,)
        self._calm = 0

    @property
    def fighting(self) -> bool:
        """True for a fighter's press, until the hands have once been at rest."""
        return self._calm < CALM_TICKS and any(
            player.held(action)
            for player in self._hands
            for action in actions_of(player.bindings, "fighter")
        )

    def update(self) -> None:
        self._calm = 0 if self.fighting else self._calm + 1

    def guard(self, *keys: Key) -> Sequence[Key]:
        return hints_only(keys) if self.fighting else keys
