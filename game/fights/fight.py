"""A match with its two contestants, and everyone who learns from it."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

from game.ai.controller import Learner, Outcome
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.match import BEST_OF_THREE, Length, Match
from game.fighter.stage import Stage
from game.fighter.view import Event, FightView
from game.fights.contestants import LIVE, PEOPLE, Contestant, FighterController, contestant
from game.fights.profile import ME, Profile
from game.ghost.library.file import check_recordable
from game.ghost.library.take_writer import TakeWriter
from game.plugin import is_plugin
from game.store.errors import UserError
from game.store.folders import real_path
from game.store.names import name_key

Watcher = Callable[[FightView, InputFrame], None]
FullWatcher = Callable[[FightView, InputFrame, InputFrame], None]  # the opponent's input too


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
        self.recorded: tuple[list[TakeWriter], list[TakeWriter]] = [], []  # for each side
        self._watchers: list[tuple[int, Watcher]] = []
        self._learners: list[tuple[int, Learner]] = []
        for side, who in enumerate(self.contestants):
            if isinstance(who.controller, Learner):
                self._learners.append((side, who.controller))
            if who.saves_to:
                self.record(1 - side, who.saves_to)

    @property
    def take_writers(self) -> list[TakeWriter]:
        return [*self.recorded[0], *self.recorded[1]]

    @classmethod
    def between(
        cls,
        p1: str,
        p2: str,
        stage: Stage,
        seed: int,
        people: Sequence[FighterController] = (),
        profile: Profile = ME,
    ) -> "MatchRunner":
        if name_key(p1) == name_key(p2) in PEOPLE:
            raise UserError(f"{p1} cannot play both sides; two people are human and human2")
        first, second = (
            profile.own_ghost(2 * seed + side, even=LIVE[name_key(who)])
            if name_key(who) in LIVE and name_key(other) in PEOPLE
            else contestant(who, 2 * seed + side, people, other)
            for side, (who, other) in enumerate(((p1, p2), (p2, p1)))
        )
        return cls(first, second, stage)

    def watch(self, side: int, watcher: Watcher) -> None:
        """Show `watcher` what this side sees and presses on every tick."""
        self._watchers.append((side, watcher))

    def watch_both(self, side: int, watcher: FullWatcher) -> None:
        self.watch(side, lambda view, frame: watcher(view, frame, self.frames[1 - side]))

    def record(self, side: int, path: Path) -> TakeWriter:
        """Add this side's play to a ghost. A file that cannot take it is refused now, not after."""
        for writer in self.take_writers:
            if real_path(writer.path) == real_path(path):
                if writer in self.recorded[side]:
                    return writer
                raise UserError(
                    f"{path.name} is already recording p{2 - side}, so cannot record p{side + 1}: "
                    "choose another ghost, or swap the sides"
                )
        check_recordable(path)
        player, partner = self.contestants[side], self.contestants[1 - side]
        who = "" if is_plugin(partner.who) else partner.who  # a path would travel with the ghost
        writer = TakeWriter(path, self.match.stage, player.source, partner.name, who)
        self.recorded[side].append(writer)
        self.watch_both(side, writer.watch)
        return writer

    def tick(self) -> tuple[Event, ...]:
        views = self.match.views()
        first, second = self.contestants
        self.frames = (first.controller.decide(views[0]), second.controller.decide(views[1]))
        for side, watcher in self._watchers:
            watcher(views[side], self.frames[side])
        if not self._learners:
            return self.match.step(*self.frames)

        match, frames, lead = self.match, self.frames, self._lead()
        events = match.step(*frames)
        after, gain = match.views(), self._lead() - lead
        for side, learner in self._learners:
            own = views[side], frames[side], -gain if side else gain, after[side]
            learner.observe(Outcome(*own, match.round_over, views[1 - side], frames[1 - side]))
        return events

    def _lead(self) -> int:
        return self.match.damage_dealt[0] - self.match.damage_dealt[1]

    def run(self, ticks: int) -> None:
        """Fight for so long, round after round, with no pauses between them."""
        for _ in range(ticks):
            if self.match.round_over:
                self.match.next_round()
            self.tick()

    def save(self) -> None:
        for writer in self.take_writers:
            writer.save()
