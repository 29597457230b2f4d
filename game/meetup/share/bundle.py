"""What is shared of some ghosts: each one's file and card, and the page that offers them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.ghost.library import FORMAT, SUFFIX, Ghost, Handle, lookup, read_ghost
from game.ghost.style.card import StyleCard, style_card
from game.meetup.guessing import read_tally
from game.meetup.share.consent import Consent, to_send
from game.meetup.share.folder import leftovers, write_folder
from game.meetup.share.page import PAGE_NAME, Offer, Results, page_html
from game.meetup.tournament import Tournament
from game.store import UserError, real_path

UNNAMED = "A guest"  # in the bracket, for someone who said no
DrawCard = Callable[[str, Ghost, StyleCard], bytes]
DrawFilm = Callable[[str, Ghost], bytes]


class Packed(NamedTuple):
    offer: Offer
    files: dict[str, bytes]


def pack(name: str, ghost: Ghost, draw_card: DrawCard) -> Packed:
    if ghost.blank:
        raise UserError(f"{name} has no play to share yet")
    card = style_card(ghost)
    offer = Offer(name, card.summary, ghost.scripted)
    sent, picture = FORMAT.encode(to_send(ghost)), draw_card(name, ghost, card)
    return Packed(offer, {offer.file(SUFFIX): sent, offer.file(".png"): picture})


class Page(NamedTuple):
    path: Path
    offered: list[str]
    left_out: list[str]
    warnings: list[str]


class Bundle:
    """Filled a ghost at a time, so that a window can stay alive meanwhile."""

    def __init__(self, draw_card: DrawCard, draw_film: DrawFilm) -> None:
        self._draw_card, self._draw_film = draw_card, draw_film
        self._added: dict[Path, tuple[Handle, Packed | None]] = {}

    def add(self, path: Path) -> None:
        if real_path(path) not in self._added:
            ghost, names = read_ghost(path), (p.offer.name for _, p in self._added.values() if p)
            name = lookup.numbered_name(lookup.name_of(path), names)
            packed = pack(name, ghost, self._draw_card) if Consent().allows(path) else None
            if packed:
                packed.files[packed.offer.file(".jpg")] = self._draw_film(name, ghost)
            self._added[real_path(path)] = Handle(path), packed

    def write_page(self, folder: Path, link: str | None = None) -> Page:
        """Written even if nobody is left on it, so that it stops offering those who withdrew."""
        consent, offers, left_out = Consent(), [], []
        files: dict[str, bytes] = {}
        for ghost, packed in self._added.values():
            if packed and consent.allows(ghost.path):  # an answer may have changed meanwhile
                offers.append(packed.offer)
                files |= packed.files
            else:
                left_out.append(lookup.name_of(ghost.path))
        page = page_html(offers, _public_results(consent), read_tally(), link)
        write_folder(folder, files | {PAGE_NAME: page.encode()}, public=True)
        return Page(folder / PAGE_NAME, [o.name for o in offers], left_out, leftovers(consent))


def _public_results(consent: Consent) -> Results:
    """A ghost that is gone or unreadable may have said no as well, so it is not named either."""
    saved = Tournament.saved()
    if saved is None:
        return Results()
    saved.follow_renames()
    named = {name for name, entry in saved.entries().items() if consent.allows(entry.path)}
    public = {name: name if name in named else UNNAMED for name in saved.entrants}
    matches = [
        match._replace(names=(public[match.names[0]], public[match.names[1]]))
        for match in saved.matches()
    ]
    return Results(matches, public.get(saved.champion or "", ""))
