"""A ghost in a fight: the models built from its takes, of which one plays at a time."""

from typing import Literal, NamedTuple

from game.ai.controller import Explainer, Explanation
from game.fighter.inputs import InputFrame
from game.fighter.view import FightView
from game.ghost.classic.fighter import ClassicFighter, Lookup
from game.ghost.classic.inputs import input_words
from game.ghost.classic.snapshot import ARTICLE, Tweaks, snapshot_words
from game.ghost.library.file import Ghost
from game.ghost.recall.fighter import RecallFighter, Recollection
from game.ghost.recording.history import History

ModelName = Literal["recall", "classic"]


class Insight(NamedTuple):
    """The `detail` of a ghost's explanation."""

    model: ModelName
    activity: str
    tweaks: Tweaks
    known: int
    unknown: int
    decision: Lookup | Recollection | None


class GhostPlayer(Explainer):
    """A model is built when it is first needed, and from then on it keeps learning."""

    def __init__(self, ghost: Ghost, seed: int, model: ModelName = "recall") -> None:
        self.ghost = ghost
        self.tweaks = ARTICLE
        self._seed = seed
        self._history = History(ghost.takes)
        self._classic: ClassicFighter | None = None
        self._recall: RecallFighter | None = None
        self.use(model)

    @property
    def has_recall(self) -> bool:
        """An imported table comes without the recordings that there would be to recall."""
        return not self.ghost.imported

    @property
    def activity(self) -> str:
        """How it is learning, in a word, if it is."""
        return ""

    @property
    def status(self) -> str:
        return f"{self.model_name} ghost" + " · recorded from a script" * self.ghost.scripted

    @property
    def classic(self) -> ClassicFighter:
        if self._classic is None:
            self._classic = ClassicFighter(self._seed, self.tweaks, self.ghost.table)
            for recording in self._history:
                self._classic.study(recording)
        return self._classic

    @property
    def recall(self) -> RecallFighter:
        if self._recall is None:
            self._recall = RecallFighter(self._history, self._seed)
        return self._recall

    def use(self, name: ModelName) -> None:
        """Hand over the controls, at any moment. Without recall, the classic keeps them."""
        self.model_name: ModelName = name if self.has_recall else "classic"
        self.model = self.recall if self.model_name == "recall" else self.classic

    def set_tweaks(self, tweaks: Tweaks) -> None:
        """The classic table is built again from the same recordings, and its counts start over."""
        self.tweaks, self._classic = tweaks, None
        self.use(self.model_name)

    def learn(self, view: FightView, frame: InputFrame) -> None:
        self._history.record(view, frame)
        if self._classic:
            self._classic.learn(view, frame)
        if self._recall:
            self._recall.memory.learn(view, frame)

    def decide(self, view: FightView) -> InputFrame:
        return self.model.decide(view)

    def explain(self) -> Explanation:
        model, decision = self.model, self.model.decision
        detail = Insight(
            self.model_name, self.activity, self.tweaks, model.known, model.unknown, decision
        )
        if decision is None:
            return Explanation("Nothing to go on yet: it has seen nobody play.", detail=detail)
        options = {input_words(option): weight for option, weight in decision.options.items()}
        sees = snapshot_words(decision.snapshot, self.ghost.imported)
        return Explanation(input_words(decision.chosen), options, sees, detail)
