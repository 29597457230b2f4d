"""A knock-out bracket of ghosts, kept in `saves/tournament.json` so that it survives a restart."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.fighter import BEST_OF_THREE, Length, load_stage, stage_names
from game.fights import Contestant, MatchRunner, ghost_fighter
from game.ghost.library import identity, lookup, read_ghost
from game.ghost.recording import Id
from game.store import FileError, UserError, saves_folder
from game.store.formats import Change, Format, Stored

FEWEST = 2
MOST = 32
ROUND_NAMES = ("Final", "Semi-finals", "Last 8", "Last 16", "Last 32")
HEAT = Length(1, 45)  # only the final is best of three

Name = Annotated[str, Meta(min_length=1, max_length=255)]


class Pairing(NamedTuple):
    """One match of the bracket: its place, its two ghosts and its result."""

    column: int  # the round, from 0
    row: int
    names: tuple[str, str]
    round_name: str
    winner: int | None  # the side
    forfeit: bool


class EntrantError(UserError):
    """A ghost that cannot play. Whether it forfeits is for the host to say."""

    def __init__(self, side: Literal[0, 1], cause: str) -> None:
        super().__init__(cause)
        self.side = side


def victor(runner: MatchRunner) -> Literal[0, 1]:
    """Return the side that goes on.

    A draw goes to whoever dealt more damage, and then to the first side.
    """
    first, second = zip(runner.match.wins, runner.match.damage_dealt, strict=True)
    return 0 if first >= second else 1


def fight_on(runner: MatchRunner, ticks: int) -> bool:
    """Run a little more of a match that nobody is watching, and say whether it is over."""
    for _ in range(ticks):
        if not runner.match.over:
            runner.run(1)
    return runner.match.over


class Tournament(Struct, forbid_unknown_fields=True):
    """The entrants and the results so far, from which the bracket follows."""

    entrants: Annotated[tuple[Name, ...], Meta(min_length=FEWEST, max_length=MOST)]
    seed: Annotated[int, Meta(ge=0, le=2**62)]
    results: list[Literal[0, 1]] = []  # which side won each match, in the order of play
    ids: dict[Name, Id] = {}  # of each entrant's ghost; version 1 had none
    forfeits: list[int] = []  # the places in `results` of matches not played; since version 3

    def __post_init__(self) -> None:
        if len(self.results) >= len(self.entrants):
            raise ValueError("there are more `results` than matches")

    @classmethod
    def draw(cls, names: Sequence[str], seed: int) -> "Tournament":
        if not FEWEST <= len(names) <= MOST:
            raise UserError(f"A tournament takes {FEWEST} to {MOST} ghosts, not {len(names)}.")
        return cls(tuple(random.Random(seed).sample(names, len(names))), seed)

    @staticmethod
    def saved() -> "Tournament | None":
        return FORMAT.read_or(tournament_path(), None)

    def stored(self) -> Stored["Tournament"]:
        """Return the saved tournament, or this one while there is none."""
        return Stored(FORMAT, self, tournament_path)

    def follow_renames(self) -> None:
        """Note each entrant's id if it is not known yet, and show the name that it has now."""
        census = identity.Census()
        found = self.entries(census)
        ids = census.ids
        self.ids = {name: known for name, known in self.ids.items() if known} | {
            name: ids[entry.path] for name, entry in found.items() if entry.path in ids
        }
        now = {n: found[n].name if n in found else n for n in self.entrants}
        if len(set(now.values())) == len(self.entrants):
            self.entrants = tuple(now.values())
            self.ids = {now[name]: known for name, known in self.ids.items() if name in now}

    def entries(self, census: identity.Census | None = None) -> dict[str, lookup.Entry]:
        """Return each entrant that is still in the library."""
        census = census or identity.Census()
        named = lookup.paths_for(self.entrants)
        paths = {name: census.follow(named[name], self.ids.get(name, "")) for name in named}
        return {name: lookup.entry(path) for name, path in paths.items() if path}

    def bracket(self) -> tuple[list[list[str | None]], Pairing | None]:
        """Return a column of names for each round and for the champion, and the next match.

        None in the first column is a bye, and in a later one a place that is yet to be won.
        """
        columns, matches = self._play_through()
        return columns, next((match for match in matches if match.winner is None), None)

    def matches(self) -> list[Pairing]:
        """Return the matches whose entrants are known, in the order of play."""
        return self._play_through()[1]

    def _play_through(self) -> tuple[list[list[str | None]], list[Pairing]]:
        columns = [self._first_round()]
        results = iter(self.results)
        matches: list[Pairing] = []
        while len(names := columns[-1]) > 1:
            winners: list[str | None] = []
            column = len(columns) - 1
            title = ROUND_NAMES[len(names).bit_length() - 2]
            for row, (a, b) in enumerate(zip(names[::2], names[1::2], strict=True)):
                if a and b:
                    side = next(results, None)
                    forfeit = len(matches) in self.forfeits
                    matches.append(Pairing(column, row, (a, b), title, side, forfeit))
                    winners.append(None if side is None else (a, b)[side])
                else:
                    winners.append(None if column else a)
            columns.append(winners)
        return columns, matches

    @property
    def champion(self) -> str | None:
        return self.bracket()[0][-1][0]

    def runner(self, pairing: Pairing) -> MatchRunner:
        """Return a pairing's fight, which is the same whether it is watched or skipped."""
        seed = self.seed + 2 * len(self.results)
        first, second = self._fighter(pairing, 0, seed), self._fighter(pairing, 1, seed + 1)
        stages = stage_names()
        final = len(self.results) == len(self.entrants) - 2
        stage = load_stage(stages[len(self.results) % len(stages)])
        return MatchRunner(first, second, stage, BEST_OF_THREE if final else HEAT)

    def result(self, runner: MatchRunner) -> Change["Tournament"]:
        return self._next_result(victor(runner))

    def forfeit(self, side: int) -> Change["Tournament"]:
        return self._next_result(0 if side else 1, forfeit=True)

    def _next_result(self, side: Literal[0, 1], forfeit: bool = False) -> Change["Tournament"]:
        """Return the change that enters the next result.

        It changes nothing if another copy of the game has played on, or drawn anew.
        """
        seed = self.seed
        played = len(self.results)

        def enter(stored: Tournament) -> None:
            if (stored.seed, len(stored.results)) == (seed, played):
                stored.follow_renames()
                stored.results.append(side)
                if forfeit:
                    stored.forfeits.append(played)

        return enter

    def _path_of(self, name: str) -> Path | None:
        return identity.Census().follow(lookup.path_for(name), self.ids.get(name, ""))

    def _fighter(self, pairing: Pairing, side: Literal[0, 1], seed: int) -> Contestant:
        name = pairing.names[side]
        if (path := self._path_of(name)) is None:
            raise EntrantError(side, "It is no longer in the library.")
        try:
            return ghost_fighter(name, read_ghost(path), seed)
        except FileError as error:
            raise EntrantError(side, f"{path.name}: {error.cause}.") from None

    def _first_round(self) -> list[str | None]:
        """Return the first round's places.

        Byes are spread over the bracket, and no two ever meet.
        """
        pairs = 1 << (len(self.entrants) - 1).bit_length() - 1
        contested = len(self.entrants) - pairs
        names = iter(self.entrants)
        slots: list[str | None] = []
        for pair in range(pairs):
            fought = (pair + 1) * contested // pairs > pair * contested // pairs
            slots += next(names), next(names) if fought else None
        return slots


FORMAT = Format("tournament", 3, Tournament)


def tournament_path() -> Path:
    return saves_folder() / "tournament.json"
