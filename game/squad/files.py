"""Squad files: the ratings, with the settings and the state abstraction that they belong to."""

import functools
import os
from pathlib import Path

from game.squad.brain import Brain, SquadFile
from game.squad.four_actions.brain import ActionBrain
from game.squad.four_actions.learners import AdditiveBrain, ClassicBrain
from game.squad.layers.state import Abstraction
from game.squad.tactician.brain import TacticianBrain
from game.squad.training import TrainingSettings
from game.store import ASSETS, FileError, UserError, data_files, file_stem, saves_folder
from game.store.formats import Format
from game.store.reading import MB, read_bytes
from game.store.writing import check_writable, locked, numbered, write_atomic
from game.tactics import Board, Roster

SUFFIX = ".squad"
SHIPPED = ASSETS / "squads"

FORMAT = Format("squad", 1, SquadFile, limit=10 * MB)


def squads_folder() -> Path:
    return saves_folder() / "squads"


def saved_squad_path(name: str) -> Path:
    return squads_folder() / f"{file_stem(name)}{SUFFIX}"


def blank_brain(
    settings: TrainingSettings,
    board: Board | None = None,
    roster: Roster | None = None,
    abstraction: Abstraction | None = None,
) -> Brain:
    """Return an untrained brain of the settings' learner. The tactician needs no abstraction."""
    if settings.learner == "tactician":
        return TacticianBrain(settings, board, roster)
    kind = ClassicBrain if settings.learner == "classic" else AdditiveBrain
    return kind(settings, board, roster, abstraction)


def read_squad(path: Path) -> Brain:
    content = FORMAT.read(path)
    try:
        brain = blank_brain(content.settings, abstraction=content.abstraction)
        brain.load(content)
    except UserError as error:
        raise FileError(path, str(error)) from None
    return brain


def shipped_trained() -> ActionBrain:
    brain = read_squad(SHIPPED / f"trained{SUFFIX}")
    assert isinstance(brain, ActionBrain)
    return brain


@functools.cache
def shipped_tactician() -> TacticianBrain:
    """Return the shipped tactician. Everyone shares it, so train only a copy: see `for_game`."""
    brain = read_squad(SHIPPED / f"tactician{SUFFIX}")
    assert isinstance(brain, TacticianBrain)
    return brain


def write_squad(path: Path, brain: Brain) -> None:
    _check_replaceable(path)
    FORMAT.write(path, brain.pack())


def write_new_squad(name: str, brain: Brain) -> Path:
    """Save the squad as NAME-1, NAME-2 or the next name that is free."""
    with locked(saved_squad_path(name)):
        write_squad(path := numbered(saved_squad_path(name)), brain)
    return path


class Checkpoints:
    """Saves one training run, again and again. It replaces only what that run wrote or resumed."""

    def __init__(self, path: Path, resumed: bool) -> None:
        """A place that cannot take the squad is refused now, and not after the work is done."""
        _check_replaceable(path)
        check_writable(path)
        self.path = path
        self.set_aside: Path | None = None  # where the squad that was at `path` is now
        self._own = _content(path) if resumed else None

    def save(self, brain: Brain, last: bool = False) -> None:
        data = FORMAT.encode(brain.pack())
        with locked(self.path):
            found = _content(self.path)
            if found and self._own is None:
                self.set_aside = numbered(self.path.with_stem(f"{self.path.stem}-earlier"))
                write_atomic(self.set_aside, found)
            elif found and found != self._own:  # another run has taken the name meanwhile
                self.path = numbered(self.path)
            write_atomic(self.path, data)
            self._own = data
            if last and self.set_aside and _content(self.set_aside) == data:
                self.set_aside.unlink()  # the same command gave the same squad
                self.set_aside = None


def _content(path: Path) -> bytes | None:
    return read_bytes(path, FORMAT.limit) if os.path.lexists(path) else None


def _check_replaceable(path: Path) -> None:
    """Refuse to overwrite anything but a squad that this version can read."""
    try:
        if os.path.lexists(path):
            read_squad(path)
    except FileError as error:
        raise FileError(path, f"{error.cause}; it was left as it is, so save elsewhere") from None


def saved_squads() -> list[Path]:
    return data_files(squads_folder(), SUFFIX)
