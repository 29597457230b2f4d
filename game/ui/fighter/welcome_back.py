"""What the title tells a returning player: what their ghost knows, and whom they meet next."""

from contextlib import suppress
from pathlib import Path

from pygame import FRect

from game.fights.progress.ladder import Ladder
from game.ghost.habits.telling import finding_habits
from game.ghost.library.file import reading_ghost
from game.ghost.style.card import THIN_SECONDS, recent_play
from game.ghost.style.exhibits import whole_claim
from game.spread import Job, Steps
from game.store import UserError
from game.ui.core import App
from game.ui.core.kit import Canvas, Column, theme, widgets

BOX = FRect(560, 20, 680, 124)


class WelcomeBack:
    """The title's words for a returning player.

    It reads and studies a little on each tick, so that the title opens at once.
    """

    def __init__(self, app: App) -> None:
        self.knows = ""
        self.next_up = ""
        self.climbing = app.records.of(app.profile).read().climb is not None
        self._app = app
        self._looking = Job(self._look())

    def update(self) -> None:
        self._looking.work()

    def draw(self, canvas: Canvas) -> None:
        if not (self.knows or self.next_up):
            return
        lines = canvas.count_lines(self.knows, BOX.width - 90, 3, theme.BODY) if self.knows else 0
        column = Column.panel(canvas, (BOX.x, BOX.y, BOX.width, 64 + 1.3 * theme.BODY * lines))
        if lines:
            column.words(self.knows, theme.CYAN, lines=lines)
        column.line(self.next_up, theme.BODY, theme.PINK, "bold")

    def _look(self) -> Steps[None]:
        app = self._app
        path = self._app.profile.path
        record = app.records.of(app.profile).read()
        yield
        knows = ""
        if path:
            with suppress(UserError):  # the first row says so if the ghost's file is damaged
                knows = yield from _what_it_knows(path)
        if knows or record.matches or self.climbing:
            self.next_up = f"Next rival: level {record.rival_level}"
        if self.climbing:
            ladder = Ladder(app.records, app.profile)
            place = f"{ladder.rungs.index(ladder.next) + 1} of {len(ladder.rungs)}"
            self.next_up += f"  ·  Ladder, {place}: {ladder.next.name}"
        self.knows = knows


def _what_it_knows(path: Path) -> Steps[str]:
    """Return the habit that leads the ghost's card."""
    ghost = yield from reading_ghost(path)
    if ghost.seconds < THIN_SECONDS:
        return ""
    stretches = []
    for stretch in recent_play(ghost):
        stretches.append(stretch)
        yield
    habits = yield from finding_habits(reversed(stretches), ghost.takes)
    told = sorted(habits, key=lambda habit: not habit.is_reaction)
    if not told:
        return f"Your ghost has watched {widgets.clock(ghost.seconds)} of your play."
    claim = whole_claim(told[0])
    return f"Your ghost knows that {claim[0].lower()}{claim[1:]}."
