"""Choose the ghosts for a tournament. The evening's are ticked already."""

import time
from collections.abc import Callable
from functools import partial

from game.ghost import listing
from game.play.bout import fresh_seed
from game.play.tournament import FEWEST, MOST, Tournament
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.menu import Item
from game.ui.scene import Scene

EVENING_SECONDS = 12 * 3600


class Entrants(Scene):
    def __init__(self, app: App, then: Callable[[Tournament], object]) -> None:
        super().__init__(app)
        self._then = then
        usable = [entry for entry in listing.entries() if not entry.damage]
        self._entries = sorted(usable, key=lambda entry: (entry.starter, -entry.changed))
        since = time.time() - EVENING_SECONDS
        tonight = [e.name for e in self._entries if e.changed > since and not e.starter]
        starters = [e.name for e in self._entries if e.starter] if len(tonight) < FEWEST else []
        self.chosen = set((tonight + starters)[:MOST])
        self._items = self._list()
        self._menu = self.menu((290, 124, 700, 504), lambda: self._items, 42)

    def update(self) -> None:
        if not self.backed_out():
            self._menu.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        widgets.title(
            canvas, "New tournament", f"Tick {FEWEST} to {MOST} ghosts. The newest come first."
        )
        widgets.panel(canvas, self._menu.area.inflate(48, 40))
        self._menu.draw(canvas)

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
