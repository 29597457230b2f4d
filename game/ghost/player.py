"""A ghost in a fight: the models built from its takes, of which one plays at a time."""

from typing import Literal

from game.fighter.inputs import InputFrame
from game.fighter.view import FightView
from game.ghost.classic.imported import ImportedTable
from game.ghost.classic.playback import ClassicGhost
from game.ghost.classic.table import Table
from game.ghost.classic.tweaks import ARTICLE, Tweaks
from game.ghost.library.file import Ghost
from game.ghost.recall.playback import RecallGhost
from game.ghost.recording.history import History

ModelName = Literal["recall", "classic"]


class GhostPlayer:
    """A model is built when it is first needed, and from then on it keeps learning."""

    def __init__(self, ghost: Ghost, seed: int, model: ModelName = "recall") -> None:
        self.ghost = ghost
        self.tweaks = ARTICLE
        self._seed = seed
        self._history = History(ghost.takes)
        self._classic: ClassicGhost | None = None
        self._recall: RecallGhost | None = None
        self.use(model)

    @property
    def has_recall(self) -> bool:
        """An imported table comes without the recordings that there would be to recall."""
        return not self.ghost.imported

    @property
    def classic(self) -> ClassicGhost:
        if self._classic is None:
            imported = self.ghost.table
            table = ImportedTable(imported, self.tweaks) if imported else Table(self.tweaks)
            for recording in self._history:
                table.study(recording)
            self._classic = ClassicGhost(table, self._seed)
        return self._classic

    @property
    def recall(self) -> RecallGhost:
        if self._recall is None:
            self._recall = RecallGhost(self._history, self._seed)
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
            self._classic.table.learn(view, frame)
        if self._recall:
            self._recall.memory.learn(view, frame)

    def decide(self, view: FightView) -> InputFrame:
        return self.model.decide(view)
