"""Which of the evening's ghosts reigns, who challenges it, and how many fights each has won."""

import time
from pathlib import Path

from msgspec import Struct

from game.ghost.library import Entry, identity, lookup
from game.ghost.recording import Id
from game.meetup.guessing import Count
from game.store import saves_folder
from game.store.formats import Format

EVENING_SECONDS = 12 * 3600


def tonights_ghosts() -> list[Entry]:
    """Return the ghosts of this evening, the newest first."""
    since = time.time() - EVENING_SECONDS
    found = (e for e in lookup.entries() if e.changed > since and e.takes and not e.starter)
    return sorted(found, key=lambda entry: -entry.changed)


class Standings(Struct, forbid_unknown_fields=True):
    """The evening's table of wins, with the reigning ghost and its challenger."""

    wins: dict[Id, Count] = {}
    reigning: Id = ""
    challenger: Id = ""

    def table(self) -> dict[str, Entry]:
        """Return tonight's ghosts by id: the reigning ghost, and then by wins."""
        ids = identity.ids()
        found = {ids[e.path]: e for e in tonights_ghosts() if ids.get(e.path) in self.wins}
        order = sorted(found, key=lambda each: (each != self.reigning, -self.wins[each]))
        return {each: found[each] for each in order}

    def enter(self, challenger: str, beaten: str = "") -> None:
        """Enter a new challenger. With nobody to challenge, it reigns at once."""
        self.wins |= {beaten: 0, challenger: 1} if beaten else {challenger: 0}
        if self.reigning in self.table():
            self.challenger = challenger
        else:
            self.reigning = challenger
            self.challenger = ""

    def settle(self, challenger: str, won: bool) -> None:
        if challenger == self.challenger:  # unless another copy of the game has settled it
            self.reigning = challenger if won else self.reigning
            self.challenger = ""
            self.wins[self.reigning] = self.wins.get(self.reigning, 0) + 1


FORMAT = Format("standings", 1, Standings)


def standings_path() -> Path:
    return saves_folder() / "standings.json"
