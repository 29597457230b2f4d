"""Runs a match between two controllers, for whoever learns from it or watches it."""

from collections.abc import Callable

from msgspec.structs import replace

from game.ai.controller import Controller, Learner, Outcome
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.match import Match
from game.fighter.view import Event, FightView

FighterController = Controller[FightView, InputFrame]
Watcher = Callable[[FightView, InputFrame], None]
FullWatcher = Callable[[FightView, InputFrame, InputFrame], None]  # the opponent's input too


class FightRunner:
    """Asks both controllers for input on each tick, steps the match, and tells the learners."""

    def __init__(self, match: Match, first: FighterController, second: FighterController) -> None:
        self.match = match
        self.frames = NEUTRAL, NEUTRAL
        self._watchers: list[tuple[int, Watcher]] = []
        self.seat(first, second)

    def seat(self, first: FighterController, second: FighterController) -> None:
        """Say who plays from now on."""
        self.controllers = first, second
        self._learners = [(i, c) for i, c in enumerate((first, second)) if isinstance(c, Learner)]

    def watch(self, side: int, watcher: Watcher) -> None:
        """Show `watcher` what this side sees and presses on every tick."""
        self._watchers.append((side, watcher))

    def watch_both(self, side: int, watcher: FullWatcher) -> None:
        self.watch(side, lambda view, frame: watcher(view, frame, self.frames[1 - side]))

    def decide(self, first: FightView, second: FightView, /) -> tuple[InputFrame, InputFrame]:
        return self.controllers[0].decide(first), self.controllers[1].decide(second)

    def tick(self) -> tuple[Event, ...]:
        match = self.match
        views = self.match.views()
        self.frames = frames = self.decide(*views)
        for side, watcher in self._watchers:
            watcher(views[side], frames[side])
        if not self._learners:
            return match.step(*frames)
        lead = self._lead()
        events = match.step(*frames)
        after = match.views()
        gain = self._lead() - lead
        for side, learner in self._learners:
            outcome = Outcome(
                view=views[side],
                command=frames[side],
                reward=gain if side == 0 else -gain,
                next_view=after[side],
                done=match.round_over,
                opponent_view=views[1 - side],
                opponent_command=frames[1 - side],
                events=seen_by(side, events),
            )
            learner.observe(outcome)
        return events

    def run(self, ticks: int) -> None:
        """Fight for so long, round after round, with no pauses between them."""
        for _ in range(ticks):
            if self.match.round_over:
                self.match.next_round()
            self.tick()

    def play_round(self) -> int | None:
        """Finish this round, or else play the next, and return its winner."""
        self.run(1)
        while not self.match.round_over:
            self.tick()
        return self.match.round_winner

    def _lead(self) -> int:
        return self.match.damage_dealt[0] - self.match.damage_dealt[1]


def seen_by(side: int, events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Return the same events, with this side as side 0."""
    return tuple(replace(e, side=1 - e.side) for e in events) if side and events else events
