"""Choose the ghosts for a tournament. The evening's are ticked already."""

import time
from collections.abc import Callable
from functools import partial

from game.fights.fight import fresh_seed
from game.ghost.library import lookup
from game.meetup.tournament import FEWEST, MOST, Tournament
from game.ui.core.app import App
from game.ui.core.form import MIDDLE, Form
from game.ui.core.kit import theme
from game.ui.core.kit.menu import Item

EVENING_SECONDS = 12 * 3600


class Entrants(Form):
    title = "New tournament"
    subtitle = f"Tick {FEWEST} to {MOST} ghosts. The newest come first."
    area = MIDDLE
    row_height = 42
    boxed = True

    def __init__(self, app: App, then: Callable[[Tournament], object]) -> None:
        super().__init__(app)
        self._then = then
        usable = [entry for entry in lookup.entries() if not entry.damage]
        self._entries = sorted(usable, key=lambda entry: (entry.starter, -entry.changed))
        since = time.time() - EVENING_SECONDS
        tonight = [e.name for e in self._entries if e.changed > since and e.takes and not e.starter]
        starters = [e.name for e in self._entries if e.starter] if len(tonight) < FEWEST else []
        self.chosen = set((tonight + starters)[:MOST])
        self._items = self._list()

    def items(self) -> list[Item]:
        return self._items

    def _list(self) -> list[Item]:
        ghosts = [
            Item(
                entry.name,
                partial(self._toggle, entry.name),
                "✓ in" if entry.name in self.chosen else "",
                color=theme.TEXT if entry.name in self.chosen else theme.MUTED,
            )
            for entry in self._entries
        ]
        return [Item(f"Start with {len(self.chosen)}", self._start, color=theme.CYAN), *ghosts]

    def _toggle(self, name: str) -> None:
        self.chosen ^= {name}
        self._items = self._list()

    def _start(self) -> None:
        self._then(Tournament.draw(sorted(self.chosen), fresh_seed()))
        self.app.remove(self)
