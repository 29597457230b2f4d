"""How a player sees the fight: a moment late, and with distances in a few bands."""

from collections import deque

from game.fighter.view import FightView

REACTION_TICKS = 12  # 200 ms
CLOSE, FAR = 1.7, 4.2  # between the fighters
THREAT = 2.6  # an attack from nearer than this calls for an answer
CORNER = 1.3  # from a wall


class LateSight:
    def __init__(self, ticks: int = REACTION_TICKS) -> None:
        self._views: deque[FightView] = deque(maxlen=ticks + 1)

    def look(self, view: FightView) -> FightView:
        """The view that has only now sunk in. Nothing is kept from before a round or a gap."""
        if self._views and view.round_tick != self._views[-1].round_tick + 1:
            self._views.clear()
        self._views.append(view)
        return self._views[0]
