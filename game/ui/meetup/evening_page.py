"""Writes the evening's page after a tournament, a card on each tick."""

import datetime
from collections import deque

from game.meetup.share.bundle import Bundle
from game.meetup.tournament import Tournament
from game.store.errors import UserError
from game.store.folders import shared_folder
from game.ui.core.app import App
from game.ui.core.dialog import Dialog
from game.ui.fighter.library.share_card import card_png


class EveningPage(Dialog):
    def __init__(self, app: App, tournament: Tournament) -> None:
        super().__init__(app, "Writing the page", items=lambda: [self.answer("Cancel")])
        entries = tournament.entries().values()
        self._waiting = deque(entry.path for entry in entries if not entry.damage)
        self._bundle = Bundle(card_png)

    def update(self) -> None:
        super().update()
        if self.app.scene is not self:
            return
        try:
            if self._waiting:
                self._bundle.add(self._waiting.popleft())
                self.text = f"Cards still to draw: {len(self._waiting)}"
            else:
                self.app.replace(self, Dialog(self.app, "The page is ready", self._write()))
        except UserError:
            self.close()
            raise

    def _write(self) -> str:
        folder = shared_folder() / f"evening-{datetime.date.today()}"
        page = self._bundle.write_page(folder)
        declined = f" Left out because they said no: {len(page.left_out)}." * bool(page.left_out)
        news = f"Ghosts on it: {len(page.offered)}.{declined}"
        return " ".join([news, f"Post this whole folder anywhere: {folder}", *page.warnings])
