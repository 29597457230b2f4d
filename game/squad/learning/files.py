"""Squad files: the ratings, with the settings and the state abstraction that they belong to."""

import functools
import os
from pathlib import Path
from typing import Annotated, cast

import numpy as np
from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from game.squad.learning.abstraction import Abstraction, State
from game.squad.learning.additive import Additive
from game.squad.learning.brain import Brain
from game.squad.learning.settings import TrainingSettings
from game.squad.learning.training import AnyBrain
from game.squad.learning.training_log import TrainingLog
from game.squad.tactician.brain import ODDS_NAMES, WEIGHT_NAMES, TacticianBrain
from game.store.errors import FileError, UserError
from game.store.folders import ASSETS, saves_folder
from game.store.formats import Format
from game.store.names import file_stem
from game.store.reading import MB, read_bytes
from game.store.writing import check_writable, locked, numbered, write_atomic
from game.tactics.maps import map_text, parse_map
from game.tactics.units import Roster, check_roster

LARGEST_RATING = 1e12  # real ones are near 1
SUFFIX = ".squad"
SHIPPED = ASSETS / "squads"

Rating = Annotated[float, Meta(ge=-LARGEST_RATING, le=LARGEST_RATING)]
Row = tuple[Rating, Rating, Rating, Rating]  # one for each action


class SquadFile(Struct, frozen=True, forbid_unknown_fields=True):
    settings: TrainingSettings
    abstraction: Abstraction | None  # the tactician has none
    log: TrainingLog = field(name="diary")
    table: dict[str, Row] = field(default_factory=dict)  # classic: by state, a digit for each value
    weights: list[Row] = field(default_factory=list)  # additive
    # The rest are left out of a file that does not need them.
    tactician: dict[str, Rating] | UnsetType = UNSET  # by name; one that is missing is 0
    moments: list[list[list[Rating]]] | UnsetType = UNSET  # only further training needs these
    map: str | UnsetType = UNSET  # drawn as in a map file
    classes: Roster | UnsetType = UNSET


FORMAT = Format("squad", 1, SquadFile, limit=10 * MB)


def squads_folder() -> Path:
    return saves_folder() / "squads"


def saved_squad_path(name: str) -> Path:
    return squads_folder() / f"{file_stem(name)}{SUFFIX}"


def read_squad(path: Path) -> AnyBrain:
    content = FORMAT.read(path)
    try:
        return unpack(content)
    except UserError as error:
        raise FileError(path, str(error)) from None


def shipped_trained() -> Brain:
    return cast(Brain, read_squad(SHIPPED / f"trained{SUFFIX}"))


@functools.cache
def shipped_tactician() -> TacticianBrain:
    """Everyone shares it, so train only a copy: see `for_game`."""
    return cast(TacticianBrain, read_squad(SHIPPED / f"tactician{SUFFIX}"))


def write_squad(path: Path, brain: AnyBrain) -> None:
    _check_replaceable(path)
    FORMAT.write(path, pack(brain))


def write_new_squad(name: str, brain: AnyBrain) -> Path:
    """As NAME-1, NAME-2 or the next that is free."""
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

    def save(self, brain: AnyBrain, last: bool = False) -> None:
        data = FORMAT.encode(pack(brain))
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
    """Only a squad that this version can read is ever overwritten."""
    try:
        if os.path.lexists(path):
            read_squad(path)
    except FileError as error:
        raise FileError(path, f"{error.cause}; it was left as it is, so save elsewhere") from None


def pack(brain: AnyBrain) -> SquadFile:
    drawing = map_text(brain.board) if brain.board else UNSET
    return replace(_pack_ratings(brain), map=drawing, classes=brain.roster or UNSET)


def _pack_ratings(brain: AnyBrain) -> SquadFile:
    if isinstance(brain, TacticianBrain):
        numbers = *brain.ratings.weights.tolist(), *brain.odds.tolist()
        named = dict(zip(WEIGHT_NAMES + ODDS_NAMES, numbers, strict=True))
        moments = [matrix.tolist() for matrix in brain.ratings.moments]
        return SquadFile(brain.settings, None, brain.log, tactician=named, moments=moments)
    about = brain.settings, brain.abstraction, brain.log
    if isinstance(brain.ratings, Additive):
        return SquadFile(*about, weights=list(map(tuple, brain.ratings.weights.T.tolist())))
    rows = sorted(brain.ratings.rows.items())
    table = {"".join(map(str, state)): (a, e, o, f) for state, (a, e, o, f) in rows}
    return SquadFile(*about, table=table)


def unpack(content: SquadFile) -> AnyBrain:
    is_tactician = content.settings.learner == "tactician"
    brain = _unpack_tactician(content) if is_tactician else _unpack_actions(content)
    brain.log = content.log
    if content.map is not UNSET:
        brain.board = parse_map(Path("map"), content.map)
    if content.classes is not UNSET:
        brain.roster = check_roster(Path("classes"), content.classes)
    return brain


def _unpack_tactician(content: SquadFile) -> TacticianBrain:
    if content.tactician is UNSET or content.table or content.weights:
        raise UserError("a tactician's weights are in `tactician`, not in `table` or `weights`")
    named, brain = content.tactician, TacticianBrain(content.settings)
    if unknown := named.keys() - {*WEIGHT_NAMES, *ODDS_NAMES}:
        raise UserError(f"there is no weight named {min(unknown)!r:.60} - at `tactician`")
    brain.ratings.weights[:] = [named.get(name, 0) for name in WEIGHT_NAMES]
    brain.odds[:] = [named.get(name, 0) for name in ODDS_NAMES]
    for matrix, rows in zip(brain.ratings.moments, content.moments or (), strict=False):
        square = [len(row) for row in rows] == [len(matrix)] * len(matrix)
        if not square or np.linalg.eigvalsh(np.add(rows, np.transpose(rows))).min() < -1e-6:
            raise UserError("`moments` is damaged; the squad plays as well without that field")
        matrix[:] = rows
    return brain


def _unpack_actions(content: SquadFile) -> Brain:
    if content.abstraction is None or content.tactician is not UNSET:
        raise UserError("a squad of four actions has an `abstraction`, and no `tactician`")
    brain = Brain(content.settings, content.abstraction)
    levels = [value.levels for value in content.abstraction.values]
    for cell, visits in content.log.visits.items():
        for state in visits.states:
            _check(state, levels, f"diary.visits.{cell:.20}")

    if isinstance(brain.ratings, Additive):
        size = brain.ratings.weights.shape[1]
        if len(content.weights) != size or content.table:
            raise UserError(f"this additive squad needs {size:,} rows of `weights`, and no `table`")
        brain.ratings.weights[:] = np.array(content.weights).T
        return brain
    if content.weights:
        raise UserError("a classic squad has a `table`, and no `weights`")
    for digits, row in content.table.items():
        state = tuple(map("0123456789".find, digits))
        _check(state, levels, f"table.{digits:.20}")
        brain.ratings.rows[state] = list(row)
    return brain


def _check(state: State, levels: list[int], where: str) -> None:
    if len(state) != len(levels) or not all(0 <= a < b for a, b in zip(state, levels, strict=True)):
        raise UserError(f"a state does not fit the squad's `abstraction` - at `{where}`")
