"""Guesses the opponent's next move, and when it will come, from what followed this one before."""

from collections import defaultdict, deque
from typing import NamedTuple

from game.fighter.view import FighterView

MEMORY = 4  # of what followed each action
SLACK = 4  # two waits that differ by no more ticks than this are the same wait


class Guess(NamedTuple):
    move: str
    tick: int  # on which it will begin


class Anticipation:
    """Sees only what the opponent's body does, and that late."""

    def __init__(self) -> None:
        self._followed: defaultdict[str, deque[tuple[str, int]]]
        self._followed = defaultdict(lambda: deque(maxlen=MEMORY))
        self._since_last_move: dict[str, int] = {}  # each action, and the tick on which it began
        self._doing = ""
        self.guess: Guess | None = None
        self.trust = 0.5  # the share of its recent guesses that came true

    def watch(self, foe: FighterView, tick: int) -> None:
        doing = foe.move or foe.state
        if doing == self._doing:
            return
        self._doing = doing
        if foe.move:
            if self.guess:
                right = self.guess.move == foe.move and abs(tick - self.guess.tick) <= 2 * SLACK
                self.trust += (right - self.trust) / MEMORY
            for action, began in self._since_last_move.items():
                self._followed[action].append((foe.move, tick - began))
        if foe.move or foe.stunned:
            self._since_last_move.clear()
            self.guess = None
        if not foe.stunned:
            self._since_last_move[doing] = tick
            self.guess = self._usual_after(doing, tick) or self.guess

    def _usual_after(self, action: str, tick: int) -> Guess | None:
        """The latest thing to have followed at least twice, and at least half of the time."""
        before = self._followed[action]
        for move, wait in reversed(before):
            alike = [other for name, other in before if name == move and abs(other - wait) <= SLACK]
            if len(alike) >= 2:
                return Guess(move, tick + min(alike))
        return None
