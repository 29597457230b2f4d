"""A fight ends in mid-press. The menu after it must not take those presses for choices."""

from game.input.maps import actions_of
from game.input.players import Players

CALM_TICKS = 40


class HandsOff:
    def __init__(self, players: Players, two_people: bool = False) -> None:
        self._hands = players.pair if two_people else (players.anyone,)
        self._calm = 0

    def still_fighting(self) -> bool:
        """Ask once a tick. True for a fighter's press, until the hands have once been at rest."""
        if self._calm >= CALM_TICKS:
            return False
        fighting = any(
            player.held(action)
            for player in self._hands
            for action in actions_of(player.bindings, "fighter")
        )
        self._calm = 0 if fighting else self._calm + 1
        return fighting
