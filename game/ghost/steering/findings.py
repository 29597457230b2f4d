"""Counts which of a fighter's moves worked, by what the opponent was doing at the time."""

from collections import Counter
from dataclasses import dataclass

from game.ai.controller import Outcome
from game.fighter.inputs import InputFrame
from game.fighter.moves import move_named
from game.fighter.view import FightView
from game.ghost.steering.situation import Doing

LEAST_TRIES = 3
WHEN: dict[Doing, str] = {
    "standing": "When {} stand still",
    "coming": "When {} come in",
    "leaving": "When {} back away",
    "airborne": "When {} jump",
    "attacking": "When {} attack",
    "recovering": "While {} recover from a move",
    "parrying": "When {} parry",
    "stunned": "While {} reel",
    "down": "While {} lie on the floor",
}


@dataclass
class Finding:
    doing: Doing
    move: str
    tries: int = 0
    worked: int = 0
    gain: float = 0  # damage dealt by the move and its combo, minus what was taken for it

    def sentence(self, player: str = "you") -> str:
        """`player` is "you" or "they"."""
        move = move_named(self.move)
        verb = "landed" if move and move.is_attack else "worked"
        times = "once" if self.worked == 1 else f"{self.worked} times"
        return f"{WHEN[self.doing].format(player)}, its {self.move} {verb} {times} of {self.tries}."


class Findings:
    def __init__(self) -> None:
        self.by_cue: dict[tuple[Doing, str], Finding] = {}
        self._open: Finding | None = None  # the latest try, until the next
        self._worked = False

    def best(self) -> list[Finding]:
        """Those that paid, the best first, and each move only once."""
        found = [f for f in self.by_cue.values() if f.tries >= LEAST_TRIES and f.gain > 0]
        moves, best = Counter[str](), []
        for finding in sorted(found, key=lambda f: -f.gain * f.worked / f.tries):
            moves[finding.move] += 1
            if finding.worked and finding.doing != "stunned" and moves[finding.move] == 1:
                best.append(finding)
        return best

    def watch(self, outcome: Outcome[FightView, InputFrame], doing: Doing) -> None:
        was, me = outcome.view.me, outcome.next_view.me
        begins = me.move != was.move or me.move_tick < was.move_tick
        if me.move and begins and not outcome.view.opponent.stunned:
            self._open = self.by_cue.setdefault((doing, me.move), Finding(doing, me.move))
            self._open.tries += 1
            self._worked = False
        if finding := self._open:
            finding.gain += outcome.reward
            parried = was.move == finding.move and not was.attacking and me.frozen
            if not self._worked and (outcome.reward > 0 or (parried and not me.stunned)):
                finding.worked += 1
                self._worked = True
            if outcome.reward < 0 or outcome.done:
                self._open = None
