"""Share one ghost: see its card, and save that with the ghost's file."""

import io
from pathlib import Path

import pygame
from pygame import FRect

from game.ghost.library import Handle, lookup, manage, read_ghost
from game.meetup.share.bundle import pack
from game.meetup.share.consent import Consent
from game.meetup.share.folder import leftovers, write_folder
from game.store import file_stem
from game.store.folders import shared_folder
from game.ui.core import App, Dialog, Form
from game.ui.core.kit import Canvas, Item, theme
from game.ui.fighter.library.card import card_png

CARD = FRect(728, 22, 512, 640)
LEFT = FRect(theme.MARGIN, 110, 640, 176)


class Share(Form):
    area = LEFT
    title_width = LEFT.width

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._ghost, self._entry = Handle(path), lookup.entry(path)
        offer, files = pack(self._entry.name, read_ghost(path), card_png)
        self._card = pygame.image.load(io.BytesIO(files[offer.file(".png")]))
        self._allowed = Consent().allows(path)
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
        allowed = "Yes" if self._allowed else "No"
        consent = Item("May be on a public page", self._toggle, allowed)
        return [
            Item("Save the card and the ghost's file", self._save),
            *[consent] * (not self._entry.starter),
            Item("Back", self.close),
        ]

    def _toggle(self) -> None:
        with self._ghost.held() as path:
            manage.set_private(path, self._allowed)
            self._entry, self._allowed = lookup.entry(path), Consent().allows(path)
        if not (self._allowed or self._entry.private):
            self.app.notices.toast("It is deleted, or shares its play with a ghost that says no.")
        if self._saved:
            self._save()  # so that their own copy holds the answer too
        if self._entry.private and (warnings := leftovers(Consent())):
            advice = "Write that page again or delete it, here and wherever it was posted."
            self.app.push(Dialog(self.app, "Already shared", " ".join([*warnings, advice])))

    def _save(self) -> None:
        """Their own copy, whatever their answer."""
        self._entry = entry = lookup.entry(self._ghost.path)
        folder = shared_folder() / "ghosts" / file_stem(entry.name)
        write_folder(folder, pack(entry.name, read_ghost(entry.path), card_png).files)
        self._saved = folder
