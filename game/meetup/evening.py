"""What the evening's page is made from: who said yes and when, and the earlier tournaments."""

import datetime
import time
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.ghost.library import identity, lookup
from game.ghost.recording import Id
from game.meetup.guessing import Time
from game.meetup.standings import EVENING_SECONDS
from game.meetup.tournament import Tournament
from game.store import saves_folder
from game.store.folders import shared_folder
from game.store.formats import Change, Format

KEPT_TOURNAMENTS = 20


class Evening(Struct, forbid_unknown_fields=True):
    """An evening lasts for as long as one yes follows another within twelve hours."""

    said_yes: dict[Id, Time] = {}  # by the ghost's id in the library; earlier evenings' too
    tournaments: Annotated[list[Tournament], Meta(max_length=KEPT_TOURNAMENTS)] = []  # replaced

    @property
    def guests(self) -> list[str]:
        """The ids of those who said yes on the latest evening, in the order that they said it."""
        guests: list[str] = []
        for ghost_id in sorted(self.said_yes, key=self.said_yes.__getitem__):
            if guests and self.said_yes[ghost_id] - self.said_yes[guests[-1]] > EVENING_SECONDS:
                guests = []
            guests.append(ghost_id)
        return guests

    @property
    def began(self) -> float:
        """The time of the latest evening's first yes, or now if there has been none."""
        guests = self.guests
        return self.said_yes[guests[0]] if guests else time.time()

    def ghosts(self) -> list[Path]:
        """Return the guests' ghosts that are still in the library, and have not said no since."""
        paths = {ghost_id: path for path, ghost_id in identity.ids().items()}
        found = (paths[ghost_id] for ghost_id in self.guests if ghost_id in paths)
        entries = (lookup.entry(path) for path in found if lookup.in_library(path))
        return [entry.path for entry in entries if entry.takes and not entry.private]

    def folder(self) -> Path:
        """Return where the page goes. It is named for the day on which the evening began."""
        return shared_folder() / f"evening-{datetime.date.fromtimestamp(self.began)}"


FORMAT = Format("evening", 1, Evening)


def read_evening() -> Evening:
    return FORMAT.read_or(_path(), Evening())


def note_yes(ghost_id: str) -> None:
    _change(lambda evening: evening.said_yes.update({ghost_id: time.time()}))


def keep_tournament(tournament: Tournament) -> None:
    """Keep a bracket for the page, before a new one replaces it."""

    def keep(evening: Evening) -> None:
        others = [each for each in evening.tournaments if each.seed != tournament.seed]
        evening.tournaments = [*others, tournament][-KEPT_TOURNAMENTS:]

    _change(keep)


def _change(change: Change[Evening]) -> None:
    FORMAT.change(_path(), Evening(), change)


def _path() -> Path:
    return saves_folder() / "evening.json"
