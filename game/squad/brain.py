"""What every learning squad can do: start blank, train, play, and be saved and read again."""

import copy
import functools
from abc import ABC, abstractmethod
from pathlib import Path
from random import Random
from typing import Annotated, Self

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from game.squad.layers.squad import SCRIPTS, Squad
from game.squad.layers.state import Abstraction
from game.squad.sentry import Sentry
from game.squad.training import Opponent, TrainingLog, TrainingSettings
from game.store import UserError
from game.tactics import BattleRunner, BattleView, Board, Mode, SquadController, Team
from game.tactics.deploy import Conditions, deploy
from game.tactics.maps import generate, map_text, parse_map
from game.tactics.units import Roster, check_roster

MAP_POOL = 64  # maps are reused, because each works out its lines of sight only once
MIXES: dict[Opponent, tuple[str, ...]] = {  # a fight's opponent is drawn from one of these
    "mix": ("rusher", "veteran", "veteran", "veteran", "self"),
    "wide": ("rusher", *["veteran"] * 6, *["sentry"] * 3),
}
RUNAWAY_ERROR = 1e6  # rewards are near 1
LARGEST_RATING = 1e12  # real ones are near 1

Rating = Annotated[float, Meta(ge=-LARGEST_RATING, le=LARGEST_RATING)]
Row = tuple[Rating, Rating, Rating, Rating]  # one for each action


class SquadFile(Struct, frozen=True, forbid_unknown_fields=True):
    """All that a `.squad` file holds."""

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


class Brain(ABC):
    """What a squad has learned. Without a board it trains on random maps, and likewise for classes.

    It can be pickled, which is how it is copied and how it reaches another process.
    """

    def __init__(
        self, settings: TrainingSettings, board: Board | None = None, roster: Roster | None = None
    ) -> None:
        self.settings = settings
        self.board = board
        self.roster = roster
        self.log = TrainingLog()
        self._start_ratings()

    @abstractmethod
    def controller(self, seed: int, protect: bool = True) -> SquadController:
        """Return a squad for one battle, which neither explores nor learns."""

    @abstractmethod
    def train_one(self) -> None:
        """Play the next training battle.

        The seed and the battle's number decide everything in it.
        """

    @abstractmethod
    def _start_ratings(self) -> None: ...

    @abstractmethod
    def _pack_ratings(self) -> SquadFile: ...

    @abstractmethod
    def _load_ratings(self, content: SquadFile) -> None: ...

    @property
    def fights(self) -> int:
        return self.log.fights

    def train(self, fights: int) -> None:
        for _ in range(fights):
            self.train_one()

    def blank(self) -> Self:
        """Return the same squad before its first fight."""
        brain = copy.copy(self)
        brain.log = TrainingLog()
        brain._start_ratings()
        return brain

    def conditions(self, seed: int) -> Conditions:
        """Return the game that it trains for."""
        return Conditions(seed, self.settings.mode, self.settings.size, self.board, self.roster)

    def pack(self) -> SquadFile:
        drawing = map_text(self.board) if self.board else UNSET
        return replace(self._pack_ratings(), map=drawing, classes=self.roster or UNSET)

    def load(self, content: SquadFile) -> None:
        self._load_ratings(content)
        self.log = content.log
        if content.map is not UNSET:
            self.board = parse_map(Path("map"), content.map)
        if content.classes is not UNSET:
            self.roster = check_roster(Path("classes"), content.classes)


class TrainingBattle:
    """A brain's next battle, played by the same rules and `Controller` as any other."""

    def __init__(self, brain: Brain, mode: Mode, board: Board | None = None) -> None:
        settings = brain.settings
        self._log = brain.log
        self.rng = rng = Random(f"training {settings.seed} {brain.fights}")
        board = board or brain.board or training_map(rng.randrange(MAP_POOL))
        self.start = deploy(board, rng, mode, settings.size, brain.roster)
        mix = MIXES.get(settings.opponent)
        self.opponent = rng.choice(mix) if mix else settings.opponent
        self.team = Team(brain.fights % 2)

    def rival(self) -> SquadController | None:
        """Return the opponent, unless the brain fights itself."""
        if self.opponent == "self":
            return None
        if self.opponent == "sentry":
            return Sentry(self.rng)
        return Squad(SCRIPTS[self.opponent](self.rng))

    def run(self, ours: SquadController, theirs: SquadController) -> BattleView:
        blue, red = (ours, theirs) if self.team is Team.BLUE else (theirs, ours)
        end = BattleRunner(self.start, blue, red).play()
        self._log.note_fight(end.turn, None if self.opponent == "self" else end.winner is self.team)
        return end


def runaway(fight: int) -> UserError:
    return UserError(f"the ratings ran away in fight {fight:,}: train with a lower α or λ")


@functools.lru_cache(maxsize=MAP_POOL)
def training_map(number: int) -> Board:
    return generate(Random(f"training map {number}"))
