"""What is shared of some ghosts: each one's file and card, and the page that offers them."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.ghost.library import lookup
from game.ghost.library.file import FORMAT, SUFFIX, Ghost, read_ghost
from game.ghost.style.card import StyleCard, style_card
from game.play import tournament
from game.play.share.folder import write_folder
from game.play.share.page import Offer, page_html
from game.play.tally import read_tally
from game.store.errors import UserError
from game.store.folders import real_path
from game.store.names import file_stem

PAGE_NAME = "index.html"
UNNAMED = "A guest"  # in the bracket, for someone who said no

DrawCard = Callable[[str, Ghost, StyleCard], bytes]


class Bundle:
    """Filled a ghost at a time, so that a window can stay alive meanwhile."""

    def __init__(self, draw_card: DrawCard) -> None:
        self.offers: list[Offer] = []
        self.left_out: list[str] = []
        self.files: dict[str, bytes] = {}
        self._draw_card = draw_card
        self._added: set[Path] = set()

    def add(self, path: Path, for_its_player: bool = False) -> None:
        """A private ghost is left out, unless this is its own player's copy."""
        if real_path(path) in self._added:
            return
        self._added.add(real_path(path))
        ghost, name = read_ghost(path), lookup.name_of(path)
        if ghost.private and not for_its_player:
            self.left_out.append(name)
            return
        if ghost.blank:
            raise UserError(f"{name} has no play to share yet")
        name = lookup.numbered_name(name, (offer.name for offer in self.offers))
        card, stem = style_card(ghost), file_stem(name)
        offer = Offer(name, card.summary, ghost.scripted, stem + SUFFIX, f"{stem}.png")
        self.offers.append(offer)
        sent = replace(ghost, all_takes=ghost.takes, earlier=())
        self.files[offer.ghost_file] = FORMAT.encode(sent)
        self.files[offer.card_file] = self._draw_card(name, ghost, card)

    def write_page(self, folder: Path) -> Path:
        """Written even if nobody is left on it, so that it stops offering those who withdrew."""
        page = page_html(self.offers, _public_bracket(), read_tally())
        write_folder(folder, self.files | {PAGE_NAME: page.encode()})
        return folder / PAGE_NAME


def _public_bracket() -> Sequence[Sequence[str | None]]:
    """A ghost that is gone or unreadable may have said no as well, so it is not named either."""
    saved = tournament.FORMAT.read_or(tournament.tournament_path(), None)
    if saved is None:
        return ()
    saved.follow_renames()
    named = {name for name, entry in saved.entries().items() if not (entry.private or entry.damage)}
    columns, _ = saved.bracket()
    return [[name and (name if name in named else UNNAMED) for name in each] for each in columns]
