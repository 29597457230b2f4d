"""Writes the page of everyone who said yes this evening."""

from game.meetup.evening import Evening, read_evening
from game.meetup.share.bundle import Bundle, Page
from game.spread import Job, Steps
from game.ui.core import App, Dialog
from game.ui.core.waiting import Waiting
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


class EveningPage(Waiting[Page]):
    """Shows the progress while the page is written."""

    def __init__(self, app: App, evening: Evening) -> None:
        self._folder = evening.folder()
        super().__init__(app, "Writing the page", Job(self._write(evening)), self._announce)

    def _write(self, evening: Evening) -> Steps[Page]:
        ghosts = evening.ghosts()
        bundle = Bundle(card_png, film_jpeg)
        for number, path in enumerate(ghosts):
            self.share = (number + 1) / (len(ghosts) + 1)
            yield from bundle.adding(path)
        yield
        return bundle.write_page(self._folder, self.app.link)

    def _announce(self, page: Page) -> None:
        news = [f"Ghosts on it: {len(page.offered)}. It holds only those who said yes."]
        if page.left_out:
            names = ", ".join(page.left_out)
            news.append(f"Left out, for sharing play with a ghost that says no: {names}.")
        if page.offered:
            news.append(f"Post this whole folder anywhere: {self._folder}")
        self.app.push(Dialog(self.app, "The page is ready", " ".join([*news, *page.warnings])))
