"""Our own clock: vsync can fail or lie, and the rules need exactly 60 ticks a second."""

TICK = 1 / 60
MOST_CATCH_UP = 4  # after a longer stall, such as a dragged window, time is dropped, not replayed


class Pacer:
    def __init__(self, now: float) -> None:
        self._next = now

    def ticks_due(self, now: float) -> int:
        due = max(0, int((now - self._next) // TICK) + 1)
        self._next += due * TICK
        return min(due, MOST_CATCH_UP)

    def rest(self, now: float) -> float:
        """Seconds until the next tick."""
        return max(0.0, self._next - now)
