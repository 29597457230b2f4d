"""A match with its two contestants, and everyone who learns from it."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

from game.fighter.events import Event
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.match import BEST_OF_THREE, Length, Match
from game.fighter.stage import Stage
from game.fighter.view import FightView
from game.ghost.library.file import check_recordable
from game.ghost.library.take_writer import TakeWriter
from game.ghost.live import LiveGhost
from game.play.roster import PEOPLE, Contestant, FighterController, contestant
from game.store.errors import UserError

Watcher = Callable[[FightView, InputFrame], None]


def fresh_seed() -> int:
    """For a fight that nobody asked to be repeatable."""
    return random.randrange(2**31)


class MatchRunner:
    def __init__(
        self, first: Contestant, second: Contestant, stage: Stage, length: Length = BEST_OF_THREE
    ) -> None:
        self.contestants = (first, second)
        self.match = Match(stage, length)
        self.frames = (NEUTRAL, NEUTRAL)
        self.take_writers: list[TakeWriter] = []
        self._watchers: list[tuple[int, Watcher]] = []
        for side, other in ((0, second), (1, first)):
            if isinstance(other.controller, LiveGhost):
                self.watch(side, other.controller.watch)
            if other.saves_to:
                self.record(side, other.saves_to)

    @classmethod
    def between(
        cls, p1: str, p2: str, stage: Stage, seed: int, people: Sequence[FighterController] = ()
    ) -> "MatchRunner":
        if p1.lower() == p2.lower() and p1.lower() in PEOPLE:
            raise UserError(f"{p1} cannot play both sides; two people are human and human2")
        first = contestant(p1, 2 * seed, people, against=p2)
        second = contestant(p2, 2 * seed + 1, people, against=p1)
        return cls(first, second, stage)

    def watch(self, side: int, watcher: Watcher) -> None:
        """Show `watcher` what this side sees and presses on every tick."""
        self._watchers.append((side, watcher))

    def record(self, side: int, path: Path) -> TakeWriter:
        """Add this side's play to a ghost. A file that cannot take it is refused now, not after."""
        for session in self.take_writers:
            if session.path.resolve() == path.resolve():
                return session
        check_recordable(path)
        player, partner = self.contestants[side], self.contestants[1 - side]
        session = TakeWriter(path, self.match.stage, player.source, partner.name)
        self.take_writers.append(session)
        self.watch(side, session.watch)
        return session

    def tick(self) -> tuple[Event, ...]:
        views = self.match.views()
        first, second = self.contestants
        self.frames = (first.controller.decide(views[0]), second.controller.decide(views[1]))
        for side, watcher in self._watchers:
            watcher(views[side], self.frames[side])
        return self.match.step(*self.frames)

    def run(self, ticks: int) -> None:
        """Fight for so long, round after round, with no pauses between them."""
        for _ in range(ticks):
            if self.match.round_over:
                self.match.next_round()
            self.tick()

    def save(self) -> None:
        for session in self.take_writers:
            session.save()
