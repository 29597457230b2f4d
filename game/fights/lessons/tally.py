"""Counts each time that a cue comes, and notes what a fighter did about it."""

from dataclasses import dataclass, field

from game.fighter import REACTION_TICKS, FightView, InputFrame, Stage
from game.fights.lessons.topics import Topic
from game.ghost.habits.choices import choices, is_free, steps
from game.ghost.recording import Columns, Recorder

WINDOW = 70  # ticks after a cue, in which a deed counts as its answer
READ_EVERY = 4  # ticks
ANSWER_DUE = range(REACTION_TICKS, 3 * REACTION_TICKS)  # ticks after a cue


@dataclass
class Showing:
    """One time that the cue came. Ticks are those of the tally's recording."""

    tick: int
    end: int
    deeds: list[str] = field(default_factory=list)  # moves before mere steps, each kind in order
    busy_ticks: int = 0  # of those in which an answer was due
    is_over: bool = False

    @property
    def was_busy(self) -> bool:
        """Whether it passed unanswered because the fighter was stunned or in another move."""
        return self.is_over and not self.deeds and 2 * self.busy_ticks > len(ANSWER_DUE)


class Tally:
    """Show it each tick of whoever is to answer, with `watch`."""

    def __init__(self, topic: Topic, stage: Stage) -> None:
        self.topic = topic
        self.recorder = Recorder(stage)
        self.every_cue: list[Showing] = []
        self._was_given = False

    @property
    def showings(self) -> list[Showing]:
        """The cues that count, with any that may yet be answered."""
        return [showing for showing in self.every_cue if not showing.was_busy]

    @property
    def finished(self) -> list[Showing]:
        return [showing for showing in self.showings if showing.is_over]

    @property
    def busy(self) -> int:
        """The number of cues that do not count."""
        return len(self.every_cue) - len(self.showings)

    @property
    def ticks_since_cue(self) -> int:
        return len(self.recorder) - (self.every_cue[-1].tick if self.every_cue else 0)

    def answered_with(self, action: str) -> int:
        return sum(action in showing.deeds for showing in self.showings)

    def watch(self, view: FightView, frame: InputFrame) -> None:
        now = len(self.recorder)
        self.recorder.record(view, frame)
        is_given = self.topic.is_given(view)
        if is_given and not self._was_given:
            self._begin(now)
        self._was_given = is_given
        for showing in self.every_cue:
            if showing.is_over:
                continue
            if now - showing.tick - self.topic.lead in ANSWER_DUE and not is_free(view.me):
                showing.busy_ticks += 1
            showing.is_over = now >= showing.end or view.round_tick == 0
            if view.round_tick and (showing.is_over or now % READ_EVERY == 0):
                showing.deeds = self._deeds(showing)

    def _begin(self, now: int) -> None:
        tick = now - self.topic.lead
        if self.every_cue:  # so that no deed answers two cues
            last = self.every_cue[-1]
            last.end = min(last.end, tick + REACTION_TICKS)
        self.every_cue.append(Showing(tick, end=now + WINDOW))

    def _deeds(self, showing: Showing) -> list[str]:
        """Return what was begun late enough to have been a reaction."""
        seen = Columns(self.recorder.recording(max(0, showing.tick), showing.end))
        begun = choices(seen) + sorted(steps(seen))
        return [choice.action for choice in begun if choice.tick >= REACTION_TICKS]
