"""A ghost's takes: watch one, or drop it."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.ghost.library import lookup, manage
from game.ghost.library.file import read_ghost
from game.ghost.recording.take import Take
from game.ui.core.app import App
from game.ui.core.dialog import ask
from game.ui.core.form import Form
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.menu import Item
from game.ui.fighter.library.replay import Replay

_PLAYED_BY = {
    "person": "played by a person",
    "script": "recorded from a script",
    "ghost": "recorded from a ghost",
}


class Takes(Form):
    title = "Takes"
    area = FRect(190, 120, 900, 528)
    row_height = 66

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._path = path
        self._name = lookup.name_of(path)
        self.subtitle = f"of {self._name}"
        self._ghost = read_ghost(path)
        self._items = self._list()

    def items(self) -> list[Item]:
        return self._items

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self._items:
            canvas.text(
                "This ghost has no takes.", (640, 330), theme.LARGE, theme.DIM, anchor="center"
            )

    def _list(self) -> list[Item]:
        return [
            Item(
                f"Take {i + 1}" + (f", against {take.partner}" if take.partner else ""),
                partial(self._offer, i, take),
                widgets.clock(take.seconds),
                detail=" · ".join(
                    filter(None, (_PLAYED_BY[take.source], take.stage.name, take.date))
                ),
            )
            for i, take in enumerate(self._ghost.takes)
        ]

    def _offer(self, index: int, take: Take) -> None:
        def watch() -> None:
            self.app.push(Replay(self.app, self._name, take))

        def confirm_drop() -> None:
            text = "The ghost forgets what it learned from it. This cannot be undone."
            ask(
                self.app,
                f"Drop take {index + 1}?",
                text,
                ("Cancel", None),
                ("Drop it", partial(self._drop, index)),
            )

        if self._ghost.frozen:
            watch()
        else:
            ask(self.app, f"Take {index + 1}", "", ("Watch it", watch), ("Drop it", confirm_drop))

    def _drop(self, index: int) -> None:
        self._ghost = manage.drop_take(self._path, index)
        self._items = self._list()
