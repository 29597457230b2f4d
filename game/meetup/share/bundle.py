"""What is shared of some ghosts: each one's file and card, and the page that offers them."""

import time
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from game.ghost.library import FORMAT, SUFFIX, Ghost, Handle, lookup
from game.ghost.library.file import reading_ghost
from game.ghost.style.card import StyleCard, studying_style
from game.meetup.evening import Evening, read_evening
from game.meetup.guessing import Tally, read_tally
from game.meetup.share.consent import Consent, to_send
from game.meetup.share.folder import leftovers, write_folder
from game.meetup.share.page import PAGE_NAME, Offer, Results, page_html
from game.meetup.standings import EVENING_SECONDS
from game.meetup.tournament import Tournament
from game.spread import Steps, finish
from game.store import UserError, real_path

UNNAMED = "A guest"  # in the bracket, for someone who is not on the page
Draw = Callable[[str, Ghost, StyleCard], Steps[bytes]]


class Packed(NamedTuple):
    """One ghost's files to share, with its entry on the page."""

    offer: Offer
    files: dict[str, bytes]


def packing(name: str, ghost: Ghost, pictures: Mapping[str, Draw]) -> Steps[Packed]:
    """Return the ghost's file and its `pictures`, which are given by their suffixes."""
    if ghost.blank:
        raise UserError(f"{name} has no play to share yet")
    card = yield from studying_style(ghost)
    offer = Offer(name, card.headline, ghost.scripted)
    files = {offer.file(SUFFIX): FORMAT.encode(to_send(ghost))}
    for suffix, draw in pictures.items():
        yield
        files[offer.file(suffix)] = yield from draw(name, ghost, card)
    return Packed(offer, files)


class Page(NamedTuple):
    """A page that has been written, with whom it offers and whom it left out."""

    path: Path
    offered: list[str]
    left_out: list[str]
    warnings: list[str]


class Bundle:
    """A page in the making. It is filled a ghost at a time, so that a window can stay alive."""

    def __init__(self, draw_card: Draw, draw_film: Draw) -> None:
        self._pictures = {".png": draw_card, ".jpg": draw_film}
        self._consent = Consent()
        self._added: dict[Path, tuple[Handle, Packed | None]] = {}

    def add(self, path: Path) -> None:
        """Offer a ghost that said yes or that the host has named, unless its player said no."""
        finish(self.adding(path))

    def adding(self, path: Path) -> Steps[None]:
        """Do what `add` does, in steps."""
        if real_path(path) not in self._added:
            ghost = yield from reading_ghost(path)
            names = (packed.offer.name for _, packed in self._added.values() if packed)
            name = lookup.numbered_name(lookup.name_of(path), names)
            packed = None
            if self._consent.allows(path):
                packed = yield from packing(name, ghost, self._pictures)
            self._added[real_path(path)] = Handle(path), packed

    def write_page(self, folder: Path, link: str | None = None) -> Page:
        """Write the page even if nobody is left on it, so that it drops those who withdrew."""
        consent = Consent()  # an answer may have changed meanwhile
        offers: dict[Path, Offer] = {}
        left_out: list[str] = []
        files: dict[str, bytes] = {}
        for ghost, packed in self._added.values():
            path = ghost.path
            if packed and consent.allows(path):
                offers[real_path(path)] = packed.offer
                files |= packed.files
            else:
                left_out.append(lookup.name_of(path))
        evening = read_evening()
        tournaments = _tournaments(evening, offers.keys())
        page = page_html([*offers.values()], tournaments, _votes(evening, offers.keys()), link)
        write_folder(folder, files | {PAGE_NAME: page.encode()}, public=True)
        names = [offer.name for offer in offers.values()]
        return Page(folder / PAGE_NAME, names, left_out, leftovers(consent))


def _tournaments(evening: Evening, offered: Collection[Path]) -> list[Results]:
    """Return the brackets that hold a ghost on the page. They name only those, and starters."""
    by_seed = {each.seed: each for each in (*evening.tournaments, Tournament.saved()) if each}
    brackets = []
    for tournament in by_seed.values():
        tournament.follow_renames()
        entries = tournament.entries()
        on_the_page = {name for name in entries if real_path(entries[name].path) in offered}
        if on_the_page:
            starters = {name for name in entries if entries[name].starter}
            brackets.append(_results(tournament, on_the_page | starters))
    return brackets


def _results(tournament: Tournament, named: set[str]) -> Results:
    public = {name: name if name in named else UNNAMED for name in tournament.entrants}
    matches = [
        match._replace(names=(public[match.names[0]], public[match.names[1]]))
        for match in tournament.matches()
    ]
    return Results(matches, public.get(tournament.champion or "", ""))


def _votes(evening: Evening, offered: Collection[Path]) -> Tally:
    """Count the evening's polls about the ghosts on the page, which leaves out a rehearsal's."""
    ids = {lookup.entry(path).id for path in offered}
    guests = {lookup.entry(path).id for path in evening.ghosts()}
    since = time.time() - EVENING_SECONDS
    if ids & guests:  # the page may be written a day later
        since = evening.began
    tally = Tally()
    for poll in read_tally().polls:
        if poll.time >= since and ids.intersection(poll.ghosts):
            tally.add(poll.contest, poll.votes)
    return tally
