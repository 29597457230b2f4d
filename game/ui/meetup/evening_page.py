"""Writes the page of everyone who said yes this evening."""

from collections import deque

from game.meetup.evening import Evening, read_evening
from game.meetup.share.bundle import Bundle
from game.store import UserError
from game.ui.core import App, Dialog
from game.ui.fighter.library.card import card_png, film_jpeg

NOBODY = (
    "The page holds only the ghosts of those who said yes. The queue asks each volunteer, and "
    "Share in the library asks anyone else."
)


def write_evening_page(app: App) -> None:
    evening = read_evening()
    if evening.ghosts() or evening.folder().exists():  # one that exists may have to be emptied
        app.push(EveningPage(app, evening))
    else:
        app.push(Dialog(app, "Nobody has said yes yet", NOBODY))


class EveningPage(Dialog):
    """Shows the progress while the page is written, a card on each tick."""

    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app, "Writing the page", items=lambda: [self.answer("Cancel")])
        self._folder = evening.folder()
        self._waiting = deque(evening.ghosts())
        self._bundle = Bundle(card_png, film_jpeg)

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
        page = self._bundle.write_page(self._folder, self.app.link)
        news = [f"Ghosts on it: {len(page.offered)}. It holds only those who said yes."]
        if page.left_out:
            names = ", ".join(page.left_out)
            news.append(f"Left out, for sharing play with a ghost that says no: {names}.")
        if page.offered:
            news.append(f"Post this whole folder anywhere: {self._folder}")
        return " ".join([*news, *page.warnings])
