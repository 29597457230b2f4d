"""How a player sees the fight: a moment late, and with distances in a few bands."""

from collections import deque

from game.fighter.view import FightView

REACTION_TICKS = 12  # 200 ms
CLOSE = 1.7  # between the fighters, as is FAR
FAR = 4.2
THREAT = 2.6  # an attack from nearer than this calls for an answer
CORNER = 1.3  # from a wall


class LateSight:
    """Delays views by a reaction time, so that a computer player sees as late as a person."""

    def __init__(self, ticks: int = REACTION_TICKS) -> None:
        self._views: deque[FightView] = deque(maxlen=ticks + 1)

    def look(self, view: FightView) -> FightView:
        """Return the view that has only now sunk in. A new round or a gap clears the delay."""
        if self._views and view.round_tick != self._views[-1].round_tick + 1:
            self._views.clear()
        self._views.append(view)
        return self._views[0]
