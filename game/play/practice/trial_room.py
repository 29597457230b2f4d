"""The practice room during a trial: first the demonstration, and then the player's turn."""

from game.fighter.events import Event
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.match import Match
from game.fighter.stage import Stage, load_stage
from game.fighter.view import FightView
from game.play.practice.dummies import Script, scripted_dummy
from game.play.practice.room import Room, position
from game.play.practice.trials import Trial
from game.play.roster import Contestant
from game.sparring.perception import Perception
from game.sparring.plans import Hold, Steps

PAUSE_TICKS = 50  # before and after a demonstration


class TrialRoom(Room):
    def __init__(self, player: Contestant, trial: Trial) -> None:
        self.trial = trial
        self.demonstration: Script | None = None
        self.done = 0  # tasks
        super().__init__(player, scripted_dummy(trial.dummy), load_stage())

    @property
    def complete(self) -> bool:
        return self.done == len(self.trial.tasks)

    @property
    def passed(self) -> bool:
        return self.complete and not self.demonstration

    def positions_on(self, stage: Stage) -> dict[str, Match]:
        return {self.trial.id: position(stage, *self.trial.places)}

    def reset(self) -> None:
        super().reset()
        self.demonstration, self.done = None, 0

    def demonstrate(self) -> None:
        """Until it ends, or the player presses a button."""
        self.reset()
        self.demonstration = Script(self._between_pauses, once=True)

    def tick(self) -> tuple[Event, ...]:
        if self.demonstration and (self.demonstration.finished or self._player_stirs()):
            self.reset()
        events = super().tick()
        if not self.complete:
            view, task = self.match.views()[0], self.trial.tasks[self.done]
            if task.done(view, events):
                self.done += 1
            elif not task.in_time(view):
                self.done = 0
        return events

    def decide(self, own: FightView, dummys: FightView) -> tuple[InputFrame, InputFrame]:
        frame = (self.demonstration or self.latch).decide(own)
        return frame, NEUTRAL if self.complete else self.dummy.controller.decide(dummys)

    def _player_stirs(self) -> bool:
        """What is still held from the last trial does not count, until the first pause is over."""
        return self.latch.now != NEUTRAL and self.match.round_tick > PAUSE_TICKS // 2

    def _between_pauses(self, senses: Perception) -> Steps:
        yield Hold(PAUSE_TICKS)
        yield from self.trial.demonstration(senses)
        yield Hold(PAUSE_TICKS + PAUSE_TICKS // 2)
