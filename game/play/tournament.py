"""A knock-out bracket of ghosts, kept in `saves/tournament.json` so that it survives a restart."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.fighter.match import BEST_OF_THREE, Length
from game.fighter.stage import load_stage, stage_names
from game.ghost.library import identity, listing, lookup
from game.ghost.library.file import read_ghost
from game.ghost.recording.take import Id
from game.play.roster import Contestant, ghost_fighter
from game.play.runner import MatchRunner
from game.store.errors import FileError, UserError
from game.store.folders import saves_folder
from game.store.formats import Format

FEWEST, MOST = 2, 32
ROUND_NAMES = ("Final", "Semi-finals", "Last 8", "Last 16", "Last 32")
HEAT = Length(1, 45)  # only the final is best of three

Name = Annotated[str, Meta(min_length=1, max_length=255)]


class Pairing(NamedTuple):
    column: int  # the round, from 0
    row: int
    names: tuple[str, str]


class EntrantError(UserError):
    """A ghost that cannot play. Whether it forfeits is for the host to say."""

    def __init__(self, side: Literal[0, 1], cause: str) -> None:
        super().__init__(cause)
        self.side = side


class Tournament(Struct, forbid_unknown_fields=True):
    entrants: Annotated[tuple[Name, ...], Meta(min_length=FEWEST, max_length=MOST)]
    seed: Annotated[int, Meta(ge=0, le=2**62)]
    results: list[Literal[0, 1]] = []  # which side won each match, in the order of play
    ids: dict[Name, Id] = {}  # of each entrant's ghost; version 1 had none

    def __post_init__(self) -> None:
        if len(self.results) >= len(self.entrants):
            raise ValueError("there are more `results` than matches")

    @classmethod
    def draw(cls, names: Sequence[str], seed: int) -> "Tournament":
        if not FEWEST <= len(names) <= MOST:
            raise UserError(f"A tournament takes {FEWEST} to {MOST} ghosts, not {len(names)}.")
        return cls(tuple(random.Random(seed).sample(names, len(names))), seed)

    def follow_renames(self) -> None:
        """Note each entrant's id if it is not known yet, and show the name that it has now."""
        found = self.entries()
        self.ids = {name: entry.id for name, entry in found.items()} | {
            name: known for name, known in self.ids.items() if known
        }
        now = {n: found[n].name if n in found else n for n in self.entrants}
        if len(set(now.values())) == len(self.entrants):
            self.entrants = tuple(now.values())
            self.ids = {now[name]: known for name, known in self.ids.items() if name in now}

    def entries(self) -> dict[str, listing.Entry]:
        """Each entrant that is still in the library."""
        paths = {name: self._path_of(name) for name in self.entrants}
        return {name: listing.entry(path) for name, path in paths.items() if path}

    def bracket(self) -> tuple[list[list[str | None]], Pairing | None]:
        """A column of names for each round and one for the champion; and the match that is next.

        None in the first column is a bye, and in a later one a place that is yet to be won.
        """
        columns, results, upcoming = [self._first_round()], iter(self.results), None
        while len(names := columns[-1]) > 1:
            winners: list[str | None] = []
            for row, (a, b) in enumerate(zip(names[::2], names[1::2], strict=True)):
                if len(columns) == 1 and b is None:
                    winners.append(a)
                elif a and b and (side := next(results, None)) is not None:
                    winners.append((a, b)[side])
                else:
                    winners.append(None)
                    if a and b and not upcoming:
                        upcoming = Pairing(len(columns) - 1, row, (a, b))
            columns.append(winners)
        return columns, upcoming

    @property
    def champion(self) -> str | None:
        return self.bracket()[0][-1][0]

    def runner(self, pairing: Pairing) -> MatchRunner:
        """The same fight whether it is watched or skipped."""
        seed = self.seed + 2 * len(self.results)
        first, second = self._fighter(pairing, 0, seed), self._fighter(pairing, 1, seed + 1)
        stages = stage_names()
        final = len(self.results) == len(self.entrants) - 2
        stage = load_stage(stages[len(self.results) % len(stages)])
        return MatchRunner(first, second, stage, BEST_OF_THREE if final else HEAT)

    def settle(self, runner: MatchRunner) -> None:
        """A draw goes to whoever dealt more damage, and then to whoever was drawn first."""
        match = runner.match
        first, second = zip(match.wins, match.damage_dealt, strict=True)
        self.results.append(0 if first >= second else 1)

    def forfeit(self, side: int) -> None:
        self.results.append(0 if side else 1)

    def _path_of(self, name: str) -> Path | None:
        return identity.follow(lookup.path_for(name), self.ids.get(name, ""))

    def _fighter(self, pairing: Pairing, side: Literal[0, 1], seed: int) -> Contestant:
        name = pairing.names[side]
        if (path := self._path_of(name)) is None:
            raise EntrantError(side, "It is no longer in the library.")
        try:
            return ghost_fighter(name, read_ghost(path), seed)
        except FileError as error:
            raise EntrantError(side, f"{path.name}: {error.cause}.") from None

    def _first_round(self) -> list[str | None]:
        """Byes are spread over the bracket, and no two ever meet."""
        pairs = 1 << (len(self.entrants) - 1).bit_length() - 1
        contested, names = len(self.entrants) - pairs, iter(self.entrants)
        slots: list[str | None] = []
        for pair in range(pairs):
            fought = (pair + 1) * contested // pairs > pair * contested // pairs
            slots += next(names), next(names) if fought else None
        return slots


FORMAT = Format("tournament", 2, Tournament)


def tournament_path() -> Path:
    return saves_folder() / "tournament.json"
