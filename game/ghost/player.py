"""A ghost in a fight: the models built from its takes, of which one plays at a time."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from game.ai.controller import Explainer, Explanation
from game.fighter import FightView, InputFrame
from game.ghost.classic import ARTICLE, ClassicFighter, Lookup, Tweaks, input_words, snapshot_words
from game.ghost.habits.finder import Habit
from game.ghost.library import Ghost
from game.ghost.rating.dial import LEVELS, TOP_LEVEL, Dial
from game.ghost.recall.decision import Recollection
from game.ghost.recall.fighter import RecallFighter
from game.ghost.recording import History, Moment, Recording
from game.spread import finish

ModelName = Literal["recall", "classic"]

# A classic table that is asked for in mid-fight fills as it plays, so that no key stops the fight.
FIRST_SAMPLES = 720  # a minute of play, at once
SAMPLES_A_TICK = 80


class Insight(NamedTuple):
    """The `detail` of a ghost's explanation."""

    model: ModelName
    activity: str
    tweaks: Tweaks
    known: int
    unknown: int
    decision: Lookup | Recollection | None
    dial: Dial
    answer: Habit | None = None  # the reaction that it is playing


def in_its_own_words(habit: Habit) -> str:
    """Return a habit as the ghost would say it, which is true whoever its player is."""
    return habit.words.replace("you are", "I am").replace(", you ", ", I ").replace(" you", " me")


class GhostPlayer(Explainer):
    """A ghost as a controller, played by its recall model or its classic one.

    A model is built when it is first needed, and from then on it keeps learning.
    """

    def __init__(
        self,
        ghost: Ghost,
        seed: int,
        model: ModelName = "recall",
        dial: Dial | None = None,
        reacts: bool = True,
    ) -> None:
        self.ghost = ghost
        self._dial = dial or Dial(patience=None)
        self.tweaks = ARTICLE
        self._seed = seed
        self._reacts = reacts
        self.history = History(ghost.takes)
        self._classic: ClassicFighter | None = None
        self._recall: RecallFighter | None = None
        self._studying: Iterator[None] | None = None  # the steps left in filling the table
        self._unlearned: deque[Moment] = deque()  # which wait for those
        self.model: RecallFighter | ClassicFighter = (
            self.recall if model == "recall" and self.has_recall else self.classic
        )
        self.use(model)

    @property
    def has_recall(self) -> bool:
        """Whether it has recordings to recall, which an imported table does not."""
        return not self.ghost.imported

    @property
    def activity(self) -> str:
        """How it is learning, in a word, if it is."""
        return ""

    @property
    def status(self) -> str:
        """What a fight says under its name, in plain words. It may be nothing."""
        notes = []
        if self.model_name == "classic":
            notes.append("copying the simple way")
        if self.ghost.scripted:
            notes.append("recorded from a script")
        return " · ".join(notes)

    @property
    def copying(self) -> int | None:
        """The tick of its history that it has just played, if it has."""
        if self.model_name != "recall" or self.activity in ("stand-in", "truce"):
            return None
        playing = self.recall.playing
        return None if playing is None else self.recall.memory.start + playing

    @property
    def answering(self) -> Recollection | None:
        """The decision that it is playing, if that is its player's answer to a cue."""
        if self.copying is None:
            return None
        decision = self.recall.decision
        return decision if decision and decision.reaction else None

    @property
    def dial(self) -> Dial:
        return self._dial

    @dial.setter
    def dial(self, dial: Dial) -> None:
        self._dial = dial
        if self._recall:
            self._recall.dial = dial

    @property
    def classic(self) -> ClassicFighter:
        """The classic model with its whole table, however long that takes to build."""
        classic = self._classic or self._begin_table(iter(self.history))
        self._study(None)
        return classic

    @property
    def recall(self) -> RecallFighter:
        if self._recall is None:
            self._recall = RecallFighter(self.history, self._seed, self._dial, self._reacts)
        return self._recall

    def prepare_to_switch(self) -> None:
        """Build the recall model now, since it cannot play while it studies, as the table can."""
        if self.has_recall:
            finish(self.recall.studying())

    def use(self, name: ModelName) -> None:
        """Hand over the controls, at any moment. Without recall, the classic keeps them."""
        self.model_name: ModelName = name if self.has_recall else "classic"
        if self.model_name == "recall":
            self.model = self.recall
        else:
            self.model = self._classic or self._begin_table(self.history.blocks())
            self._study(FIRST_SAMPLES)

    def set_tweaks(self, tweaks: Tweaks) -> None:
        """Build the classic table again from the same recordings, with these tweaks."""
        self.tweaks = tweaks
        self._classic = None
        self._studying = None
        self.use(self.model_name)

    def learn(self, view: FightView, frame: InputFrame) -> None:
        self.history.record(view, frame)
        if self._studying:
            self._unlearned.append((view, frame))
        elif self._classic:
            self._classic.learn(view, frame)
        if self._recall:
            self._recall.memory.learn(view, frame)

    def decide(self, view: FightView) -> InputFrame:
        self._study(SAMPLES_A_TICK)
        return self.model.decide(view)

    def explain(self) -> Explanation:
        model = self.model
        decision = self.model.decision
        answer = self.answering.reaction if self.answering else None
        detail = Insight(
            model=self.model_name,
            activity=self.activity,
            tweaks=self.tweaks,
            known=model.known,
            unknown=model.unknown,
            decision=decision,
            dial=self.dial,
            answer=answer,
        )
        if decision is None:
            return Explanation("Nothing to go on yet: it has made no choice.", detail=detail)
        options = {input_words(option): weight for option, weight in decision.options.items()}
        sees = snapshot_words(decision.snapshot, self.ghost.imported)
        summary = in_its_own_words(answer) if answer else input_words(decision.chosen)
        return Explanation(summary, options, sees, detail)

    def _begin_table(self, recordings: Iterator[Recording]) -> ClassicFighter:
        def steps() -> Iterator[None]:
            for recording in recordings:
                yield from classic.studying(recording)
            while self._unlearned:
                classic.learn(*self._unlearned.popleft())
                yield
            self._studying = None

        self._classic = classic = ClassicFighter(self._seed, self.tweaks, self.ghost.table)
        self._studying = steps()
        self._unlearned.clear()
        return classic

    def _study(self, samples: int | None) -> None:
        for _ in islice(self._studying or (), samples):
            pass


class RivalGhost(GhostPlayer):
    """The player at their best: the same ghost, with the dial turned to a level."""

    def __init__(self, ghost: Ghost, seed: int, level: int = TOP_LEVEL) -> None:
        super().__init__(ghost, seed)
        self.turn_to(level)

    def turn_to(self, level: int) -> None:
        self.level = level
        self.dial = Dial(LEVELS[level])

    @property
    def status(self) -> str:
        if self.model_name != "recall":
            return super().status
        return f"Level {self.level}"
