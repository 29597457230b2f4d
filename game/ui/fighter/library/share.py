"""Share one ghost: see its card, and save that with the ghost's file."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.ghost.library import Handle, lookup
from game.ghost.library.file import reading_ghost
from game.meetup.evening import read_evening
from game.meetup.share.bundle import Packed, packing
from game.meetup.share.consent import Consent, answer
from game.meetup.share.folder import WRITE_AGAIN, leftovers, write_folder
from game.spread import Steps, finish
from game.store import file_stem
from game.store.folders import shared_folder
from game.ui.core import App, Dialog, Form, ask
from game.ui.core.kit import Canvas, Item, theme
from game.ui.core.waiting import wait_for
from game.ui.fighter.library.card import PIXELS, card_png

CARD = FRect(700, 110, 540, 540 * PIXELS[1] / PIXELS[0])
LEFT = FRect(theme.MARGIN, 110, 640, 176)
SHARING = (
    "The host may post a page of this evening's ghosts, each with its name, its card and its "
    "file. You can play either way."
)


def ask_to_share(app: App, name: str, then: Callable[[bool], object]) -> None:
    """Ask for a yes or a no. The cursor starts on no, so that a stray press consents to nothing."""
    no = "No, keep it off the page", partial(then, False)
    yes = "Yes, share it", partial(then, True)
    ask(app, f"{name}, may we share your ghost?", SHARING, no, yes)


def name_pages_to_rewrite(app: App) -> None:
    """Name each page that still offers a ghost that was deleted, or whose player now says no."""
    if warnings := leftovers(Consent()):
        app.push(Dialog(app, "Already shared", " ".join([*warnings, WRITE_AGAIN])))


def open_share(app: App, path: Path) -> None:
    def opening() -> Steps[Share]:
        packed = yield from _packing(path)
        return Share(app, path, packed)

    wait_for(app, "Drawing the card", opening(), app.push)


def _packing(path: Path) -> Steps[Packed]:
    ghost = yield from reading_ghost(path)
    packed = yield from packing(lookup.name_of(path), ghost, {".png": card_png})
    yield
    return packed


class Share(Form):
    """The screen that previews a ghost's card, and saves it with the ghost's file."""

    area = LEFT
    title_width = LEFT.width

    def __init__(self, app: App, path: Path, packed: Packed | None = None) -> None:
        super().__init__(app)
        self._ghost = Handle(path)
        self._entry = lookup.entry(path)
        offer, files = packed or finish(_packing(path))
        self._card = pygame.image.load(io.BytesIO(files[offer.file(".png")]))
        self._answer = self._read_answer()
        self._saved: Path | None = None
        self.title = f"Share {self._entry.name}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        box = canvas.pixels(CARD)
        if self._card.size != box.size:
            self._card = pygame.transform.smoothscale(self._card, box.size)
        canvas.blit(self._card, box.topleft)
        text = "Whoever has the ghost's file can drop it on their own game's window, and fight it."
        y = canvas.paragraph(text, (LEFT.x, LEFT.bottom + 30, LEFT.width, 100), 24, theme.DIM)
        if self._saved:
            canvas.text("✓ Saved in", (LEFT.x, y + 50), theme.LARGE, theme.GREEN, "black")
            canvas.paragraph(str(self._saved), (LEFT.x, y + 74, LEFT.width, 190), 24)

    def items(self) -> list[Item]:
        items = [Item("Save the card and the ghost's file", self._save)]
        if not self._entry.starter:
            question = partial(ask_to_share, self.app, self._entry.name, self._store_answer)
            items.append(Item("May be on the evening's page", question, self._answer))
        return [*items, Item("Back", self.close)]

    def _read_answer(self) -> str:
        if not Consent().allows(self._ghost.path):
            return "No"
        return "Yes" if self._ghost.id in read_evening().guests else "Not asked"

    def _store_answer(self, yes: bool) -> None:
        with self._ghost.held() as path:
            answer(path, yes)
        self._answer = self._read_answer()
        if yes and self._answer == "No":
            self.app.notices.toast("It is deleted, or shares its play with a ghost that says no.")
        if self._saved:
            self._save()  # so that their own copy holds the answer too
        if not yes:
            name_pages_to_rewrite(self.app)

    def _save(self) -> None:
        """Save the player's own copy, whatever their answer about sharing."""
        self._entry = entry = lookup.entry(self._ghost.path)
        folder = shared_folder() / "ghosts" / file_stem(entry.name)
        write_folder(folder, finish(_packing(entry.path)).files)
        self._saved = folder
