"""A ghost in a fight: the models built from its takes, of which one plays at a time."""

from typing import Literal

from game.fighter.inputs import InputFrame
from game.fighter.view import FightView
from game.ghost.classic.playback import ClassicGhost
from game.ghost.classic.table import Table
from game.ghost.classic.tweaks import ARTICLE, Tweaks
from game.ghost.file import Ghost
from game.ghost.footage import Recorder

ModelName = Literal["recall", "classic"]


class GhostPlayer:
    def __init__(self, ghost: Ghost, seed: int, model: ModelName = "recall") -> None:
        self.ghost = ghost
        self.model_name = model
        self._seed = seed
        self._learned: Recorder | None = None  # what `learn` was given, to rebuild a model from
        self.set_tweaks(ARTICLE)

    @property
    def model(self) -> ClassicGhost:
        return self.classic

    def set_tweaks(self, tweaks: Tweaks) -> None:
        """Rebuild the classic table from the same recordings."""
        table = Table(tweaks)
        for take in self.ghost.takes:
            table.study(take.unpack())
        if self._learned:
            table.study(self._learned.footage())
        self.classic = ClassicGhost(table, self._seed)

    def learn(self, view: FightView, frame: InputFrame) -> None:
        if self._learned is None:
            self._learned = Recorder(view.stage)
        self._learned.record(view, frame)
        self.classic.table.learn(view, frame)

    def decide(self, view: FightView) -> InputFrame:
        return self.model.decide(view)
