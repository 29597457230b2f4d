"""How often each model has fooled people, kept in `saves/tally.json`."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.ghost.player import ModelName
from game.store.folders import saves_folder
from game.store.formats import Format
from game.store.writing import locked, numbered, replace, saving

Count = Annotated[int, Meta(ge=0, le=10**9)]


class Votes(Struct, frozen=True, forbid_unknown_fields=True):
    fooled: Count = 0  # took the ghost for the player
    right: Count = 0

    @property
    def total(self) -> int:
        return self.fooled + self.right


class Tally(Struct, forbid_unknown_fields=True):
    models: dict[ModelName, Votes] = {}

    def add(self, model: ModelName, votes: Votes) -> None:
        before = self.models.get(model, Votes())
        self.models[model] = Votes(before.fooled + votes.fooled, before.right + votes.right)


FORMAT = Format("tally", 1, Tally)


def read_tally() -> Tally:
    return FORMAT.read_or(_path(), Tally())


def count_votes(model: ModelName, votes: Votes) -> Tally:
    return FORMAT.change(_path(), Tally(), lambda tally: tally.add(model, votes))


def reset_tally() -> Path:
    """The old one, readable or not, is kept under the name that is returned."""
    with locked(_path()), saving(_path()):
        replace(_path(), kept := numbered(_path().with_stem("tally-earlier")))
    return kept


def _path() -> Path:
    return saves_folder() / "tally.json"
